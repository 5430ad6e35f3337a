// Making an edit. Each names the model and version that its editor has seen, so none lands on anything else.

import { useRef } from "preact/hooks";
import { get, post, type Schemas } from "@/api/client";
import { hasStatus, type ServiceError } from "@/api/errors";
import { refresh } from "@/api/reads";
import { Button, notify } from "@/shared/actions";
import { Dialog, type DialogProps, openDialog } from "@/shared/dialog";
import { dotted, moment } from "@/shared/format";
import type { Values } from "@/shared/forms";
import { pinned, type Word } from "./state";

type Action =
  | "NameSense"
  | "MergeSenses"
  | "SplitOff"
  | "DivideSense"
  | "RejectSense"
  | "MoveUses"
  | "ExcludeUses"
  | "RedateUses"
  | "Restore"
  | "Resort"
  | "Undo";
export type Change = { [A in Action]: Omit<Schemas[A], "version"> }[Action];
type Seen = ReturnType<typeof pinned>;

const HISTORY_READ = 1000;
const OTHERS_NAMED = 3;

export const credit = (edit: Schemas["Edit"]) => dotted(edit.editor, moment(edit.created_at));

/** The refusal of an edit because the word changed meanwhile. `now` is the state that its reader has been told of. */
class OvertakenError extends Error {
  constructor(
    news: string,
    readonly now: Seen,
  ) {
    super(`${news} Your edit was not made, and your input is kept. Check it, and press again if it still holds.`);
  }
}

async function overtaken(seen: Seen, { problem }: ServiceError): Promise<OvertakenError> {
  const { corpus, word } = seen;
  const { items } = await get("~/words/{word}/edits", { corpus, word, limit: OTHERS_NAMED });
  const unseen = items.filter((edit) => edit.version > seen.version);
  const news = unseen
    .toReversed()
    .map((edit) => `${edit.editor ?? "Somebody else"} has just edited this word: ${edit.summary}`);
  if (problem.model) news.push("Somebody has just retrained this word.");
  const now = { ...seen, version: items[0]?.version ?? 0, model: String(problem.model ?? seen.model) };
  return new OvertakenError(news.join(" "), now);
}

/** Make some edits in turn, tell what they did, and show the word as it then is. */
export async function edit(seen: Seen, ...changes: Change[]): Promise<void> {
  const { corpus, word, model } = seen;
  const summaries: string[] = [];
  let { version } = seen;
  try {
    for (const change of changes) {
      const made = await post("~/words/{word}/edits", { corpus, word }, { ...change, model, version });
      summaries.push(made.summary);
      version = made.version;
    }
  } catch (error) {
    throw hasStatus(error, 409) ? await overtaken({ ...seen, version }, error) : error;
  } finally {
    await refresh();
  }
  notify(summaries.join(" ")); // only now, or an export that followed at once would lack the edit
}

interface EditDialogProps extends DialogProps {
  seen: Seen;
  /** The edit that the form's values mean, if they mean any. */
  change: (values: Values) => Change | undefined;
  onDone?: () => void;
}

export function EditDialog({ seen, change, onDone, ...dialog }: EditDialogProps) {
  const known = useRef(seen);
  async function submit(values: Values) {
    const asked = change(values);
    try {
      if (asked) await edit(known.current, asked);
    } catch (error) {
      if (error instanceof OvertakenError) known.current = error.now;
      throw error;
    }
    onDone?.();
  }
  return <Dialog {...dialog} onSubmit={submit} />;
}

export const isStanding = (made: Schemas["Edit"]) => !made.undone && made.action !== "undo";

/** Ask whether to undo an edit, saying which it is and whose. `version` is the newest that the reader knows of. */
export function askToUndo(word: Word, made: Schemas["Edit"], version: number): void {
  openDialog(
    <EditDialog
      title="Undo this edit?"
      action="Undo"
      seen={{ ...pinned(word), version }}
      change={() => ({ action: "undo", edit: made.version })}
    >
      <div>
        <p>{made.summary}</p>
        <p class="quiet">{credit(made)}</p>
        {made.version > word.timeline.version && (
          <p class="warning">Somebody else made it after this page was loaded.</p>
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
    if (last) askToUndo(word, last, items[0]?.version ?? 0);
    else notify("There is no edit to undo.");
  }
  return <Button onPress={ask}>Undo…</Button>;
}
