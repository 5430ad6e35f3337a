// Numbers, years and lists as a reader sees them.

export interface Years {
  start: number;
  end: number;
}

export const number = (value: number) => value.toLocaleString("en");
export const plural = (count: number, noun: string) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const year = (value: number) => (value < 0 ? `${-value} BC` : String(value));
export const span = ({ start, end }: Years) => (start === end ? year(start) : `${year(start)}–${year(end)}`);
export const moment = (iso: string) => new Date(iso).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const wordList = (items: { word: string }[]) => items.map((item) => item.word).join(", ");

/** A share in whole per cent. */
export const percent = (share = 0) => `${Math.round(100 * share)}%`;

/** A rate, with a decimal where it would otherwise round to nothing. */
export const rate = (value: number) => value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 1 : 0 });

/** A p-value or a false-discovery rate, which is never quite 0. */
export const chance = (value: number) => (value < 0.001 ? "under 0.001" : value.toFixed(3));

/** A span as the API takes it. */
export const spanText = ({ start, end }: Years) => `${start}..${end}`;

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
