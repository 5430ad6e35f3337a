// The reader's API key. All tabs share it, and none keeps anything of one reader for the next.

const KEY_ITEM = "sensescan-key";
// It changes whenever the reader does. Each tab notes under which value it has kept its things.
const READER_ITEM = "sensescan-reader";

export const storedKey = () => localStorage.getItem(KEY_ITEM);
const presentReader = () => localStorage.getItem(READER_ITEM) ?? "";

/** Drop what this tab has kept if that was for another reader, and say whether it was. */
function dropIfStale(): boolean {
  const reader = presentReader();
  const isStale = (sessionStorage.getItem(READER_ITEM) ?? reader) !== reader;
  if (isStale) sessionStorage.clear();
  sessionStorage.setItem(READER_ITEM, reader);
  return isStale;
}

/** Load the workbench afresh at an address. The page is blank meanwhile, and what it stores as it goes is dropped. */
function startOver(hash: string): void {
  document.body.hidden = true;
  addEventListener("pagehide", () => sessionStorage.clear());
  history.replaceState(null, "", hash);
  location.reload();
}

function changeReader(key: string | null): void {
  if (key) localStorage.setItem(KEY_ITEM, key);
  else localStorage.removeItem(KEY_ITEM);
  localStorage.setItem(READER_ITEM, String(Math.random()));
}

/** Go on under a key. The address stays for somebody who came by a link, unless it is another reader's. */
export function signIn(key: string): void {
  const hash = storedKey() ? "#/" : location.hash || "#/";
  changeReader(key);
  startOver(hash);
}

export function signOut(): void {
  changeReader(null);
  startOver("#/");
}

/** Take the owner's key from the link that the service prints, and out of the address. */
function takeKeyFromLink(): boolean {
  const key = /^#key=(.+)/.exec(location.hash)?.[1];
  if (!key) return false;
  if (storedKey() && storedKey() !== key) changeReader(key);
  localStorage.setItem(KEY_ITEM, key);
  history.replaceState(null, "", "#/");
  return true;
}

/** Keep Back from leading to an address of another reader's, which may hold a text. */
function claimAddress(): void {
  const reader = presentReader();
  if ((history.state?.reader ?? reader) === reader) history.replaceState({ ...history.state, reader }, "");
  else history.replaceState({ reader }, "", "#/");
}

// This runs before any other module reads the address or what the tab has kept.
takeKeyFromLink();
dropIfStale();
claimAddress();
addEventListener("hashchange", () => (takeKeyFromLink() ? location.reload() : claimAddress()));
for (const event of ["storage", "pageshow"]) {
  addEventListener(event, () => dropIfStale() && startOver("#/"));
}
