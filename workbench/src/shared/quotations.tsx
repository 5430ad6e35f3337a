// A quotation with its source, wherever one is shown.

import type { ComponentChildren } from "preact";
import type { Schemas } from "@/api/client";
import { useAddress } from "./address";
import { when, year } from "./format";
import { Badge } from "./messages";

type Cited = Pick<Schemas["Use"], "document" | "start" | "end" | "match" | "year" | "title" | "author"> &
  Partial<Omit<Schemas["Use"], "sense">>;

const HASH = /[0-9a-f]{12}/i;

/** What a reader can call a document: its title, or its id unless that is a hash, or else its first words. */
export function documentName({ id, title, opening }: { id: string; title?: string | null; opening?: string | null }) {
  return title || (!HASH.test(id) && id) || opening || "Untitled";
}

/** The link to a use in its document. It has the words too, so that it marks no others after a correction. */
export function SourceLink({ use: { document: id, title, start, end, match } }: { use: Cited }) {
  return (
    <a href={useAddress().page(["documents", id], { start, end, match })} title={id}>
      <cite>{documentName({ id, title })}</cite>
    </a>
  );
}

/** The date under which a use counts, as finely as it is known. */
export function dateOf(use: Cited): string {
  return use.redated_to ?? (/^\d{4}-(W\d\d|Q\d|\d\d(-\d\d)?)/.exec(use.date ?? "")?.[0] || String(use.year));
}

/** The flag on a quotation whose document reads as if it were of another date. */
export function Suspect({ date }: { date?: string | null }) {
  const hint = "The dater finds that this document’s language disagrees with its date. Check the source.";
  return date ? <Badge hint={hint}>misdated? reads like {when(date)}</Badge> : null;
}

function SourceLine({ use, children }: { use: Cited; children?: ComponentChildren }) {
  const meta = Object.fromEntries(Object.entries(use.meta ?? {}).map(([name, value]) => [name.toLowerCase(), value]));
  const url = String(meta.url ?? meta.sourceurl);
  return (
    <p class="source">
      {dateOf(use) !== String(use.year) && <span>{when(dateOf(use))}</span>}
      {use.author && <span>{use.author}</span>}
      <SourceLink use={use} />
      {meta.page != null && <span>p. {String(meta.page)}</span>}
      {/^https?:\/\//i.test(url) && (
        <a href={url} rel="noreferrer" target="_blank">
          Source ↗
        </a>
      )}
      {use.isolated && <Badge hint="A long silence follows this early use. Check it.">isolated</Badge>}
      <Suspect date={use.suspect_date} />
      {use.read === false && (
        <Badge hint="The encoder read a sample of this word’s uses. This one’s sense is inferred from its words.">
          unread
        </Badge>
      )}
      {use.redated && <Badge>redated from {use.date}</Badge>}
      {children}
    </p>
  );
}

interface QuotationProps {
  use: Cited;
  /** What to quote, if not the use between its neighbours. */
  text?: ComponentChildren;
  /** What follows the source. */
  children?: ComponentChildren;
}

export function Quotation({ use, text, children }: QuotationProps) {
  return (
    <div class="quotation">
      <b class="year">{year(use.year)}</b>
      <div>
        <blockquote dir="auto">
          {text ?? (
            <>
              {use.left}
              <mark>{use.match}</mark>
              {use.right}
            </>
          )}
        </blockquote>
        <SourceLine use={use}>{children}</SourceLine>
      </div>
    </div>
  );
}

export function Quotations({ uses }: { uses: Cited[] }) {
  return (
    <ol class="uses">
      {uses.map((use, place) => (
        <li key={place}>
          <Quotation use={use} />
        </li>
      ))}
    </ol>
  );
}

/** A text with some of its spans marked. The service counts offsets in code points, not in UTF-16 units. */
export function marked<Span extends { start: number; end: number }>(
  text: string,
  spans: Span[],
  mark: (part: string, span: Span) => ComponentChildren = (part) => <mark>{part}</mark>,
): ComponentChildren[] {
  const points = Array.from(text);
  const parts: ComponentChildren[] = [];
  let done = 0;
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    if (span.start < done) continue;
    parts.push(points.slice(done, span.start).join(""), mark(points.slice(span.start, span.end).join(""), span));
    done = span.end;
  }
  return [...parts, points.slice(done).join("")];
}
