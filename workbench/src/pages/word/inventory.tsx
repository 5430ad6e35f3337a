// The senses that a dictionary records for a word. Training follows them.

import type { Schemas } from "@/api/client";
import { useGet } from "@/api/reads";
import { Allowed, useRole, useService } from "@/shared/access";
import { Button } from "@/shared/actions";
import { useAddress } from "@/shared/address";
import { Confirmed, Dialog, openDialog } from "@/shared/dialog";
import { Choice, LongText, Text } from "@/shared/fields";
import { dotted, moment, numeric, oneOf, POS_NAMES } from "@/shared/format";
import type { Values } from "@/shared/forms";
import { Panel, Table } from "@/shared/layout";
import { Empty, Loaded, Warnings } from "@/shared/messages";
import { InventoryHistory } from "./inventory-history";
import { areSame, emptyState, type Headword, type Recorded, ROUTE, reviser, type State } from "./revising";
import { pinned, senseTitle, type Word } from "./state";

const PARTS_OF_SPEECH = { NOUN: "Nouns", VERB: "Verbs", ADJ: "Adjectives", ADV: "Adverbs" };
const UNDOABLE = "The history below can take this back.";

function freeId(senses: Recorded[]): string {
  let number = senses.length + 1;
  while (senses.some((sense) => sense.id === String(number))) number += 1;
  return String(number);
}

const oneLine = (text: string) => text.replace(/\s*\n\s*/g, " ").trim();
const linesOf = (sense?: Recorded) => sense?.examples?.map(({ text }) => oneLine(text)) ?? [];

/** The sense as it is now, with what the editor changed of the one that they saw. */
function reworded(
  present: Recorded,
  seen: Recorded | undefined,
  { name = "", pos = "", definition = "", examples = "" }: Values,
) {
  const typed = examples.split("\n").map(oneLine).filter(Boolean);
  const before = linesOf(seen);
  const now = linesOf(present);
  const kept = typed.filter((line) => now.includes(line) || !before.includes(line));
  const theirs = now.filter((line) => !before.includes(line) && !typed.includes(line));
  return {
    ...present,
    ...(name !== (seen?.name ?? "") && { name: name || null }),
    ...(pos !== (seen?.pos ?? "") && { pos: pos || null }),
    ...(definition !== (seen?.definition ?? "") && { definition: definition.trim() || null }),
    examples: [...kept, ...theirs].map((line) => present.examples?.[now.indexOf(line)] ?? { text: line }),
  };
}

function askForSense(headword: Headword, seen: State, sense?: Recorded) {
  const isIt = (other: Recorded) => other.id === sense?.id;
  const revise = reviser(headword, seen, isIt);
  const save = (values: Values) =>
    revise((senses) => {
      if (senses.some(isIt)) return senses.map((other) => (isIt(other) ? reworded(other, sense, values) : other));
      const added = reworded({ id: freeId(senses) }, undefined, values);
      return senses.some((other) => areSame([other], [{ ...added, id: other.id }])) ? senses : [...senses, added];
    });
  const initial = {
    name: sense?.name ?? "",
    pos: sense?.pos ?? "",
    definition: sense?.definition ?? "",
    examples: linesOf(sense).join("\n"),
  };
  const title = sense ? `Recorded sense ${sense.id}` : "Record a sense";
  openDialog(
    <Dialog title={title} action="Save" initial={initial} onSubmit={save}>
      <Text name="name" label="Name" />
      <Choice name="pos" label="Part of speech" options={{ "": "That of its uses", ...POS_NAMES }} />
      <LongText name="definition" label="Definition" />
      <LongText name="examples" label="Examples, one on each line" />
    </Dialog>,
  );
}

function askForWordNet(headword: Headword, seen: State) {
  const revise = reviser(headword, seen, () => true);
  const take = ({ pos }: Values) =>
    revise(() => ({ source: "wordnet", pos: pos ? oneOf(PARTS_OF_SPEECH, pos) : null }));
  openDialog(
    <Dialog title="Take WordNet’s senses" action="Take them" onSubmit={take}>
      <Warnings texts={[seen.senses.length > 0 && `They replace the senses that are recorded now. ${UNDOABLE}`]} />
      <Choice name="pos" label="Of" options={{ "": "All parts of speech", ...PARTS_OF_SPEECH }} />
    </Dialog>,
  );
}

function SenseActions({ headword, seen, sense }: { headword: Headword; seen: State; sense: Recorded }) {
  const revise = reviser(headword, seen, (other) => other.id === sense.id);
  const without = (senses: Recorded[]) =>
    senses
      .filter((other) => other.id !== sense.id)
      .map((other) => (other.parent === sense.id ? { ...other, parent: sense.parent } : other));
  return (
    <div class="actions">
      <Button onPress={() => askForSense(headword, seen, sense)}>Change…</Button>
      <Confirmed
        label="Remove"
        question={`Remove the recorded sense ${sense.id}?`}
        consequence={UNDOABLE}
        onConfirm={() => revise(without)}
      />
    </div>
  );
}

function InventoryActions({ headword, seen, isEnglish }: { headword: Headword; seen: State; isEnglish: boolean }) {
  const revise = reviser(headword, seen, () => true);
  return (
    <div class="actions">
      <Button onPress={() => askForSense(headword, seen)}>Record a sense…</Button>
      {isEnglish && <Button onPress={() => askForWordNet(headword, seen)}>Take WordNet’s…</Button>}
      {seen.senses.length > 0 && (
        <Confirmed
          label="Remove all"
          question="Remove all recorded senses?"
          consequence={`The word’s models and edits stay. The next training finds senses by itself. ${UNDOABLE}`}
          onConfirm={() => revise(() => [])}
        />
      )}
    </div>
  );
}

function RecordedSenses({ headword, inventory }: { headword: Headword; inventory: Schemas["Inventory"] }) {
  const here = useAddress();
  const isPresent = !here.query.recorded;
  const mayEdit = useRole("edit") && isPresent;
  const rows = inventory.senses.map((sense) => [
    sense.id + (sense.parent ? ` (under ${sense.parent})` : ""),
    dotted(sense.pos && POS_NAMES[sense.pos], sense.name, sense.definition),
    sense.examples?.map(({ text }) => (
      <p key={text} class="words">
        {text}
      </p>
    )),
    mayEdit && <SenseActions headword={headword} seen={inventory} sense={sense} />,
  ]);
  return (
    <>
      {isPresent ? (
        <Warnings
          texts={[
            !inventory.followed && "The word’s uses are not sorted by these senses as they stand. Train it for that.",
          ]}
        />
      ) : (
        <p class="warning">
          This is version {inventory.version}, of {moment(inventory.updated_at)}.{" "}
          <a href={here.with({ recorded: null })}>Show the present senses</a>
        </p>
      )}
      {rows.length ? (
        <Table headings={["Id", "Sense", "Examples", "Actions"]} rows={rows} stacks />
      ) : (
        <Empty>It has no senses.</Empty>
      )}
    </>
  );
}

function NearestSynsets({ word }: { word: Word }) {
  return (
    <Panel title="The nearest senses in WordNet">
      <Loaded from={useGet("~/words/{word}/wordnet", pinned(word))}>
        {({ senses }) => (
          <Table
            headings={["Sense", "Synset", "Its definition"]}
            rows={senses.map((sense) => [senseTitle(word, sense.id), sense.synset ?? "none fits", sense.gloss])}
          />
        )}
      </Loaded>
    </Panel>
  );
}

export function InventoryView({ word, language }: { word?: Word; language: string }) {
  const { corpus, name, query } = useAddress();
  const headword = { corpus, word: name };
  const inventory = useGet(ROUTE, { ...headword, version: numeric(query.recorded) });
  const empty = query.recorded ? undefined : emptyState(inventory.error);
  const seen = query.recorded ? undefined : (empty ?? inventory.data);
  const isEnglish = language === "en";
  const hasSynsets = useService().wordnet || word?.timeline.context === "meanings"; // the encoder brings its own
  const actions = seen && <InventoryActions headword={headword} seen={seen} isEnglish={isEnglish} />;
  return (
    <>
      <Panel title="Recorded senses" aside={<Allowed>{actions}</Allowed>}>
        {empty ? (
          <Empty>
            None are recorded. With them, training sorts the uses into a dictionary’s senses, and shows what it lacks.
          </Empty>
        ) : (
          <Loaded from={inventory}>{(stored) => <RecordedSenses headword={headword} inventory={stored} />}</Loaded>
        )}
      </Panel>
      <InventoryHistory headword={headword} />
      {word && isEnglish && hasSynsets && <NearestSynsets word={word} />}
    </>
  );
}
