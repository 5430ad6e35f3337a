// What can go wrong with a request, and how a reader is told.

import { number } from "@/shared/format";

interface Fault {
  path: string[];
  rule: string;
  limit: number | null;
  message: string;
}

interface Problem {
  detail: string;
  fields?: Fault[];
  [extra: string]: unknown;
}

export class ServiceError extends Error {
  constructor(
    readonly status: number,
    readonly problem: Problem,
  ) {
    super(problem.detail);
  }
}

export class UnreachableError extends Error {
  constructor() {
    super("The service does not answer. Check the connection, and try again.");
  }
}

export class FileChangedError extends Error {
  constructor(name: string) {
    super(`“${name}” has changed or moved since you chose it. Choose the file again.`);
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): error is ServiceError {
  return error instanceof ServiceError && statuses.includes(error.status);
}

/** The API's names for things, with the labels that they have on screen. */
const LABELS: Record<string, string> = {
  q: "The query",
  reference: "Earlier span",
  focus: "Later span",
  prior: "Known to lie in",
  interval: "Length of a period",
  context_pos: "Parts of speech nearby",
  min_uses: "Least uses on each side",
  skip_invalid: "Leave out rejected rows",
  text_column: "Text column",
  date_column: "Date column",
  id_column: "Id column",
  token_columns: "Columns of a vertical file",
  insist: "The year is no typo",
  accept_edition_date: "Accept the date of a digital edition",
  changed_rows: "Changed rows",
  where: "Subcorpus",
  hold: "Keep the same mix of",
  source: "Uses",
  years: "Dates",
  within: "Within, in words",
};
const NAMED_IN_TEXT = /`(where|insist)`|\b[a-z]+(?:_[a-z]+)+\b|(?<=[Ss]et )[a-z]+(?= to )/g;
/** The id that a message adds to a sense's name, for programs. */
const SENSE_ID = /(?<=”|sense) \([se]\d+(?:\.\d+)?\)/g;
const ABOUT_ROUTES = /\b(GET|POST|PUT|DELETE) [/~]|\/docs\b/;

export const withoutIds = (message: string) => message.replace(SENSE_ID, "");

/** A message of the service in a reader's words: without ids or advice on routes, and with labels for field names. */
export function plain(message: string): string {
  const sentences = message.split(/(?<=\.) /).filter((sentence) => !ABOUT_ROUTES.test(sentence));
  return withoutIds(sentences.join(" ") || message)
    .replace("PUT the document to make a new revision", "correct the document on its own page")
    .replaceAll('"window"', "“Nearby words”")
    .replaceAll('"meanings"', "“Meanings”")
    .replace(NAMED_IN_TEXT, (written, quoted) => {
      const label = LABELS[quoted ?? written];
      return label ? `“${label}”` : written;
    })
    .replace(/`([^`]+)`/g, "“$1”");
}

function demand({ rule, limit, message }: Fault): string {
  const bound = number(limit ?? 0);
  const demands: Record<string, string> = {
    missing: "must be filled in",
    string_too_short: "must be filled in",
    string_too_long: `may have at most ${bound} characters`,
    string_pattern_mismatch: "has a character that is not allowed there",
    too_short: `needs at least ${bound}`,
    too_long: `may hold at most ${bound}`,
    greater_than: `must be over ${bound}`,
    greater_than_equal: `must be at least ${bound}`,
    less_than: `must be under ${bound}`,
    less_than_equal: `must be at most ${bound}`,
    int_parsing: "must be a whole number",
    int_from_float: "must be a whole number",
    int_type: "must be a whole number",
  };
  return demands[rule] ?? `is not valid: ${message.replace("Value error, ", "").replace(/\.$/, "")}`;
}

/** The field that a fault is in. Its path starts with `body` or `query`, and may name the kind of edit next. */
function fieldOf({ path }: Fault): string {
  const name = path.findLast((part) => /^[a-z_]+$/.test(part) && !["str", "int"].includes(part)) ?? "body";
  return name === "body"
    ? "The form"
    : (LABELS[name] ?? name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " "));
}

/** What went wrong, for a reader. */
export function explain(error: unknown): string {
  if (!(error instanceof ServiceError)) return error instanceof Error ? error.message : String(error);
  if (error.status === 401) return "That key is not accepted. It may be mistyped, or revoked.";
  const byField = Map.groupBy(error.problem.fields ?? [], fieldOf);
  const sentences = [...byField].flatMap(([field, [fault]]) => (fault ? `${field} ${demand(fault)}.` : []));
  return plain(sentences.join(" ") || error.message);
}
