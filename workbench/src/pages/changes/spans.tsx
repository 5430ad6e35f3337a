// The two spans of time that are compared.

import type { Schemas } from "@/api/client";
import { useAddress } from "@/shared/address";
import { Span } from "@/shared/fields";

export type Spans = { reference: string; focus: string };

const FEWEST_UNITS = 6; // with fewer years or months than this, thirds are counted in the next finer unit
const DAY_MS = 86_400_000;

interface Unit {
  /** The number of the unit that holds a date in ISO form. */
  of: (date: string) => number;
  text: (number: number) => string;
}

const monthText = (months: number) =>
  `${String(Math.floor(months / 12)).padStart(4, "0")}-${String((months % 12) + 1).padStart(2, "0")}`;
const YEARS: Unit = { of: (date) => Number.parseInt(date, 10), text: String };
const MONTHS: Unit = { of: (date) => 12 * YEARS.of(date) + Number(date.slice(-5, -3)) - 1, text: monthText };
const DAYS: Unit = {
  of: (date) => Date.parse(date) / DAY_MS,
  text: (days) => new Date(days * DAY_MS).toISOString().slice(0, 10),
};

/** The first and the last third of a corpus, in whole years, or else in months or days if its dates are that fine. */
function thirds({ usual_years: usual }: Schemas["CorpusInfo"]): Spans {
  if (!usual) return { reference: "0", focus: "0" };
  const isFew = (unit: Unit) => unit.of(usual.to) - unit.of(usual.from) + 1 < FEWEST_UNITS;
  const eitherEnd = (pattern: RegExp) => pattern.test(usual.first_date) || pattern.test(usual.last_date);
  let unit = YEARS;
  if (isFew(unit) && eitherEnd(/^\d{4}-/)) unit = MONTHS;
  if (isFew(unit) && eitherEnd(/^\d{4}-\d\d-/)) unit = DAYS;
  const first = unit.of(usual.from);
  const last = unit.of(usual.to);
  const third = Math.floor((last - first) / 3);
  const span = (start: number, end: number) => `${unit.text(start)}..${unit.text(end)}`;
  return { reference: span(first, first + third), focus: span(last - third, last) };
}

/** The spans in the address, or else the corpus's first and last third. */
export function useSpans(info: Schemas["CorpusInfo"]): Spans {
  const { query } = useAddress();
  const usual = thirds(info);
  return { reference: query.reference ?? usual.reference, focus: query.focus ?? usual.focus };
}

export function SpanFields() {
  return (
    <>
      <Span name="reference" label="Earlier span" required />
      <Span name="focus" label="Later span" required />
    </>
  );
}
