// A quotation with its source, wherever one is shown.

import { badge, h, link, year } from "./dom.js";

export function source(corpus, use) {
  const meta = Object.fromEntries(Object.entries(use.meta ?? {}).map(([name, value]) => [name.toLowerCase(), value]));
  const url = meta.url ?? meta.sourceurl, href = link(["corpora", corpus, "documents", use.document], { start: use.start, end: use.end });
  return h(
    "p.source",
    use.author && h("span", use.author),
    h("a", { href, title: use.document }, h("cite", use.title ?? use.document)),
    meta.page != null && h("span", `p. ${meta.page}`),
    /^https?:\/\//i.test(url) && h("a", { href: url, rel: "noreferrer", target: "_blank" }, "Source ↗"),
    use.isolated && badge("isolated", "A long silence follows this early use. Check it."),
    use.redated && badge("redated", `The document's own date is ${use.date}.`),
  );
}

export function quotation(corpus, use) {
  return h(".quotation", h("b.year", year(use.year)), h("div", h("blockquote", use.left, h("mark", use.match), use.right), source(corpus, use)));
}
