// A word's models: training it again, trying it on a sentence, and the earlier ones.

import { useState } from "preact/hooks";
import { download, patch, post, remove, type Schemas } from "@/api/client";
import { plain } from "@/api/errors";
import { refresh } from "@/api/reads";
import { startJob } from "@/jobs/following";
import type { InCorpus } from "@/pages/corpus/overview";
import { type Settings, TrainingForm } from "@/pages/corpus/training";
import { Allowed } from "@/shared/access";
import { Button, Downloads } from "@/shared/actions";
import { go, useAddress } from "@/shared/address";
import { Confirmed } from "@/shared/dialog";
import { LongText, Text } from "@/shared/fields";
import { between, dotted, moment, number, percent, posName } from "@/shared/format";
import { Answered, Form, Submit, type Values } from "@/shared/forms";
import { Disclosure, Panel, Table } from "@/shared/layout";
import { Badge, Warnings } from "@/shared/messages";
import { type Conditions, describe } from "@/shared/subcorpus";
import { pinned, selecting, senseTitle, type Word } from "./state";

/** Whether one day in ISO form comes after another. Years may be negative. */
function isAfter(one = "", other = ""): boolean {
  return (Number.parseInt(one, 10) - Number.parseInt(other, 10) || Number(one > other)) > 0;
}

function Retraining({ word, info }: InCorpus & { word: Word }) {
  const here = useAddress();
  const { corpus, timeline } = word;
  const earlier = word.models[0]?.asked as Settings;
  const usual = info.usual_years;
  const leavesOut =
    usual &&
    (((earlier.start ?? earlier.start_year) != null && isAfter(timeline.periods[0]?.from, usual.from)) ||
      ((earlier.end ?? earlier.end_year) != null && isAfter(usual.to, timeline.periods.at(-1)?.to)));
  const request = (settings: Settings) => ({ ...settings, words: [timeline.word] });
  async function train(settings: Settings) {
    await startJob("~/models", { corpus }, request(settings));
    go(selecting(here, { model: null, version: null, edits: null }));
  }
  return (
    <Panel title="Train it again">
      <p class="quiet">
        Your edits are kept, and the senses keep their names. To leave out some spellings,{" "}
        <a href={here.concordance(timeline.word)}>choose its written forms</a>.
      </p>
      <Warnings
        texts={[leavesOut && "The corpus has text outside these dates. Empty both fields to train on all of it."]}
      />
      <TrainingForm earlier={earlier} onTrain={train} request={request} />
    </Panel>
  );
}

function verdictOn(
  word: Word,
  { sense, pos, probabilities = {}, none_of_these, reason }: Schemas["Disambiguation"],
): string {
  if (none_of_these) return "It fits none of these senses.";
  if (!sense) return `No sense. ${plain(reason ?? "")}`;
  return dotted(`${senseTitle(word, sense)} (${percent(probabilities[sense])})`, pos && posName(pos));
}

function Trial({ word }: { word: Word }) {
  const [answer, setAnswer] = useState<{ asked: Values; model: string; verdict?: Schemas["Disambiguation"] }>();
  async function ask({ text = "", date }: Values) {
    const { items } = await post("~/words/{word}/disambiguations", pinned(word), {
      snippets: [{ text, date: date || null }],
    });
    setAnswer({ asked: { text, date }, model: word.timeline.model, verdict: items[0] });
  }
  const verdict = answer?.model === word.timeline.model && answer.verdict;
  return (
    <Panel title="Try it on a sentence">
      <Form onSubmit={ask}>
        <LongText name="text" label={`A sentence with “${word.timeline.word}”`} rows={2} required />
        <Text name="date" label="Its date, if known" size={10} />
        <Submit quiet>Which sense?</Submit>
        <Answered to={answer?.asked}>{verdict && verdictOn(word, verdict)}</Answered>
      </Form>
    </Panel>
  );
}

function Models({ word }: { word: Word }) {
  const here = useAddress();
  const { corpus, timeline, models } = word;
  const rows = models.map((model, place) => {
    const settings = model.settings as Settings;
    const asked = { corpus, id: model.id };
    const read = Number(model.diagnostics.uses_read ?? model.uses);
    const before = models.find(({ id }) => id === model.started_from);
    async function deleteModel() {
      await remove("~/models/{id}", asked);
      if (here.query.model === model.id) go(here.with({ model: null }));
      refresh();
    }
    async function togglePin() {
      await patch("~/models/{id}", asked, { pinned: !model.pinned });
      await refresh();
    }
    return [
      [
        <a key="model" href={selecting(here, { model: place > 0 && model.id, version: null, edits: null })}>
          {moment(model.created_at)}
        </a>,
        model.id === timeline.model && <Badge key="shown">shown</Badge>,
        model.pinned && (
          <Badge key="pinned" hint="It was cited, exported or pinned, so no refresh removes it.">
            pinned
          </Badge>
        ),
        model.routine && !model.pinned && (
          <Badge key="routine" hint="A refresh made it. Later ones remove it, unless it is pinned or edited.">
            routine
          </Badge>
        ),
      ],
      dotted(
        settings.context,
        settings.encoder && `${settings.encoder} encoder`,
        between(settings.start ?? settings.start_year ?? "", settings.end ?? settings.end_year ?? ""),
        describe((settings.where ?? {}) as Conditions),
        `seed ${settings.seed}`,
        model.started_from && `started from ${before ? `that of ${moment(before.created_at)}` : "an earlier one"}`,
      ),
      model.senses,
      dotted(number(model.uses), read < model.uses && `${number(read)} read`),
      <div key="actions" class="actions">
        <Downloads
          label="φ and ψ"
          formats={{ npz: "NumPy", json: "JSON" }}
          save={(format) => download("~/models/{id}/parameters", { ...asked, format })}
        />
        <Allowed>
          <Button onPress={togglePin}>{model.pinned ? "Unpin" : "Pin"}</Button>
          <Confirmed
            label="Delete"
            question="Delete this model?"
            consequence="The word’s edits are kept for its other and later models."
            onConfirm={deleteModel}
          />
        </Allowed>
      </div>,
    ];
  });
  const shown = models.find((model) => model.id === timeline.model);
  const details = Object.entries({ ...shown?.settings, ...shown?.diagnostics }).map(([name, value]) => [
    name,
    JSON.stringify(value),
  ]);
  return (
    <Panel title="Its models">
      <Table headings={["Trained", "Settings", "#Senses", "#Uses", "Actions"]} rows={rows} stacks />
      {shown && (
        <Disclosure summary="All settings and diagnostics of the model that is shown">
          <Table headings={["Name", "Value"]} rows={details} />
        </Disclosure>
      )}
    </Panel>
  );
}

export function ModelView({ word, info }: InCorpus & { word: Word }) {
  return (
    <>
      <Allowed>{word.models.length > 0 && <Retraining word={word} info={info} />}</Allowed>
      <Trial word={word} />
      {word.models.length > 0 && <Models word={word} />}
    </>
  );
}
