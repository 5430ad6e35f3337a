// A sense's definition, or what is suggested for it, and the drafting of those by the service's language model.

import { remove, type Schemas } from "@/api/client";
import { refresh } from "@/api/reads";
import { startJob } from "@/jobs/following";
import { Button } from "@/shared/actions";
import { edit } from "./saving";
import { pinned, type Sense, type Word } from "./state";

const ROUTE = "~/words/{word}/definitions";

const headword = ({ corpus, timeline }: Word) => ({ corpus, word: timeline.word });
const isDraft = (suggestion?: Schemas["Suggestion"] | null) => !!suggestion && !suggestion.synset;

export const sourceName = (suggestion: Schemas["Suggestion"]) => (isDraft(suggestion) ? suggestion.source : "WordNet");

export function Definition({ word, sense }: { word: Word; sense: Sense }) {
  const { suggestion } = sense;
  if (sense.definition) return sense.definition === sense.label ? null : <p class="definition">{sense.definition}</p>;
  if (!suggestion) return null;
  const accept = () => edit(pinned(word), { action: "name", sense: sense.id, definition: suggestion.definition });
  const discard = () => remove(ROUTE, { ...headword(word), sense: sense.id }).then(refresh);
  return (
    <p class="definition">
      <span class="quiet">{sourceName(suggestion)} suggests: </span>
      {suggestion.definition} {word.isEditable && <Button onPress={accept}>Use this definition</Button>}{" "}
      {word.isEditable && isDraft(suggestion) && <Button onPress={discard}>Discard</Button>}
    </p>
  );
}

/** It is there while the service has a language model, and some sense has neither a definition nor a draft. */
export function DraftButton({ word }: { word: Word }) {
  const { drafting_model: model, senses } = word.entry;
  const isNeeded = senses.some((sense) => sense.uses && !sense.definition && !isDraft(sense.suggestion));
  if (!model || !word.isEditable || !isNeeded) return null;
  return (
    <Button onPress={() => startJob(ROUTE, headword(word), {})} title={`Some quotations are sent to ${model}.`}>
      Draft definitions
    </Button>
  );
}
