// A word's senses over time, as a chart and as a table.

import type { ComponentChildren } from "preact";
import { download, type Schemas } from "@/api/client";
import { useGet } from "@/api/reads";
import { Downloads } from "@/shared/actions";
import { go, useAddress } from "@/shared/address";
import { CHART_FORMATS, Chart } from "@/shared/chart";
import { number, oneOf, percent } from "@/shared/format";
import { Disclosure, Table, Tabs } from "@/shared/layout";
import { Loaded } from "@/shared/messages";
import { Period } from "@/shared/period";
import { pinned, type Sense, selecting, senseTitle, type Word } from "./state";

const KINDS = { stacked: "Shares", lines: "With intervals", per_million: "Per million" };

/** What was counted, and what the model makes of it. They stand apart, since a smoothed share is not that of a count. */
function Tables({ word }: { word: Word }) {
  const here = useAddress();
  const { periods, senses } = word.timeline;
  const headings = ["Period", ...senses.map((sense) => `#${senseTitle(word, sense.id)}`)];
  const rowsOf = (cell: (sense: Sense, at: number, period: Schemas["TimelinePeriod"]) => ComponentChildren) =>
    periods.map((period, at) => [
      <Period key="years" {...period} />,
      ...senses.map((sense) => (period.uses ? cell(sense, at, period) : "–")),
    ]);
  const counts = rowsOf(({ id, uses }, at, period) => (
    <>
      <a href={selecting(here, { sense: id, years: period.label })}>{number(uses[at] ?? 0)}</a>{" "}
      <small>{percent((uses[at] ?? 0) / period.uses)}</small>
    </>
  ));
  const shares = rowsOf(({ share, lower, upper, estimated }, at) => (
    <>
      {percent(share[at])}{" "}
      <small>{`(${percent(lower[at])}–${percent(upper[at])}${estimated[at] ? ", from no use" : ""})`}</small>
    </>
  ));
  return (
    <>
      <Table caption="Uses, and their part of the period’s" headings={headings} rows={counts} />
      <Table
        caption="The chart’s shares, which are smoothed over time, with 90% intervals"
        headings={headings}
        rows={shares}
      />
    </>
  );
}

export function TimelinePanel({ word }: { word: Word }) {
  const here = useAddress();
  const kind = oneOf(KINDS, here.query.chart);
  const asked = { ...pinned(word), where: here.where, kind };
  const chart = useGet("~/words/{word}/chart", asked);
  const { periods, senses } = word.timeline;
  const hasPaleShare = senses.some(({ estimated }) => periods.some((period, at) => period.uses && estimated[at]));
  const save = (format: keyof typeof CHART_FORMATS) => download("~/words/{word}/chart", { ...asked, format });
  return (
    <section class="panel timeline" aria-label="Timeline">
      <div class="heading">
        <Tabs
          label="Kind of chart"
          options={KINDS}
          chosen={kind}
          href={(other) => here.with({ chart: other, cursor: here.query.cursor })}
        />
        <Downloads label="Chart" formats={CHART_FORMATS} save={save} />
      </div>
      <Loaded from={chart}>
        {(spec) => <Chart spec={spec} onPick={({ sense, years }) => go(selecting(here, { sense, years }))} />}
      </Loaded>
      {hasPaleShare && <p class="quiet">A pale share is an estimate, from before the sense is attested.</p>}
      <Disclosure summary="As a table">
        <Tables word={word} />
      </Disclosure>
    </section>
  );
}
