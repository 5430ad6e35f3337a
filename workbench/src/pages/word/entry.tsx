// The entry as it is exported, and the history of its edits.

import { download, type Schemas } from "@/api/client";
import { useGet } from "@/api/reads";
import { Button, Downloads, TABLE_FORMATS } from "@/shared/actions";
import { useAddress } from "@/shared/address";
import { plural } from "@/shared/format";
import { Pager, Panel, Table } from "@/shared/layout";
import { Badge, Empty, Loaded } from "@/shared/messages";
import { Quotation } from "@/shared/quotations";
import { askToUndo, credit, isStanding } from "./editing";
import { pinned, selecting, senseTitle, type Word } from "./state";

const EXPORTS = { tei: "TEI Lex-0", ...TABLE_FORMATS, dwug: "DWUG" };
const EDITS_SHOWN = 50;

function CitedSense({ word, sense }: { word: Word; sense: Schemas["EntrySense"] }) {
  const first = sense.first_attestation;
  const isFirst = (use: Schemas["Use"]) => use.document === first?.document && use.start === first.start;
  return (
    <li>
      <h3>{senseTitle(word, sense.id)}</h3>
      {sense.definition ? <p class="definition">{sense.definition}</p> : <Badge>not defined yet</Badge>}
      <p class="quiet">
        <a href={selecting(useAddress(), { sense: sense.id })}>{plural(sense.uses, "use")}</a>
        {sense.parent && `, a sub-sense of “${senseTitle(word, sense.parent)}”`}
      </p>
      {first && (
        <Quotation use={first}>
          <Badge>first secure use</Badge>
        </Quotation>
      )}
      {sense.quotations
        .filter((use) => !isFirst(use))
        .map((use) => (
          <Quotation key={`${use.document} ${use.start}`} use={use}>
            {use.confirmed && <Badge>confirmed</Badge>}
          </Quotation>
        ))}
    </li>
  );
}

export function EntryView({ word }: { word: Word }) {
  const asked = { ...pinned(word), where: useAddress().where };
  const entry = useGet("~/words/{word}/entry", asked);
  const citation = useGet("~/words/{word}/citation", pinned(word)).data;
  const save = (format: keyof typeof EXPORTS) => download("~/words/{word}/export", { ...asked, format });
  const saveTimeline = (format: "csv" | "xlsx") =>
    download("~/words/{word}/export", { ...asked, format, table: "timeline" });
  const exports = (
    <div class="actions">
      <Downloads label="Entry and uses" formats={EXPORTS} save={save} />
      <Downloads label="Timeline" formats={TABLE_FORMATS} save={saveTimeline} />
    </div>
  );
  return (
    <Panel title="The entry" aside={exports}>
      <Loaded from={entry}>
        {({ senses }) => (
          <>
            <ol class="plain entry">
              {senses.map((sense) => (
                <CitedSense key={sense.id} word={word} sense={sense} />
              ))}
            </ol>
            {citation && <p class="quiet">To cite it: {citation.text}</p>}
          </>
        )}
      </Loaded>
    </Panel>
  );
}

export function History({ word }: { word: Word }) {
  const here = useAddress();
  const asked = { corpus: word.corpus, word: word.timeline.word, cursor: here.query.cursor, limit: EDITS_SHOWN };
  const row = (made: Schemas["Edit"]) => [
    <a
      key="state"
      href={selecting(here, { version: made.version, edits: null })}
      title="Show the word as it was after this edit"
    >
      {made.version}
    </a>,
    made.undone ? [<s key="summary">{made.summary}</s>, " (undone)"] : made.summary,
    credit(made),
    word.isEditable && isStanding(made) && (
      <Button onPress={() => askToUndo(word, made, word.timeline.version)}>Undo…</Button>
    ),
  ];
  return (
    <Panel title="History of edits">
      <Loaded from={useGet("~/words/{word}/edits", asked)}>
        {(page) => (
          <>
            {page.total ? (
              <Table headings={["#Version", "Edit", "By whom, and when", "Action"]} rows={page.items.map(row)} />
            ) : (
              <Empty>It has no edits.</Empty>
            )}
            <Pager page={page} size={EDITS_SHOWN} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
