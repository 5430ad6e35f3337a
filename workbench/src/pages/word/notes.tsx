// What an editor should know before reading a word's senses.

import type { Schemas } from "@/api/client";
import { hasStatus } from "@/api/errors";
import { useGet } from "@/api/reads";
import { startJob } from "@/jobs/following";
import { RefreshButton } from "@/pages/changes/alerts";
import { Button } from "@/shared/actions";
import { useAddress } from "@/shared/address";
import { CountedApart, WrittenForms } from "@/shared/counted";
import { plural } from "@/shared/format";
import { Warnings } from "@/shared/messages";
import { Quotation } from "@/shared/quotations";
import { wasRetrained } from "./lists";
import { edit } from "./saving";
import { pinned, selecting, type Word } from "./state";
import { summaryOf } from "./summaries";

function Review({ word }: { word: Word }) {
  return (
    <section class="warning">
      <h2>Retraining left edits to review</h2>
      {word.entry.review.map((concern, place) => (
        <div key={place}>
          <p>{summaryOf({ summary: concern.detail })}</p>
          {concern.quotation && <Quotation use={concern.quotation} />}
        </div>
      ))}
      {word.isEditable && <Button onPress={() => edit(pinned(word), { action: "review" })}>Mark as reviewed</Button>}
    </section>
  );
}

function NeedsTraining({ word, need }: { word: Word; need: Schemas["NeedsTraining"] }) {
  const train = () => startJob("~/models", { corpus: word.corpus }, need.request as Schemas["Training"]);
  return (
    <section class="warning" aria-label="It needs training">
      <p>{need.detail}</p>
      {word.isEditable && (
        <Button class="primary" onPress={train}>
          Train it again
        </Button>
      )}
    </section>
  );
}

function MovedNote({ word }: { word: Word }) {
  const here = useAddress();
  const moved = useGet("~/words/{word}/moved", { ...pinned(word), limit: 1 });
  if (moved.isError) return null;
  if (moved.isPending || moved.isPlaceholderData) return <div aria-busy="true" />;
  return (
    <p class="quiet unprinted">
      The last retraining moved <a href={selecting(here, { list: "moved" })}>{plural(moved.data.total, "use")}</a> to
      another sense.
    </p>
  );
}

/** Which other state than the present one the page shows, if it does. */
function otherState(word: Word, query: Record<string, string | undefined>): string | undefined {
  const { models, timeline } = word;
  const place = models.findIndex(({ id }) => id === timeline.model);
  const [model, next] = [models[place], models[place - 1]];
  if (!model) return "These are the dater’s own senses of the word.";
  if (query.edits === "false") return `This is ${next ? "an earlier" : "the"} model without its edits.`;
  if (!query.version) return next && "This is an earlier model of the word, with all the edits made until now.";
  const hasExisted = model.edit_version <= timeline.version && timeline.version <= (next?.edit_version ?? Infinity);
  if (hasExisted) return `This is the word as it was after edit ${timeline.version}.`;
  return `This has the edits up to ${timeline.version}, but not the model of that time. The word never looked like this.`;
}

function DictionaryNote({ word }: { word: Word }) {
  const inventory = useGet("~/words/{word}/inventory", { corpus: word.corpus, word: word.timeline.word });
  const hasChanged = inventory.data?.followed === false || hasStatus(inventory.error, 404);
  const text = "The recorded senses have changed since the uses were sorted by them. Train the word again.";
  return (
    <div class="unprinted" aria-busy={inventory.isPending}>
      <Warnings texts={[hasChanged && text]} />
    </div>
  );
}

export function Notes({ word }: { word: Word }) {
  const here = useAddress();
  const { timeline, corpus } = word;
  const { caveat, warnings } = timeline;
  const counted = useGet("~/words/{word}/concordance", { corpus, where: here.where, word: timeline.word, limit: 1 });
  const leavesOut = word.entry.excluded_uses > 0 || word.entry.rejected_senses.some(({ uses }) => uses);
  const state = otherState(word, here.query);
  return (
    <>
      {state && (
        <p class="warning">
          {state} It cannot be edited.{" "}
          <a href={selecting(here, { model: null, version: null, edits: null })}>Show the word as it is</a>
        </p>
      )}
      {timeline.needs_training && <NeedsTraining word={word} need={timeline.needs_training} />}
      <div class="unprinted" aria-busy={counted.isPending || counted.isPlaceholderData}>
        <WrittenForms counted={timeline} />
        {leavesOut && <p class="quiet">The counts of these forms take in the uses that edits have left out.</p>}
        {counted.data && <CountedApart counted={counted.data} />}
      </div>
      <Warnings
        texts={[
          caveat && !warnings.some((text) => text.includes(caveat)) && caveat,
          ...warnings,
          timeline.uses_changed &&
            "The rules for words have changed since this model was trained, and give it other uses. Train it again.",
        ]}
      />
      {timeline.out_of_date && !timeline.uses_changed && (
        <p class="warning">
          The word has gained or lost uses since this model was trained. {!state && <RefreshButton />}
        </p>
      )}
      {timeline.follows_inventory && !state && <DictionaryNote word={word} />}
      {word.entry.review.length > 0 && <Review word={word} />}
      {wasRetrained(word) && <MovedNote word={word} />}
    </>
  );
}
