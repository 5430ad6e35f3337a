// The senses that a dictionary records for a word. Training follows them.

import { get, put, remove, type Schemas } from "@/api/client";
import { hasStatus } from "@/api/errors";
import { refresh, useGet } from "@/api/reads";
import { Allowed, useRole, useService } from "@/shared/access";
import { Button } from "@/shared/actions";
import { useAddress } from "@/shared/address";
import { Confirmed, Dialog, openDialog } from "@/shared/dialog";
import { Choice, LongText, Text } from "@/shared/fields";
import { dotted, oneOf } from "@/shared/format";
import type { Values } from "@/shared/forms";
import { Panel, Table } from "@/shared/layout";
import { Empty, Loaded, Warnings } from "@/shared/messages";
import { pinned, senseTitle, type Word } from "./state";

type Recorded = Schemas["InventorySense"];
type Headword = { corpus: string; word: string };

const ROUTE = "~/words/{word}/inventory";
const PARTS_OF_SPEECH = { NOUN: "Nouns", VERB: "Verbs", ADJ: "Adjectives", ADV: "Adverbs" };

/** Change a word's recorded senses, starting from what they are now, so that a colleague's change stays. */
async function revise(headword: Headword, change: (senses: Recorded[]) => Recorded[]) {
  const present = await get(ROUTE, headword).catch((error) => {
    if (!hasStatus(error, 404)) throw error;
  });
  const senses = change(present?.senses ?? []);
  await (senses.length ? put(ROUTE, headword, { senses }) : remove(ROUTE, headword));
  await refresh();
}

function freeId(senses: Recorded[]): string {
  let number = senses.length + 1;
  while (senses.some((sense) => sense.id === String(number))) number += 1;
  return String(number);
}

function SenseDialog({ headword, sense }: { headword: Headword; sense?: Recorded }) {
  const known = sense?.examples ?? [];
  const oneLine = (text: string) => text.replace(/\s*\n\s*/g, " ").trim();
  const initial = {
    name: sense?.name ?? "",
    definition: sense?.definition ?? "",
    examples: known.map(({ text }) => oneLine(text)).join("\n"),
  };
  function save({ name, definition, examples = "" }: Values) {
    const lines = examples.split("\n").map(oneLine).filter(Boolean);
    const wording = {
      name: name || null,
      definition: definition || null,
      examples: lines.map((line) => known.find(({ text }) => oneLine(text) === line) ?? { text: line }),
    };
    return revise(headword, (senses) =>
      senses.some((other) => other.id === sense?.id)
        ? senses.map((other) => (other.id === sense?.id ? { ...other, ...wording } : other))
        : [...senses, { id: freeId(senses), ...wording }],
    );
  }
  return (
    <Dialog
      title={sense ? `Recorded sense ${sense.id}` : "Record a sense"}
      action="Save"
      initial={initial}
      onSubmit={save}
    >
      <Text name="name" label="Name" />
      <LongText name="definition" label="Definition" />
      <LongText name="examples" label="Examples, one on each line" />
    </Dialog>
  );
}

function WordNetDialog({ headword, replaces }: { headword: Headword; replaces: boolean }) {
  const take = ({ pos }: Values) =>
    put(ROUTE, headword, { source: "wordnet", pos: pos ? oneOf(PARTS_OF_SPEECH, pos) : null }).then(refresh);
  return (
    <Dialog title="Take WordNet’s senses" action="Take them" onSubmit={take}>
      <Warnings texts={[replaces && "They replace the senses that are recorded now."]} />
      <Choice name="pos" label="Of" options={{ "": "All parts of speech", ...PARTS_OF_SPEECH }} />
    </Dialog>
  );
}

function RecordedSenses({ headword, inventory }: { headword: Headword; inventory: Schemas["Inventory"] }) {
  const mayEdit = useRole("edit");
  const rows = inventory.senses.map((sense) => [
    sense.id + (sense.parent ? ` (under ${sense.parent})` : ""),
    dotted(sense.name, sense.definition),
    sense.examples?.map(({ text }) => (
      <p key={text} class="words">
        {text}
      </p>
    )),
    mayEdit && (
      <div class="actions">
        <Button onPress={() => openDialog(<SenseDialog headword={headword} sense={sense} />)}>Change…</Button>
        <Confirmed
          label="Remove"
          question={`Remove the recorded sense ${sense.id}?`}
          consequence="Its definition and examples go for good."
          onConfirm={() => revise(headword, (senses) => senses.filter((other) => other.id !== sense.id))}
        />
      </div>
    ),
  ]);
  return (
    <>
      <Warnings texts={[!inventory.followed && "No model follows these senses yet. Train the word for that."]} />
      <Table headings={["Id", "Sense", "Examples", "Actions"]} rows={rows} />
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
  const { corpus, name } = useAddress();
  const headword = { corpus, word: name };
  const inventory = useGet(ROUTE, headword);
  const isMissing = hasStatus(inventory.error, 404);
  const isEnglish = language === "en";
  const hasSynsets = useService().wordnet || word?.timeline.context === "meanings"; // the encoder brings its own
  const actions = (
    <div class="actions">
      <Button onPress={() => openDialog(<SenseDialog headword={headword} />)}>Record a sense…</Button>
      {isEnglish && (
        <Button onPress={() => openDialog(<WordNetDialog headword={headword} replaces={!isMissing} />)}>
          Take WordNet’s…
        </Button>
      )}
      {inventory.isSuccess && (
        <Confirmed
          label="Remove all"
          question="Remove all recorded senses?"
          consequence="The word’s models and edits stay. The next training finds senses by itself."
          onConfirm={() => revise(headword, () => [])}
        />
      )}
    </div>
  );
  return (
    <>
      <Panel title="Recorded senses" aside={<Allowed>{actions}</Allowed>}>
        {isMissing ? (
          <Empty>
            None are recorded. With them, training sorts the uses into a dictionary’s senses, and shows what it lacks.
          </Empty>
        ) : (
          <Loaded from={inventory}>{(stored) => <RecordedSenses headword={headword} inventory={stored} />}</Loaded>
        )}
      </Panel>
      {word && isEnglish && hasSynsets && <NearestSynsets word={word} />}
    </>
  );
}
