// The history of a word's edits, each with the state that it left and the uses that it was about.

import type { Schemas } from "@/api/client";
import { useGet } from "@/api/reads";
import { Button } from "@/shared/actions";
import { useAddress } from "@/shared/address";
import { Pager, Panel, Table } from "@/shared/layout";
import { Empty, Loaded } from "@/shared/messages";
import { askToUndo, credit, isStanding } from "./editing";
import { selecting, type Word } from "./state";
import { summaryOf } from "./summaries";

const SHOWN = 50;

export function History({ word }: { word: Word }) {
  const here = useAddress();
  const asked = { corpus: word.corpus, word: word.timeline.word, cursor: here.query.cursor, limit: SHOWN };
  function row(made: Schemas["Edit"]) {
    const model = word.models.find(({ id }) => id === made.model)?.id;
    const state = selecting(here, { model, version: made.version, edits: null });
    const uses = selecting(here, { edit: made.version, model: null, version: null, edits: null, where: null });
    return [
      <a key="state" href={state} title="Show the word as it was after this edit">
        Edit {made.version}
      </a>,
      <>
        {made.undone ? [<s key="summary">{summaryOf(made)}</s>, " (undone)"] : summaryOf(made)}{" "}
        {made.has_uses && <a href={uses}>Its uses</a>}
      </>,
      credit(made),
      word.isEditable && isStanding(made) && (
        <Button onPress={() => askToUndo(word, made, word.timeline.version)}>Undo…</Button>
      ),
    ];
  }
  return (
    <Panel title="History of edits">
      <Loaded from={useGet("~/words/{word}/edits", asked)}>
        {(page) => (
          <>
            {page.total ? (
              <Table headings={["State", "Edit", "By whom, and when", "Action"]} rows={page.items.map(row)} stacks />
            ) : (
              <Empty>It has no edits.</Empty>
            )}
            <Pager page={page} size={SHOWN} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
