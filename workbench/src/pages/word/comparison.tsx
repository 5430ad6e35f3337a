// How a word's senses differ between two spans of time.

import type { ComponentChildren } from "preact";
import type { Schemas } from "@/api/client";
import { useGet } from "@/api/reads";
import { SpanFields, type Spans } from "@/pages/changes/spans";
import { useAddress } from "@/shared/address";
import { chance, dotted, number, percent, plural, since, when, withDates } from "@/shared/format";
import { Filters, Submit } from "@/shared/forms";
import { Panel, Table } from "@/shared/layout";
import { Loaded, Warnings } from "@/shared/messages";
import { countedOf } from "./concordance";
import { FLAGS } from "./senses";
import { pinned, selecting, senseTitle, type Word } from "./state";

function verdict(sense: Schemas["SenseNovelty"]): string {
  return dotted(
    `${sense.status} ${since(sense)}`.trim(),
    sense.outgrown && "only because other senses grew",
    ...sense.flags.map((flag) => FLAGS[flag]),
  );
}

function TwoSpans({ spans, children }: { spans: Spans; children: ComponentChildren }) {
  const filters = (
    <Filters shown={spans}>
      <SpanFields />
      <Submit quiet>Compare</Submit>
      <a href={useAddress().with({ reference: null, focus: null })}>Close</a>
    </Filters>
  );
  return (
    <Panel title={`From ${when(spans.reference)} to ${when(spans.focus)}`} aside={filters}>
      {children}
    </Panel>
  );
}

function UsesIn({ years }: { years: string }) {
  const here = useAddress();
  return (
    <Loaded from={useGet("~/words/{word}/concordance", { ...countedOf(here), years, limit: 1 })}>
      {({ total }) => (
        <p>
          {when(years)}: <a href={here.with({ view: null, near: null, years })}>{plural(total, "use")}</a>
        </p>
      )}
    </Loaded>
  );
}

/** A term without senses has only its counts to compare. */
export function CountsInSpans({ spans }: { spans: Spans }) {
  return (
    <TwoSpans spans={spans}>
      <UsesIn years={spans.reference} />
      <UsesIn years={spans.focus} />
    </TwoSpans>
  );
}

export function Comparison({ word, spans }: { word: Word; spans: Spans }) {
  const here = useAddress();
  const novelty = useGet("~/words/{word}/novelty", { ...pinned(word), ...spans, where: here.where });
  const isParent = ({ id }: { id: string }) => word.timeline.parents.some((parent) => parent.id === id);
  function cell(sense: Schemas["SenseNovelty"], side: keyof Spans) {
    const { uses, share, total_uses: total, total_share: totalShare } = sense[side];
    const lines = (sub_senses: boolean) => selecting(here, { sense: sense.id, sub_senses, years: spans[side] });
    return (
      <>
        <a href={lines(false)}>{plural(uses, "use")}</a> <small>{percent(share)}</small>
        {isParent(sense) && (
          <p class="quiet">
            <a href={lines(true)}>{number(total)} with sub-senses</a> <small>{percent(totalShare)}</small>
          </p>
        )}
      </>
    );
  }
  return (
    <TwoSpans spans={spans}>
      <Loaded from={novelty}>
        {({ reason, change, p_value: pValue, senses, warnings, comparable }) => (
          <>
            <p>{withDates(reason.summary)}</p>
            <p class="quiet">
              {dotted(
                change !== null && `change ${change.toFixed(2)}`,
                pValue !== null && `p-value ${chance(pValue)} for a move of over 5 points in a sense’s share`,
              )}
            </p>
            <Warnings
              texts={warnings
                .filter((text) => text !== reason.summary && !word.timeline.warnings.includes(text))
                .map(withDates)}
            />
            <Table
              headings={["Sense", `#${when(spans.reference)}`, `#${when(spans.focus)}`, "What happened"]}
              stacks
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
    </TwoSpans>
  );
}
