// The dialogs in which edits are made, asked about and undone.

import { useState } from "preact/hooks";
import { get } from "@/api/client";
import { Button, notify } from "@/shared/actions";
import { Dialog, type DialogProps, openDialog } from "@/shared/dialog";
import { Check } from "@/shared/fields";
import { dotted, moment } from "@/shared/format";
import type { Values } from "@/shared/forms";
import { clashes } from "./clashes";
import { type Change, type Edit, edit, editsSince, OvertakenError, type Seen } from "./saving";
import { pinned, type Word } from "./state";
import { summaryOf } from "./summaries";

const HISTORY_READ = 1000;

export const credit = (made: Edit) => dotted(made.editor, moment(made.created_at));

interface EditDialogProps extends DialogProps {
  seen: Seen;
  /** The edits that the form's values mean. */
  change: (values: Values) => Change | Change[];
  onDone?: () => void;
}

/** After a colleague's edits, one that would overrule them is made only once its editor has said so. */
export function EditDialog({ seen, change, onDone, children, ...dialog }: EditDialogProps) {
  const [known, setKnown] = useState(seen);
  const [overruled, setOverruled] = useState<string[]>([]);
  const consentTo = (found: string[]) => `overrule ${JSON.stringify(found)}`;

  async function check(asked: Change[], now: Seen): Promise<string[]> {
    const found = (await Promise.all(asked.map((one) => clashes(one, seen, now)))).flat();
    setOverruled(found);
    return found;
  }

  async function submit(values: Values) {
    const asked = [change(values)].flat();
    const found = known === seen ? [] : await check(asked, known);
    if (found.length && !values[consentTo(found)]) {
      throw new Error("This edit was not made. Change it, or tick “Do it all the same”.");
    }
    try {
      if (asked.length) await edit(known, ...asked);
    } catch (error) {
      if (error instanceof OvertakenError) {
        await check(asked, error.now);
        setKnown(error.now);
      }
      throw error;
    }
    onDone?.();
  }

  return (
    <Dialog {...dialog} onSubmit={submit}>
      {children}
      {overruled.length > 0 && (
        <div class="warning">
          {overruled.map((clash) => (
            <p key={clash}>{clash}</p>
          ))}
          <Check name={consentTo(overruled)} label="Do it all the same" />
        </div>
      )}
    </Dialog>
  );
}

interface EditButtonProps {
  label: string;
  seen: Seen;
  changes: Change[];
  /** If the edits reach beyond what the page shows: a sentence on how far. They are then made only after asking. */
  reach?: false | (() => string | Promise<string>);
  /** The dialog's title. */
  question: string;
  onDone?: () => void;
  off?: boolean;
  title?: string;
  class?: string;
}

/** A button for edits that take no input. */
export function EditButton({ label, seen, changes, reach, question, onDone, ...attributes }: EditButtonProps) {
  async function press() {
    if (!reach) return edit(seen, ...changes).then(onDone);
    const sentence = await reach();
    openDialog(
      <EditDialog title={question} action={label} seen={seen} change={() => changes} onDone={onDone}>
        <p>{sentence}</p>
      </EditDialog>,
    );
  }
  return (
    <Button onPress={press} {...attributes}>
      {reach ? `${label}…` : label}
    </Button>
  );
}

export const isStanding = (made: Edit) => !made.undone && made.action !== "undo";

/** Ask whether to undo an edit, saying which it is, whose, and what goes with it. `version` is the newest known. */
export async function askToUndo(word: Word, made: Edit, version: number): Promise<void> {
  const seen = { ...pinned(word), version };
  const later = made.dependents.length ? await editsSince(seen, made.version) : [];
  const dependents = later.filter((other) => made.dependents.includes(other.version));
  openDialog(
    <EditDialog
      title="Undo this edit?"
      action="Undo"
      seen={seen}
      change={() => ({ action: "undo", edit: made.version })}
    >
      <div>
        <p>{summaryOf(made)}</p>
        <p class="quiet">{credit(made)}</p>
        {made.version > word.timeline.version && (
          <p class="warning">Somebody else made it after this page was loaded.</p>
        )}
        {dependents.length > 0 && (
          <div class="warning">
            These later edits are about a sense that it made, and are taken back with it:
            <ul>
              {dependents.map((other) => (
                <li key={other.version}>
                  {summaryOf(other)} <span class="quiet">{credit(other)}</span>
                </li>
              ))}
            </ul>
          </div>
        )}
      </div>
    </EditDialog>,
  );
}

export function UndoButton({ word }: { word: Word }) {
  async function ask() {
    const { items } = await get("~/words/{word}/edits", {
      corpus: word.corpus,
      word: word.timeline.word,
      limit: HISTORY_READ,
    });
    const last = items.find(isStanding);
    if (last) await askToUndo(word, last, items[0]?.version ?? 0);
    else notify("There is no edit to undo.");
  }
  return <Button onPress={ask}>Undo…</Button>;
}
