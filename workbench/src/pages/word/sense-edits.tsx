// The dialogs that edit a whole sense.

import type { Schemas } from "@/api/client";
import { Button } from "@/shared/actions";
import { openDialog } from "@/shared/dialog";
import { Choice, LongText, Text, Whole } from "@/shared/fields";
import { numeric } from "@/shared/format";
import type { Values } from "@/shared/forms";
import { type Change, EditDialog, edit } from "./editing";
import { pinned, senseOptions, senseTitle, type Word } from "./state";

interface SenseProps {
  word: Word;
  sense: Pick<Schemas["OtherSense"], "id" | "label" | "name" | "definition">;
}

export function RenameButton({ word, sense }: SenseProps) {
  const initial: Values = { name: sense.name ?? "", definition: sense.definition ?? "" };
  /** Only the fields that were changed are sent, so a colleague's wording of the other one stays. */
  function change(values: Values): Change | undefined {
    const changed = Object.entries(values).filter(([field, text]) => text !== initial[field]);
    return changed.length ? { action: "name", sense: sense.id, ...Object.fromEntries(changed) } : undefined;
  }
  const dialog = (
    <EditDialog title="Name and define this sense" action="Save" seen={pinned(word)} initial={initial} change={change}>
      <Text name="name" label="Name" placeholder={sense.label} />
      <LongText name="definition" label="Definition" />
    </EditDialog>
  );
  return <Button onPress={() => openDialog(dialog)}>Rename…</Button>;
}

export function MergeButton({ word, sense }: SenseProps) {
  const others = senseOptions(word).filter(([id]) => id !== sense.id);
  const change = ({ into = "" }: Values): Change => ({ action: "merge", senses: [into, sense.id] });
  const dialog = (
    <EditDialog
      title={`Merge “${senseTitle(word, sense.id)}”`}
      action="Merge"
      seen={pinned(word)}
      initial={{ into: others[0]?.[0] }}
      change={change}
    >
      <Choice name="into" label="Into" options={others} />
    </EditDialog>
  );
  return others.length ? <Button onPress={() => openDialog(dialog)}>Merge…</Button> : null;
}

export function DivideButton({ word, sense }: SenseProps) {
  const change = ({ parts }: Values): Change => ({ action: "divide", sense: sense.id, parts: numeric(parts) });
  const dialog = (
    <EditDialog
      title={`Divide “${senseTitle(word, sense.id)}”`}
      action="Divide"
      seen={pinned(word)}
      initial={{ parts: "2" }}
      change={change}
    >
      <p class="quiet">Its uses are sorted into sub-senses, which you can then name.</p>
      <Whole name="parts" label="Sub-senses" min={2} required />
    </EditDialog>
  );
  return <Button onPress={() => openDialog(dialog)}>Divide…</Button>;
}

export function RejectButton({ word, sense }: SenseProps) {
  return <Button onPress={() => edit(pinned(word), { action: "reject", sense: sense.id })}>Reject</Button>;
}

export function RestoreButton({ word, sense }: SenseProps) {
  return <Button onPress={() => edit(pinned(word), { action: "restore", sense: sense.id })}>Restore</Button>;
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
      <Choice name="from" label="It takes the uses of" options={options} />
    </EditDialog>
  );
  return <Button onPress={() => openDialog(dialog)}>Put back…</Button>;
}
