// Quotations that can be ticked, and the edits of those that are. Ticks stay from page to page, and over a reload.

import type { ComponentChildren } from "preact";
import type { Schemas } from "@/api/client";
import { Button } from "@/shared/actions";
import { openDialog } from "@/shared/dialog";
import { Check, Choice, LongText, Text } from "@/shared/fields";
import { number, plural, year } from "@/shared/format";
import { Pager } from "@/shared/layout";
import { documentName, Quotation } from "@/shared/quotations";
import { keptStore, useStore } from "@/shared/store";
import { EditButton, EditDialog } from "./editing";
import { isSameUse } from "./saving";
import { pinned, senseOptions, type Word } from "./state";

/** A use, with the sense that it was last seen to have. */
type Tick = Schemas["UseReference"] & { sense?: string | null };
type Listed = Schemas["Quotation"] & Tick;

interface ToolsProps {
  word: Word;
  ticks: Tick[];
  /** Which of them the page does not show, if there are any. */
  unseen: string | false;
  onDone: () => void;
}

/** How many uses a page has. */
export const SHOWN = 20;

const referenceTo = ({ document, start }: Tick) => ({ document, start });

const ticksOf = (word: Word, areExcluded = false) =>
  keptStore<Tick[]>(`ticks ${JSON.stringify([word.corpus, word.timeline.word, areExcluded])}`, []);

export function untick(word: Word, uses: Tick[]): void {
  const store = ticksOf(word);
  store.set(store.value.filter((tick) => !uses.some((use) => isSameUse(use, tick))));
}

function EditingTools({ word, ticks, unseen, onDone }: ToolsProps) {
  const seen = pinned(word);
  const uses = ticks.map(referenceTo);
  const count = plural(uses.length, "use");
  const senses = senseOptions(word);
  const off = uses.length === 0;
  const common = { seen, onDone };
  const direct = { ...common, off, reach: unseen !== false && (() => unseen) };
  const note = unseen && <p>{unseen}</p>;
  const confirmations = [...Map.groupBy(ticks, (tick) => tick.sense ?? "")].map(
    ([sense, group]) => ({ action: "move", sense, source: sense, uses: group.map(referenceTo) }) as const,
  );
  const moving = (
    <EditDialog
      {...common}
      title={`Move ${count}`}
      action="Move"
      change={({ sense = "" }) => ({ action: "move", uses, sense })}
    >
      {note}
      <Choice name="sense" label="To" options={[["", "Choose…"], ...senses]} required />
    </EditDialog>
  );
  const splitting = (
    <EditDialog
      {...common}
      title={`Make a new sense of ${count}`}
      action="Split off"
      change={({ name, definition, parent }) => ({ action: "split", uses, name, definition, parent: parent || null })}
    >
      {note}
      <Text name="name" label="Name" />
      <LongText name="definition" label="Definition" />
      <Choice name="parent" label="A sub-sense of" options={[["", "None"], ...senseOptions(word, { parents: true })]} />
    </EditDialog>
  );
  const redating = (
    <EditDialog
      {...common}
      title={`Redate ${count}`}
      action="Redate"
      change={(values) => ({ action: "redate", uses, date: values.date?.trim(), insist: Boolean(values.insist) })}
    >
      {note}
      <Text name="date" label="Date" placeholder="1875 or 2020-03-16" required />
      <Check name="insist" label="The year is no typo" />
    </EditDialog>
  );
  return (
    <>
      <EditButton
        {...direct}
        label="Confirm"
        question={`Confirm ${count}?`}
        changes={confirmations}
        title="Say that each has the right sense"
      />
      <Button off={off} onPress={() => openDialog(moving)}>
        Move…
      </Button>
      <Button off={off} onPress={() => openDialog(splitting)}>
        Split off…
      </Button>
      <Button off={off} onPress={() => openDialog(redating)}>
        Redate…
      </Button>
      <EditButton {...direct} label="Exclude" question={`Exclude ${count}?`} changes={[{ action: "exclude", uses }]} />
    </>
  );
}

function RestoringTools({ word, ticks, unseen, onDone }: ToolsProps) {
  return (
    <EditButton
      label="Restore"
      question={`Restore ${plural(ticks.length, "use")}?`}
      seen={pinned(word)}
      changes={[{ action: "restore", uses: ticks.map(referenceTo) }]}
      reach={unseen !== false && (() => unseen)}
      off={ticks.length === 0}
      onDone={onDone}
    />
  );
}

interface TickedUsesProps<Use> {
  word: Word;
  page: { items: Use[]; total: number; next: string | null };
  /** Excluded uses have ticks of their own, since all that can be done with them is to restore them. */
  areExcluded?: boolean;
  /** What is said of a use, after its source. */
  note?: (use: Use) => ComponentChildren;
}

export function TickedUses<Use extends Listed>({ word, page, areExcluded = false, note }: TickedUsesProps<Use>) {
  const uses = page.items;
  const store = ticksOf(word, areExcluded);
  const shown = (tick: Tick) => uses.find((use) => isSameUse(use, tick));
  const ticks = useStore(store).map((tick) => ({ ...tick, sense: shown(tick)?.sense ?? tick.sense }));
  const elsewhere = ticks.filter((tick) => !shown(tick));
  const unseen = elsewhere.length > 0 && `This page does not show ${number(elsewhere.length)} of the ticked uses.`;
  const isTicked = (use: Use) => ticks.some((tick) => isSameUse(tick, use));
  const tickOf = (use: Use): Tick => ({ ...referenceTo(use), sense: use.sense });
  const toggle = (use: Use) =>
    store.set(isTicked(use) ? ticks.filter((tick) => !isSameUse(tick, use)) : [...ticks, tickOf(use)]);
  const clear = () => store.set([]);
  const Tools = areExcluded ? RestoringTools : EditingTools;
  return (
    <>
      {word.isEditable && uses.length + ticks.length > 0 && (
        <div class="toolbar">
          <Tools word={word} ticks={ticks} unseen={unseen} onDone={clear} />
          <span class="quiet" role="status">
            {ticks.length} ticked{elsewhere.length > 0 && `, ${elsewhere.length} not on this page`}
          </span>
          <Button class="link" onPress={() => (ticks.length ? clear() : store.set(uses.map(tickOf)))}>
            {ticks.length ? "Untick all" : "Tick these"}
          </Button>
        </div>
      )}
      <ol class="uses">
        {uses.map((use) => (
          <li key={`${use.document} ${use.start}`}>
            {word.isEditable && (
              <input
                type="checkbox"
                aria-label={`Tick the use of ${year(use.year)} in ${documentName({ ...use, id: use.document })}`}
                checked={isTicked(use)}
                onChange={() => toggle(use)}
              />
            )}
            <Quotation use={use}>{note?.(use)}</Quotation>
          </li>
        ))}
      </ol>
      <Pager page={page} size={SHOWN} />
    </>
  );
}
