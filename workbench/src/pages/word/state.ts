// A trained word as one page shows it. All its parts read the same model and version.

import type { Schemas } from "@/api/client";
import type { Address, Changes } from "@/shared/address";

export interface Word {
  corpus: string;
  timeline: Schemas["Timeline"];
  entry: Schemas["Entry"];
  /** The word's own models, the newest first. */
  models: Schemas["ModelInfo"][];
  /** False for a read key, and on a page that shows another state than the present one. */
  isEditable: boolean;
}

export type Sense = Schemas["TimelineSense"];

/** The parameters that pin a read to what the page shows. */
export function pinned({ corpus, timeline: { word, model, version } }: Pick<Word, "corpus" | "timeline">) {
  return { corpus, word, model, version };
}

export function placeOf({ timeline }: Word, id: string): number {
  return timeline.senses.findIndex((sense) => sense.id === id);
}

/** A sense's number and label. The number tells senses of one name apart. */
export function senseTitle(word: Word, id: string): string {
  const place = placeOf(word, id);
  if (place >= 0) return `${place + 1}. ${word.timeline.senses[place]?.label}`;
  return listedSense(word.entry, id)?.label ?? "a former sense";
}

/** A sense as an entry lists it, wherever that is. Its uses include those of its sub-senses. */
export function listedSense(entry: Schemas["Entry"], id: string): Schemas["OtherSense"] | undefined {
  const { parents, senses, absent, rejected_senses } = entry;
  return [...parents, ...senses, ...absent, ...rejected_senses].find((sense) => sense.id === id);
}

/** The senses to choose among. With `parents`, also those that have sub-senses. */
export function senseOptions(word: Word, { parents = false } = {}): [string, string][] {
  const { timeline } = word;
  const ids = new Set([...timeline.senses, ...(parents ? timeline.parents : [])].map((sense) => sense.id));
  return [...ids].map((id) => [id, senseTitle(word, id)]);
}

const NO_SELECTION = {
  view: null,
  list: null,
  sense: null,
  years: null,
  before: null,
  near: null,
  pos: null,
  like: null,
  at: null,
};

/** The address of some of the word's quotations, with no other selection left over. */
export function selecting(here: Address, selection: Changes = {}): string {
  return here.with({ ...NO_SELECTION, ...selection });
}
