// The frequency of terms over time. In the list of terms to draw, quotation marks ask for one written form.

import { download } from "@/api/client";
import { useGet } from "@/api/reads";
import { FORMS } from "@/pages/word/concordance";
import { Downloads } from "@/shared/actions";
import { type Address, go, useAddress } from "@/shared/address";
import { CHART_FORMATS, Chart, type Point, type Spec } from "@/shared/chart";
import { Choice, Text } from "@/shared/fields";
import { listed, number, numeric, oneOf, rate } from "@/shared/format";
import { Filters, Submit } from "@/shared/forms";
import { Commas, Disclosure, Panel, Table, Title } from "@/shared/layout";
import { Empty, Failure, Loaded, PREPARING } from "@/shared/messages";
import { useRevealed } from "@/shared/navigation";
import { Period } from "@/shared/period";

const MOST_CURVES = 8;
const SHOWN = 20;
const QUOTED = /^["“”„](.+)["“”]$/;
const FITS = { least_squares: "Least squares", robust: "Robust" };

/** A term without its quotation marks, and how it is counted, as the address of its concordance has that. */
function readTerm(typed: string, exact: unknown) {
  const quoted = QUOTED.exec(typed)?.[1];
  return { term: quoted ?? typed, exact: quoted ? "written" : exact ? "true" : "" } as const;
}

/** The address of the lines that a term has in a chart. */
export function linesOf(here: Address, typed: string, isExact?: boolean, years?: string): string {
  const { term, exact } = readTerm(typed, isExact);
  return here.concordance(term, { exact, years });
}

function CurveTable({ spec }: { spec: Spec }) {
  const here = useAddress();
  const points = spec.layer[0]?.data.values ?? [];
  const names = [...new Set(points.map((point) => point.name))];
  const cell = (point: Point) =>
    point.uses == null ? (
      "no text"
    ) : (
      <>
        <a href={usesAt(here, point)}>{number(point.uses)}</a> <small>{rate(point.value ?? 0)}</small>
      </>
    );
  const rows = [...Map.groupBy(points, (point) => point.years ?? "")].map(([label, period]) => [
    <Period key="period" label={label} partial={Boolean(period[0]?.partial)} />,
    ...period.map(cell),
  ]);
  return <Table headings={["Period", ...names.map((name) => `#${name}`)]} rows={rows} />;
}

const usesAt = (here: Address, { term = "", exact, years }: Point) => linesOf(here, term, exact, years);

function Curves({ terms }: { terms: string[] }) {
  const here = useAddress();
  const place = useRevealed<HTMLDivElement>(here.query.terms ?? "", { block: "nearest" });
  const asked = { ...here.scope, term: terms, exact: Boolean(here.query.exact) };
  const chart = useGet("~/frequency/chart", asked);
  const save = (format: keyof typeof CHART_FORMATS) => download("~/frequency/chart", { ...asked, format });
  function counting(typed: string) {
    const { term, exact } = readTerm(typed, asked.exact);
    const switched = terms.map((other) => (other !== typed ? other : typed === term ? `"${term}"` : term));
    return (
      <li key={typed}>
        <b>{term}</b>: {FORMS[exact].toLowerCase()} (
        <a href={here.with({ terms: switched.join(", ") })}>
          {typed === term ? "count only this" : "count others too"}
        </a>
        )
      </li>
    );
  }
  return (
    <div ref={place} tabIndex={-1}>
      <Panel title="Uses per million words" aside={<Downloads label="Chart" formats={CHART_FORMATS} save={save} />}>
        <ul class="forms" aria-label="What is counted">
          {terms.map(counting)}
        </ul>
        <Loaded from={chart}>
          {(spec) => (
            <>
              <Chart spec={spec} onPick={(point) => go(usesAt(here, point))} />
              <Disclosure summary="As a table: uses, and uses per million">
                <CurveTable spec={spec as Spec} />
              </Disclosure>
            </>
          )}
        </Loaded>
      </Panel>
    </div>
  );
}

function Trending({ direction }: { direction: "rising" | "falling" }) {
  const here = useAddress();
  const asked = { ...here.scope, direction, ngram: numeric(here.query.ngram), fit: oneOf(FITS, here.query.fit) };
  const trends = useGet("~/trends", { ...asked, limit: SHOWN });
  return (
    <Loaded from={trends} warnings={(page) => page.warnings} waiting={PREPARING}>
      {({ items }) => {
        const rows = items.map(({ term, count, first_per_million: first, last_per_million: last }) => [
          <a key="curve" href={here.with({ terms: term, exact: true })}>
            {term}
          </a>,
          `${rate(first)} → ${rate(last)}`,
          <a key="uses" href={here.concordance(term, { exact: true })}>
            {number(count)}
          </a>,
        ]);
        return rows.length ? (
          <Table headings={["Form, with its plural", "#Per million", "#Uses"]} rows={rows} />
        ) : (
          <Empty>None.</Empty>
        );
      }}
    </Loaded>
  );
}

function TypicalTerms() {
  const here = useAddress();
  const periods = useGet("~/trends/periods", {
    ...here.scope,
    ngram: numeric(here.query.ngram),
    terms: 10,
    limit: 1000,
  });
  return (
    <Loaded from={periods} warnings={(page) => page.warnings} waiting={PREPARING}>
      {({ items }) => {
        const rows = items.map((period) => {
          const links = period.terms.map(({ term }) => (
            <a key={term} href={here.concordance(term, { exact: true, years: period.label })}>
              {term}
            </a>
          ));
          return [<Period key="years" {...period} />, <Commas key="terms" items={links} />];
        });
        return <Table headings={["Period", "Terms"]} rows={rows} />;
      }}
    </Loaded>
  );
}

export function TrendsPage() {
  const here = useAddress();
  const curves = listed(here.query.terms);
  const tooMany = new Error(`A chart takes up to ${MOST_CURVES} terms, and these are ${curves.length}. Take some out.`);
  return (
    <>
      <Title title="Trends">
        A term is counted in all its forms. Put it in quotation marks to count one form only.
      </Title>
      <Filters
        shown={{
          terms: curves.join(", "),
          exact: here.query.exact,
          ngram: here.query.ngram,
          fit: oneOf(FITS, here.query.fit),
        }}
      >
        <Text name="terms" label="Draw terms, with commas between" size={34} placeholder='make, "made"' />
        <Choice name="exact" label="Count" options={{ "": FORMS[""], true: FORMS.true }} />
        <Choice
          name="ngram"
          label="List"
          options={[
            ["", "Words and pairs"],
            ["1", "Words"],
            ["2", "Pairs"],
          ]}
        />
        <Choice name="fit" label="Line" options={FITS} />
        <Submit>Show</Submit>
      </Filters>
      {curves.length > MOST_CURVES ? <Failure error={tooMany} /> : curves.length > 0 && <Curves terms={curves} />}
      <div class="columns">
        <Panel title="Rising">
          <Trending direction="rising" />
        </Panel>
        <Panel title="Falling">
          <Trending direction="falling" />
        </Panel>
      </div>
      <Disclosure summary="The terms that are typical of each period">
        <TypicalTerms />
      </Disclosure>
    </>
  );
}
