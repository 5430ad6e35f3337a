// Changing a word's recorded senses. Nothing that a colleague has done is overwritten before the editor is told of it.

import { get, put, remove, type Schemas } from "@/api/client";
import { hasStatus } from "@/api/errors";
import { refresh } from "@/api/reads";

export type Recorded = Schemas["InventorySense"];
export type Headword = { corpus: string; word: string };
export type State = Pick<Schemas["Inventory"], "version" | "senses">;

export const ROUTE = "~/words/{word}/inventory";

/** The state of a word that has no recorded senses, from the refusal to read them. */
export function emptyState(error: unknown): State | undefined {
  return hasStatus(error, 404) ? { version: Number(error.problem.version ?? 0), senses: [] } : undefined;
}

const presentState = (headword: Headword): Promise<State> =>
  get(ROUTE, headword).catch((error) => emptyState(error) ?? Promise.reject(error));

const content = ({ id, name, pos, definition, parent, examples = [] }: Recorded) =>
  JSON.stringify([id, name ?? null, pos ?? null, definition ?? null, parent ?? null, examples.map(({ text }) => text)]);

export const areSame = (some: Recorded[], others: Recorded[]) =>
  some.map(content).join() === others.map(content).join();

/** What colleagues did after one state, up to another. */
async function news(headword: Headword, seen: State, present: State): Promise<string> {
  const limit = Math.min(Math.max(present.version - seen.version, 1), 1000);
  const { items } = await get("~/words/{word}/inventory/history", { ...headword, limit });
  const told = items.toReversed().map((change) => `${change.editor ?? "Somebody else"}: ${change.summary}`);
  return `Nothing was saved, because the recorded senses have just been changed. ${told.join(" ")}`;
}

/** The senses that a change leaves, given those that the word has; or a request for WordNet's. */
type Change = (senses: Recorded[]) => Recorded[] | Pick<Schemas["NewInventory"], "source" | "pos">;

/**
 * The function by which one dialog saves. Its change is applied to the senses as they are then. If a sense that it
 * `concerns` is no longer as it was `seen`, it is refused once, with the news.
 */
export function reviser(headword: Headword, seen: State, concerns: (sense: Recorded) => boolean) {
  let known = seen;
  return async function revise(change: Change): Promise<void> {
    const present = await presentState(headword);
    const { version, senses } = present;
    const wanted = change(senses);
    const isDone = Array.isArray(wanted) && areSame(wanted, senses); // as when the first answer was lost
    if (!isDone && !areSame(known.senses.filter(concerns), senses.filter(concerns))) {
      const told = await news(headword, known, present);
      known = present;
      await refresh();
      throw new Error(`${told} Press the button again to make your change on top of that.`);
    }
    try {
      if (!Array.isArray(wanted)) await put(ROUTE, headword, { ...wanted, version });
      else if (wanted.length) await put(ROUTE, headword, { senses: wanted, version });
      else if (!isDone) await remove(ROUTE, { ...headword, version });
    } catch (error) {
      if (hasStatus(error, 409)) return revise(change); // a colleague came between the reading and the writing
      throw error;
    }
    await refresh();
  };
}
