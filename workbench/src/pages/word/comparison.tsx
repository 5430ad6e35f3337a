// How a word's senses differ between two spans of time.

import type { Schemas } from "@/api/client";
import { useGet } from "@/api/reads";
import { SpanFields, type Spans } from "@/pages/changes/spans";
import { useAddress } from "@/shared/address";
import { chance, dotted, number, percent, plural, since, when } from "@/shared/format";
import { Filters, Submit } from "@/shared/forms";
import { Panel, Table } from "@/shared/layout";
import { Loaded, Warnings } from "@/shared/messages";
import { FLAGS } from "./senses";
import { pinned, selecting, senseTitle, type Word } from "./state";

function verdict(sense: Schemas["SenseNovelty"]): string {
  return dotted(
    `${sense.status} ${since(sense)}`.trim(),
    sense.outgrown && "only because other senses grew",
    ...sense.flags.map((flag) => FLAGS[flag]),
  );
}

export function Comparison({ word, spans }: { word: Word; spans: Spans }) {
  const here = useAddress();
  const novelty = useGet("~/words/{word}/novelty", { ...pinned(word), ...spans, where: here.where });
  const isParent = ({ id }: { id: string }) => word.timeline.parents.some((parent) => parent.id === id);
  const cell = (sense: Schemas["SenseNovelty"], side: keyof Spans) => (
    <>
      <a href={selecting(here, { sense: sense.id, years: spans[side] })}>{plural(sense[side].uses, "use")}</a>{" "}
      <small>{percent(sense[side].share)}</small>
      {isParent(sense) && (
        <p class="quiet">{`${number(sense[side].total_uses)} with sub-senses, ${percent(sense[side].total_share)}`}</p>
      )}
    </>
  );
  const filters = (
    <Filters shown={spans}>
      <SpanFields />
      <Submit quiet>Compare</Submit>
      <a href={here.with({ reference: null, focus: null })}>Close</a>
    </Filters>
  );
  return (
    <Panel title={`From ${when(spans.reference)} to ${when(spans.focus)}`} aside={filters}>
      <Loaded from={novelty}>
        {({ reason, change, p_value: pValue, senses, warnings, comparable }) => (
          <>
            <p>{reason.summary}</p>
            <p class="quiet">
              {dotted(
                change !== null && `change ${change.toFixed(2)}`,
                pValue !== null && `p-value ${chance(pValue)} for a move of over 5 points in a sense’s share`,
              )}
            </p>
            <Warnings
              texts={warnings.filter((text) => text !== reason.summary && !word.timeline.warnings.includes(text))}
            />
            <Table
              headings={["Sense", `#${when(spans.reference)}`, `#${when(spans.focus)}`, "What happened"]}
              rows={senses.map((sense) => [
                senseTitle(word, sense.id),
                cell(sense, "reference"),
                cell(sense, "focus"),
                comparable ? dotted(verdict(sense), isParent(sense) && "with its sub-senses") : "no verdict",
              ])}
            />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
