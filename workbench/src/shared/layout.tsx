// The parts from which pages are put together.

import type { ComponentChildren, TargetedMouseEvent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useAddress } from "./address";
import { number } from "./format";
import { reveal } from "./navigation";

interface Titled {
  title: ComponentChildren;
  /** What stands opposite the title. */
  aside?: ComponentChildren;
  children?: ComponentChildren;
}

/** The head of a page, with its lead as `children`. It also names the browser's tab. */
export function Title({ title, aside, children }: Titled & { title: string }) {
  useEffect(() => {
    document.title = `${title} · sensescan`;
  }, [title]);
  return (
    <div class="heading title">
      <div>
        <h1>{title}</h1>
        {children && <p class="lead">{children}</p>}
      </div>
      {aside}
    </div>
  );
}

export function Panel({ title, aside, children }: Partial<Titled>) {
  return (
    <section class="panel" tabIndex={-1}>
      {(title || aside) && (
        <div class="heading">
          {title && <h2>{title}</h2>}
          {aside}
        </div>
      )}
      {children}
    </section>
  );
}

/** A disclosure whose content is made, and so loaded, only once it is opened. */
export function Disclosure({ summary, children }: { summary: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children}
    </details>
  );
}

interface TableProps {
  /** A column whose heading begins with # holds numbers. */
  headings: string[];
  rows: ComponentChildren[][];
  caption?: string;
  /** Whether each row becomes a block on a narrow screen, so that no button or sentence lies beyond its edge. */
  stacks?: boolean;
}

export function Table({ headings, rows, caption, stacks }: TableProps) {
  const alignment = (column: number) => (headings[column]?.startsWith("#") ? "number" : undefined);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a table that scrolls sideways must take the arrow keys
    <div class="scroll" tabIndex={0}>
      <table class={stacks ? "stacking" : undefined}>
        {caption && <caption>{caption}</caption>}
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th key={column} scope="col" class={alignment(column)}>
                {heading.replace(/^#/, "")}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column} class={alignment(column)} data-heading={headings[column]?.replace(/^#/, "")}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface TabsProps<Key extends string> {
  label: string;
  options: Partial<Record<Key, string | false>>;
  chosen: Key;
  href: (key: Key) => string;
}

export function Tabs<Key extends string>({ label, options, chosen, href }: TabsProps<Key>) {
  const keys = (Object.keys(options) as Key[]).filter((key) => options[key]);
  return (
    <nav class="tabs" aria-label={label}>
      {keys.map((key) => (
        <a key={key} href={href(key)} aria-current={key === chosen}>
          {options[key]}
        </a>
      ))}
    </nav>
  );
}

interface PagerProps {
  page: { items: unknown[]; total: number; next: string | null };
  /** How many items a page has. */
  size: number;
  /** The option that holds the cursor, where a page has two lists. */
  option?: string;
  label?: string;
}

export function Pager({ page, size, option = "cursor", label = "Pages" }: PagerProps) {
  const here = useAddress();
  const cursor = here.query[option];
  if (!cursor && !page.next) return null;
  const first = Number(cursor) || 0;
  const href = (next: number) => here.with({ cursor: here.query.cursor, [option]: next || null });
  const toTop = (event: TargetedMouseEvent<HTMLElement>) => reveal(event.currentTarget.closest("section, main"));
  const range = page.items.length ? `${number(first + 1)}–${number(first + page.items.length)} of ` : "";
  return (
    <nav class="pager" aria-label={label}>
      {cursor && (
        <a href={href(Math.max(first - size, 0))} onClick={toTop}>
          ← Previous
        </a>
      )}
      <span>{range ? range + number(page.total) : `${number(page.total)} in all`}</span>
      {page.next && (
        <a href={href(first + size)} onClick={toTop}>
          Next →
        </a>
      )}
    </nav>
  );
}

/** A count that opens its lines, if it has any. */
export const Count = ({ count, href }: { count: number; href: string }) =>
  count ? <a href={href}>{number(count)}</a> : <>0</>;

/** Some items with commas between. */
export function Commas({ items }: { items: ComponentChildren[] }) {
  return <>{items.map((item, place) => [place > 0 && ", ", item])}</>;
}
