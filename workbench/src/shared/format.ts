// Numbers, dates and lists as a reader sees them.

export const number = (value: number) => value.toLocaleString("en");
export const plural = (count: number, noun: string) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const year = (value: number) => (value < 0 ? `${-value} BC` : String(value));
export const moment = (iso: string) => new Date(iso).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const wordList = (items: { word: string }[]) => items.map((item) => item.word).join(", ");

/** A share in whole per cent. */
export const percent = (share = 0) => `${Math.round(100 * share)}%`;

/** A rate, with a decimal where it would otherwise round to nothing. */
export const rate = (value: number) => value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 1 : 0 });

/** A p-value or a false-discovery rate, which is never quite 0. */
export const chance = (value: number) => (value < 0.001 ? "under 0.001" : value.toFixed(3));

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

function oneDate(text: string): string {
  const [, digits, week, quarter, month, day] = /^(-?\d+)(?:-W(\d+)|-(Q\d)|-(\d\d)(?:-(\d\d))?)?$/.exec(text) ?? [];
  if (!digits) return text;
  const part = week ? `week ${Number(week)} of` : (quarter ?? MONTHS[Number(month) - 1]);
  return [day && Number(day), part, year(Number(digits))].filter(Boolean).join(" ");
}

/** A date or a span that the API gives, such as `2020-03` or `1900..1909`, as a reader sees it. */
export const when = (label: string | number) => [...new Set(String(label).split(".."))].map(oneDate).join("–");

const DATES_OUTSIDE_QUOTES =
  /“[^”]*”|(-?\d+(?:-[WQ]?\d+){0,2}\.\.-?\d+(?:-[WQ]?\d+){0,2}|\b\d{4}(?:-[WQ]?\d\d?){1,2}\b)/g;

/** A sentence of the service on what happened, with its dates and spans as a reader sees them. */
export const withDates = (sentence: string) =>
  sentence.replace(DATES_OUTSIDE_QUOTES, (whole, date) => (date ? when(date) : whole));

/** The time from one of the API's dates to another. */
export const between = (first: string | number, last: string | number) =>
  when(`${String(first).split("..")[0]}..${String(last).split("..").at(-1)}`);

/** A length of time that is given in years, in the unit that suits it. */
export function duration(years: number): string {
  if (years >= 2) return `${years.toFixed(years < 10 ? 1 : 0)} years`;
  return years >= 1 / 6 ? `${(12 * years).toFixed(1)} months` : plural(Math.round(365 * years), "day");
}

const UNITS: Record<string, string> = { y: "year", m: "month", w: "week", d: "day" };

/** The length of a period, such as `3m`, in words. */
export const intervalText = (interval: string) =>
  plural(Number.parseInt(interval, 10), UNITS[interval.slice(-1)] ?? "");

/** The parts that are there, with dots between. */
export const dotted = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(" · ");

/** The items of a typed list. */
export function listed(text = ""): string[] {
  const items = text.split(/[,;\n]/).map((item) => item.trim());
  return [...new Set(items.filter(Boolean))];
}

/** A typed number, or nothing if the field is empty. */
export const numeric = (text?: string) => (text?.trim() ? Number(text) : undefined);

/** A list with an item taken out if it was in, and otherwise added. */
export function toggled(items: string[], item: string): string[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

/** The option that a text names, or else the first. An address may hold anything. */
export function oneOf<Key extends string>(options: Record<Key, unknown>, text?: string): Key {
  return (text !== undefined && Object.hasOwn(options, text) ? text : Object.keys(options)[0]) as Key;
}

/** A sense's number and label, as in “2. animal” and “2.1 pet”. One that is left out of the entry has no number. */
export function numbered(sense: { number: string | null; label: string; parent: string | null }): string {
  return sense.number ? `${sense.number}${sense.parent ? "" : "."} ${sense.label}` : sense.label;
}

/** The universal parts of speech that a reader can choose among. */
export const PARTS_OF_SPEECH = { NOUN: "noun", VERB: "verb", ADJ: "adjective", ADV: "adverb", PROPN: "name" };
export const POS_NAMES: Record<string, string> = {
  ...PARTS_OF_SPEECH,
  ADP: "preposition",
  AUX: "auxiliary",
  CCONJ: "coordinating conjunction",
  SCONJ: "subordinating conjunction",
  DET: "determiner",
  INTJ: "interjection",
  NUM: "numeral",
  PART: "particle",
  PRON: "pronoun",
};

export const posName = (tag: string) => POS_NAMES[tag] ?? "other";

type Turn = Record<"since_date" | "since_lower_date" | "since_upper_date", string | null>;

/** The date of a change with its interval, or nothing if it has none. */
export function since({ since_date: date, since_lower_date: start, since_upper_date: end }: Turn): string {
  if (date === null) return "";
  return `since ${when(date)}${start === null || end === null ? "" : ` (90% interval ${between(start, end)})`}`;
}
