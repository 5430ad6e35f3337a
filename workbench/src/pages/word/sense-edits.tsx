// The dialogs that edit a whole sense.

import { get, type Schemas } from "@/api/client";
import { Button } from "@/shared/actions";
import { useAddress } from "@/shared/address";
import { openDialog } from "@/shared/dialog";
import { Choice, LongText, Text, Whole } from "@/shared/fields";
import { dotted, number, numbered, numeric, oneOf, POS_NAMES, plural } from "@/shared/format";
import { useForm, type Values } from "@/shared/forms";
import { EditButton, EditDialog } from "./editing";
import type { Change } from "./saving";
import { isUnder, listedSense, pinned, senseOptions, senseTitle, type Word } from "./state";

interface SenseProps {
  word: Word;
  sense: Schemas["OtherSense"];
}

const wholeEntry = (word: Word) => get("~/words/{word}/entry", { ...pinned(word), quotations: 0 });

/** If an edit of a sense reaches beyond the subcorpus that is shown: a function that says how far. */
function useReach({ word, sense }: SenseProps): false | (() => Promise<string>) {
  async function describe() {
    const whole = await wholeEntry(word);
    const [all = 0, shown = 0] = [whole, word.entry].map((entry) => listedSense(entry, sense.id)?.uses);
    return `This applies to the whole corpus, where it has ${plural(all, "use")}. The subcorpus that you see has ${number(shown)} of them.`;
  }
  return useAddress().where.length > 0 && describe;
}

function WholeCorpusNote() {
  const isInSubcorpus = useAddress().where.length > 0;
  return isInSubcorpus ? <p>This applies to the whole corpus, and not only to the subcorpus that you see.</p> : null;
}

export function RenameButton({ word, sense }: SenseProps) {
  const initial: Values = {
    name: sense.name ?? "",
    definition: sense.definition ?? "",
    pos: sense.pos ?? "",
    usage_label: sense.usage_label ?? "",
  };
  /** Only the fields that were changed are sent, so a colleague's wording of the others stays. */
  function change(values: Values): Change[] {
    const changed = Object.entries(values).filter(([field, text]) => field in initial && text !== initial[field]);
    return changed.length ? [{ action: "name", sense: sense.id, ...Object.fromEntries(changed) }] : [];
  }
  const dialog = (
    <EditDialog
      title={`Name and define “${senseTitle(word, sense.id)}”`}
      action="Save"
      seen={pinned(word)}
      initial={initial}
      change={change}
    >
      <Text name="name" label="Name" placeholder={sense.label} />
      <LongText name="definition" label="Definition" />
      <Choice name="pos" label="Part of speech" options={{ "": "That of its uses", ...POS_NAMES }} />
      <Text name="usage_label" label="Usage label" placeholder="such as dated, informal or Medicine" />
    </EditDialog>
  );
  return <Button onPress={() => openDialog(dialog)}>Rename…</Button>;
}

const KINDS = { meaning: "A meaning", usage: "A usage within a meaning", phrase: "A phrase", name: "A name" };

/** The senses that are neither this one nor under it. */
const outside = ({ word, sense }: SenseProps) =>
  senseOptions(word, { parents: true }).filter(([id]) => !isUnder(word, id, sense.id));

export function PlaceButton({ word, sense }: SenseProps) {
  function change({ parent = "", kind }: Values): Change[] {
    const given = kind === sense.kind ? {} : { kind: oneOf(KINDS, kind) };
    const isSame = parent === (sense.parent ?? "") && !given.kind;
    return isSame ? [] : [{ action: "place", sense: sense.id, parent: parent || null, ...given }];
  }
  const dialog = (
    <EditDialog
      title={`Place “${senseTitle(word, sense.id)}”`}
      action="Place"
      seen={pinned(word)}
      initial={{ parent: sense.parent ?? "", kind: sense.kind }}
      change={change}
    >
      <p class="quiet">It keeps its uses and its sub-senses. A usage that is put at the top becomes a meaning.</p>
      <Choice name="parent" label="Under" options={[["", "Nothing: at the top"], ...outside({ word, sense })]} />
      <Choice name="kind" label="As" options={KINDS} />
    </EditDialog>
  );
  return <Button onPress={() => openDialog(dialog)}>Place…</Button>;
}

type Pair = Schemas["OtherSense"][];

/** Two senses, the one first that has the better claim to name both: a dictionary's, or else the larger. */
function byClaim(pair: Pair): Pair {
  return pair.toSorted((a, b) => Number(!a.inventory_id) - Number(!b.inventory_id) || b.uses - a.uses);
}

/** The choice of a merged sense's wording, if either sense has any. */
function WordingChoice({ pairWith }: { pairWith: (into?: string) => Pair }) {
  const pair = byClaim(pairWith(useForm().values.into));
  const options = pair.map((sense, place): [string, string] => [
    place ? "other" : "",
    `${numbered(sense)} (${dotted(plural(sense.uses, "use"), !sense.name && "not named yet")})`,
  ]);
  if (!pair.some(({ name, definition }) => name || definition)) return null;
  return <Choice name="wording" label="The merged sense has the name and definition of" options={options} />;
}

export function MergeButton({ word, sense }: SenseProps) {
  const others = outside({ word, sense });
  const reach = useReach({ word, sense });
  async function ask() {
    const entry = reach ? await wholeEntry(word) : word.entry;
    const pairWith = (into = "") => [into, sense.id].flatMap((id) => listedSense(entry, id) ?? []);
    /** The service's own wording is the first that either has. Only what differs from that is sent. */
    function change({ into = "", wording }: Values): Change {
      const pair = pairWith(into);
      const chosen = byClaim(pair)[wording ? 1 : 0];
      const given = (["name", "definition"] as const)
        .filter((field) => chosen?.[field] !== (pair.map((each) => each[field]).find(Boolean) ?? null))
        .map((field) => [field, chosen?.[field] ?? ""]);
      return { action: "merge", senses: [into, sense.id], ...Object.fromEntries(given) };
    }
    openDialog(
      <EditDialog
        title={`Merge “${senseTitle(word, sense.id)}”`}
        action="Merge"
        seen={pinned(word)}
        initial={{ into: others[0]?.[0] }}
        change={change}
      >
        {reach && <p>{await reach()}</p>}
        <Choice name="into" label="Into" options={others} />
        <WordingChoice pairWith={pairWith} />
      </EditDialog>,
    );
  }
  return others.length ? <Button onPress={ask}>Merge…</Button> : null;
}

export function DivideButton({ word, sense }: SenseProps) {
  const change = ({ parts }: Values): Change => ({ action: "divide", sense: sense.id, parts: numeric(parts) });
  const reach = useReach({ word, sense });
  const dialog = (sentence: string | false) => (
    <EditDialog
      title={`Divide “${senseTitle(word, sense.id)}”`}
      action="Divide"
      seen={pinned(word)}
      initial={{ parts: "2" }}
      change={change}
    >
      <p class="quiet">Its uses are sorted into sub-senses, which you can then name.</p>
      {sentence && <p>{sentence}</p>}
      <Whole name="parts" label="Sub-senses" min={2} required />
    </EditDialog>
  );
  return <Button onPress={async () => openDialog(dialog(reach && (await reach())))}>Divide…</Button>;
}

export function RejectButton({ word, sense }: SenseProps) {
  const beyond = useReach({ word, sense });
  const family = word.entry.parents.find((parent) => parent.id === sense.id);
  const withFamily = async () =>
    `Its sub-senses go with it. ${beyond ? await beyond() : `Together they have ${plural(family?.uses ?? 0, "use")}.`}`;
  if (!outside({ word, sense }).length) return null;
  return (
    <EditButton
      label="Reject"
      question={`Reject “${sense.label}”?`}
      seen={pinned(word)}
      changes={[{ action: "reject", sense: sense.id }]}
      reach={family ? withFamily : beyond}
    />
  );
}

export function RestoreButton({ word, sense }: SenseProps) {
  return (
    <EditButton
      label="Restore"
      question={`Restore “${sense.label}”?`}
      seen={pinned(word)}
      changes={[{ action: "restore", sense: sense.id }]}
      reach={useReach({ word, sense })}
    />
  );
}

/** For an edited sense that the model lacks: give its name and definition to a sense that it has. */
export function PutBackButton({ word, sense }: SenseProps) {
  const options = senseOptions(word);
  const change = ({ from = "" }: Values): Change => ({ action: "merge", senses: [sense.id, from] });
  const dialog = (
    <EditDialog
      title={`Put back “${sense.label}”`}
      action="Put back"
      seen={pinned(word)}
      initial={{ from: options[0]?.[0] }}
      change={change}
    >
      <WholeCorpusNote />
      <Choice name="from" label="It takes the uses of" options={options} />
    </EditDialog>
  );
  return <Button onPress={() => openDialog(dialog)}>Put back…</Button>;
}
