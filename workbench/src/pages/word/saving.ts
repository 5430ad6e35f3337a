// Sending edits. Each names the model and version that its editor has seen, so none lands on anything else, or twice.

import { get, post, type Schemas } from "@/api/client";
import { hasStatus, type ServiceError } from "@/api/errors";
import { isPassing, refresh } from "@/api/reads";
import { notify } from "@/shared/actions";
import { plural } from "@/shared/format";
import { keptStore } from "@/shared/store";
import type { pinned } from "./state";
import { summaryOf } from "./summaries";

type Action =
  | "NameSense"
  | "PlaceSense"
  | "MergeSenses"
  | "SplitOff"
  | "DivideSense"
  | "RejectSense"
  | "MoveUses"
  | "ExcludeUses"
  | "RedateUses"
  | "Restore"
  | "Resort"
  | "Undo";
export type Change = { [A in Action]: Omit<Schemas[A], "version"> }[Action];
export type Seen = ReturnType<typeof pinned>;
export type Edit = Schemas["Edit"];
type UseReference = Schemas["UseReference"];

const HISTORY_READ = 200;
const TRIES = 3;
const PAUSE_MS = 400;

export const isSameUse = (a: UseReference, b: UseReference) => a.document === b.document && a.start === b.start;
export const usesOf = (change: Change) => ("uses" in change && change.uses) || [];

/** The edits after a version, the oldest first. */
export async function editsSince({ corpus, word }: Seen, version: number): Promise<Edit[]> {
  const edits = new Map<number, Edit>(); // an edit that comes meanwhile shifts the pages
  let cursor: string | null | undefined;
  do {
    const page: Schemas["Page_Edit_"] = await get("~/words/{word}/edits", {
      corpus,
      word,
      cursor,
      limit: HISTORY_READ,
    });
    const later = page.items.filter((made) => made.version > version);
    for (const made of later) edits.set(made.version, made);
    cursor = later.length === page.items.length ? page.next : null;
  } while (cursor);
  return [...edits.values()].reverse();
}

/** The refusal of an edit because the word changed meanwhile. `now` is the state that its reader has been told of. */
export class OvertakenError extends Error {
  constructor(
    news: string[],
    readonly now: Seen,
  ) {
    const advice = "This edit was not made, and your input is kept. Check it, and press again if it still holds.";
    super([...news, advice].join("\n"));
  }
}

/** A word's last save, while it is not known whether that arrived. */
const unanswered = ({ corpus, word }: Seen) =>
  keptStore<{ seen: Seen; change: Change } | null>(`unanswered ${JSON.stringify([corpus, word])}`, null);

/** Whether an edit in the history is the save whose answer was lost. */
function isOwn(seen: Seen, made: Edit): boolean {
  const lost = unanswered(seen).value;
  if (!lost || made.version !== lost.seen.version + 1 || made.action !== lost.change.action) return false;
  const fields: Record<string, unknown> = lost.change;
  const stored: Record<string, unknown> = { ...made.details, sense: made.sense };
  return (
    ["sense", "name", "definition", "edit"].every((name) => !fields[name] || fields[name] === stored[name]) &&
    usesOf(lost.change).every((use) => made.uses.some((other) => isSameUse(use, other)))
  );
}

async function overtaken(seen: Seen, { problem }: ServiceError): Promise<OvertakenError> {
  const unseen = await editsSince(seen, seen.version);
  const news = unseen.map((made) =>
    isOwn(seen, made)
      ? `Your earlier save did arrive: ${summaryOf(made)}`
      : `${made.editor ?? "Somebody else"} has just edited this word: ${summaryOf(made)}`,
  );
  if (problem.model) news.push("Somebody has just retrained this word.");
  unanswered(seen).set(null);
  const version = unseen.at(-1)?.version ?? seen.version;
  return new OvertakenError(news, { ...seen, version, model: String(problem.model ?? seen.model) });
}

/** Send an edit until it is answered. One that had no answer goes again just as it did, so the service knows it. */
async function send(seen: Seen, change: Change): Promise<Edit> {
  const store = unanswered(seen);
  const isRepeat = JSON.stringify(store.value?.change) === JSON.stringify(change);
  const sent = (isRepeat && store.value?.seen) || seen;
  const { corpus, word, model, version } = sent;
  for (let tries = 1; ; tries++) {
    try {
      const made = await post("~/words/{word}/edits", { corpus, word }, { ...change, model, version });
      store.set(null);
      return made;
    } catch (error) {
      if (hasStatus(error, 409) && !error.problem.uses) throw await overtaken(sent, error);
      if (!isPassing(error)) throw error;
      store.set({ seen: sent, change });
      if (tries === TRIES) throw error;
      await new Promise((resume) => setTimeout(resume, PAUSE_MS * tries));
    }
  }
}

/** Make some edits in turn, tell what they did, and show the word as it then is. */
export async function edit(seen: Seen, ...changes: Change[]): Promise<void> {
  const done: Pick<Edit, "summary">[] = [];
  let { version } = seen;
  try {
    for (let change = changes.shift(); change; change = changes.shift()) {
      try {
        const made = await send({ ...seen, version }, change);
        done.push(made);
        version = made.version;
      } catch (error) {
        if (!hasStatus(error, 409) || change.action !== "move") throw error;
        const moved = error.problem.uses as UseReference[];
        done.push({ summary: `Left ${plural(moved.length, "use")} alone, whose sense has changed since you ticked.` });
        const uses = change.uses.filter((use) => !moved.some((other) => isSameUse(use, other)));
        if (uses.length) changes.unshift({ ...change, uses });
      }
    }
  } finally {
    await refresh();
  }
  notify(done.map(summaryOf).join(" ")); // only now, or an export that followed at once would lack the edit
}
