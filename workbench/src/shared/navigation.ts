// Where the reader is put after each step: at the top of a new page, and back at the same place on an old one.

import { useEffect, useRef } from "preact/hooks";
import { Address, address } from "./address";
import { keptStore } from "./store";

interface Place {
  top: number;
  /** The link that had the focus. */
  link: string | null;
  /** The tables and other folded parts that were open. */
  unfolded: string[];
}

const PLACES_KEPT = 100;
const places = keptStore<[entry: number, place: Place][]>("places", []);
let entry = 0;
let isReturn = false;
let restoring: Place | undefined;

/** The page's folded parts, each by its summary and by how many of that summary come before it. */
function folds(): [name: string, fold: HTMLDetailsElement][] {
  const bySummary = Map.groupBy(document.querySelectorAll("details"), (fold) => fold.firstChild?.textContent);
  return [...bySummary].flatMap(([summary, alike]) =>
    alike.map((fold, place): [string, HTMLDetailsElement] => [`${place} ${summary}`, fold]),
  );
}

function leave(): void {
  const place = restoring ?? {
    top: scrollY,
    link: document.activeElement?.getAttribute("href") ?? null,
    unfolded: folds().flatMap(([name, fold]) => (fold.open ? name : [])),
  };
  places.set([...places.value.slice(-PLACES_KEPT), [entry, place]]);
}

/** While a place is restored, the browser must not move the page to follow a part that has grown above it. */
function holdPlace(place: Place | undefined): void {
  restoring = place;
  document.documentElement.style.overflowAnchor = place ? "none" : "";
}

/** Take note of the history's present entry. One that is new gets its number now. */
function arrive(): void {
  entry = history.state?.entry ?? Math.random();
  history.replaceState({ ...history.state, entry }, "");
  holdPlace(places.value.findLast(([number]) => number === entry)?.[1]);
  isReturn = restoring !== undefined;
}

/** A page grows as its parts arrive, so this runs after each change of it, until the reader moves. */
function restore(): void {
  if (!restoring) return;
  for (const [name, fold] of folds()) fold.open ||= restoring.unfolded?.includes(name);
  const links = [...document.querySelectorAll<HTMLElement>("main a")];
  links.find((link) => link.getAttribute("href") === restoring?.link)?.focus({ preventScroll: true });
  scrollTo(0, restoring.top);
}

function navigate(): void {
  leave();
  arrive();
  const next = new Address(location.hash);
  if (!isReturn && next.path !== address.value.path) {
    scrollTo(0, 0);
    document.querySelector("main")?.focus({ preventScroll: true });
  }
  address.set(next);
  requestAnimationFrame(restore);
}

export function followNavigation(): void {
  history.scrollRestoration = "manual";
  arrive();
  addEventListener("hashchange", navigate);
  addEventListener("pagehide", leave);
  new ResizeObserver(restore).observe(document.body);
  new MutationObserver(restore).observe(document.body, { childList: true, subtree: true });
  for (const event of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(event, () => holdPlace(undefined));
  }
}

export function reveal(element: HTMLElement | null, block: ScrollLogicalPosition = "start"): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block });
}

interface Revealing {
  block?: ScrollLogicalPosition;
  /** Whether a selection that the page opens with counts too. */
  onArrival?: boolean;
}

/** Bring an element into view whenever a step selects something in it. Its own filters, and Back, do not. */
export function useRevealed<Kind extends HTMLElement>(selection: string, { block, onArrival = true }: Revealing = {}) {
  const ref = useRef<Kind>(null);
  const revealed = useRef(onArrival ? "" : selection);
  useEffect(() => {
    const isFiltering = ref.current?.contains(document.activeElement?.closest("form") ?? null);
    if (selection && selection !== revealed.current && !isReturn && !isFiltering) reveal(ref.current, block);
    revealed.current = selection;
  }, [selection, block]);
  return ref;
}
