// A trained word as one page shows it. All its parts read the same model and version.

import type { Schemas } from "@/api/client";
import type { Address, Changes } from "@/shared/address";
import { numbered } from "@/shared/format";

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

/** Whether it is a model of the word's own, and not the dater's. */
export const isOwnModel = ({ models, timeline }: Word) => models.some((model) => model.id === timeline.model);

export function placeOf({ timeline }: Word, id: string): number {
  return timeline.senses.findIndex((sense) => sense.id === id);
}

/** A sense's number and label. The number tells senses of one name apart. */
export function senseTitle(word: Word, id: string): string {
  const sense = listedSense(word.entry, id);
  return sense ? numbered(sense) : "a former sense";
}

/** Whether a sense is another, or stands under it. */
export function isUnder(word: Word, id: string | null | undefined, head: string): boolean {
  return !!id && (id === head || isUnder(word, listedSense(word.entry, id)?.parent, head));
}

/** A sense as an entry lists it, wherever that is. Its uses include those of its sub-senses. */
export function listedSense(entry: Schemas["Entry"], id: string): Schemas["OtherSense"] | undefined {
  const { parents, senses, absent, rejected_senses } = entry;
  return [...parents, ...senses, ...absent, ...rejected_senses].find((sense) => sense.id === id);
}

/** The senses to choose among. With `parents`, also those that have sub-senses. */
export function senseOptions(word: Word, { parents = false } = {}): [string, string][] {
  const ids = word.timeline.sections.flatMap((section) => section.senses);
  return ids.filter((id) => parents || placeOf(word, id) >= 0).map((id) => [id, senseTitle(word, id)]);
}

const NO_SELECTION = {
  view: null,
  list: null,
  sense: null,
  years: null,
  before: null,
  sub_senses: null,
  near: null,
  side: null,
  within: null,
  pos: null,
  like: null,
  at: null,
  edit: null,
};

/** The address of some of the word's quotations, with no other selection left over. */
export function selecting(here: Address, selection: Changes = {}): string {
  return here.with({ ...NO_SELECTION, ...selection });
}
