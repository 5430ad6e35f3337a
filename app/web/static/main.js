// Routing. Every view has its own address, after the #.

import { key } from "./api.js";
import { button, failure, field, fill, form, go, h, input, link, submit } from "./dom.js";
import { changes } from "./pages/changes.js";
import { corpusPage, front } from "./pages/corpus.js";
import { dating } from "./pages/dating.js";
import { documentPage, search } from "./pages/search.js";
import { lexical, trends } from "./pages/terms.js";
import { upload } from "./pages/upload.js";
import { word } from "./pages/word.js";

const SECTIONS = { "": "Words", changes: "Changes", dating: "Dating", trends: "Trends", replacements: "Replacements", search: "Search", upload: "Upload" };
const PAGES = { "": corpusPage, words: word, changes, dating, trends, replacements: lexical, search, upload, documents: documentPage };
const view = document.getElementById("view");
let shown = null, turn = 0;

function signIn(error) {
  const control = input("key", "", { type: "password", required: true, autocomplete: "current-password" });
  return [
    h("h1", "Sign in"),
    h("p.lead", "This service needs an API key. Its operator can make one for you."),
    key.get() && failure(error),
    form((values) => { key.set(values.key.trim()); go(); }, field("API key", control), submit("Sign in")),
  ];
}

async function content(path, query) {
  const [root, corpus, section = "", name] = path.split("/").map(decodeURIComponent);
  const tab = ([own, text]) =>
    h("a", { href: link(["corpora", corpus, own].filter(Boolean)), "aria-current": own === (section === "words" ? "" : section) && "page" }, text);
  fill(document.getElementById("sections"), corpus && [h("b", corpus), Object.entries(SECTIONS).map(tab)]);
  if (!root) return front();
  if (root === "upload") return upload({});
  if (root !== "corpora" || !corpus || !Object.hasOwn(PAGES, section)) throw new Error("There is no such page.");
  return PAGES[section]({ corpus, name, query, here: (changes) => link(path.split("/").map(decodeURIComponent), { ...query, ...changes }) });
}

async function render() {
  const [path, search] = location.hash.slice(2).split("?"), own = ++turn, focused = document.activeElement?.id;
  fill(document.getElementById("account"), h("a", { href: "docs" }, "API"), key.get() && button("Sign out", () => { key.set(null); go(); }));
  view.setAttribute("aria-busy", "true");
  if (path !== shown) fill(view, h("p.loading", "Loading…"));
  const parts = await content(path, Object.fromEntries(new URLSearchParams(search))).catch((error) =>
    error.status === 401 ? signIn(error) : [h("h1", "That did not work"), failure(error), h("a", { href: "#/" }, "Back to the corpora")]);
  if (own !== turn) return;
  const top = path === shown ? scrollY : 0;
  fill(view, parts).removeAttribute("aria-busy");
  document.title = `${view.querySelector("h1").textContent} · sensescan`;
  scrollTo(0, top);
  const again = path === shown && focused && document.getElementById(focused), opened = view.querySelector("[data-opened]");
  if (shown !== null) (opened || again || view).focus({ preventScroll: true });
  opened?.scrollIntoView({ block: "start" });
  shown = path;
}

addEventListener("hashchange", render);
render();
