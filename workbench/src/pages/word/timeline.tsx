// A word's senses over time, as a chart and as a table.

import { download } from "@/api/client";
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

function Counts({ word }: { word: Word }) {
  const here = useAddress();
  const { periods, senses } = word.timeline;
  const rows = periods.map((period, column) => {
    const cell = (sense: Sense) => (
      <>
        <a href={selecting(here, { sense: sense.id, years: period.label })}>{number(sense.uses[column] ?? 0)}</a>{" "}
        <small>{`${sense.estimated[column] ? "estimated " : ""}${percent(sense.share[column])} (${percent(sense.lower[column])}–${percent(sense.upper[column])})`}</small>
      </>
    );
    return [<Period key="years" {...period} />, ...senses.map((sense) => (period.uses ? cell(sense) : "–"))];
  });
  return <Table headings={["Period", ...senses.map((sense) => `#${senseTitle(word, sense.id)}`)]} rows={rows} />;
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
      <Disclosure summary="As a table: uses, share and 90% interval">
        <Counts word={word} />
      </Disclosure>
    </section>
  );
}
