// Search, and the text of one document.

import { corpusPath, get } from "../api.js";
import { forms, warnings } from "../counted.js";
import { badge, empty, field, form, go, h, input, later, marked, pager, plural, select, submit, year } from "../dom.js";
import { source } from "../quotations.js";

const SHOWN = 20;
const STANDINGS = { seminal: "likely seminal", review: "likely a late review" };

function matches(corpus, items) {
  return h("ol.uses", items.map((own) => {
    const { start, text, highlights } = own.passage, [from, to] = highlights[0] ?? [0, 0];
    const cited = source(corpus, { ...own, start: start + from, end: start + to });
    if (own.standing) cited.append(badge(STANDINGS[own.standing]));
    return h("li", h(".quotation", h("b.year", year(own.year)), h("div", h("blockquote", "… ", marked(text, highlights), " …"), cited)), h("span.assigned", { title: "Score" }, own.score.toFixed(1)));
  }));
}

export async function search({ corpus, query, here }) {
  const { q, weighting, years, cursor, group } = query;
  async function results() {
    const page = await get(`${corpusPath(corpus)}/search`, { q, weighting, years, cursor, group, limit: SHOWN });
    const heading = (own) => h("h2", `${own.heading[0].toUpperCase()}${own.heading.slice(1)}: ${own.terms.join(", ")}`, h("small", `${plural(own.total, "document")} since ${year(own.since)}`));
    return [
      warnings(page),
      page.terms.map((term) => forms(term)),
      page.groups.map((own) => h("section.panel", heading(own), matches(corpus, own.items.slice(0, 3)))),
      page.total ? h("section.panel", h("h2", plural(page.total, "document")), matches(corpus, page.items), pager(page, cursor, SHOWN, (own) => here({ cursor: own }))) : empty("No document matches."),
    ];
  }
  return [
    h("h1", "Search"),
    form(
      (values) => go(here({ group: null, ...values, cursor: null })),
      field("Words, or a “phrase”", input("q", q, { type: "search", required: true, size: 34 })),
      field("Years", input("years", years, { placeholder: "1900..1919", size: 11 })),
      field("Weighting", select("weighting", { ttw: "Rare in its own time", tfidf: "TF-IDF", bm25: "BM25" }, weighting)),
      h("label.check", input("group", "true", { type: "checkbox", checked: Boolean(group) }), "Also what it is called now"),
      submit("Search"),
    ),
    q ? later(results) : empty("Time-aware weighting lifts the documents that used a term when few others did."),
  ];
}

export async function documentPage({ corpus, name, query }) {
  const found = await get(`${corpusPath(corpus)}/documents/${encodeURIComponent(name)}`);
  const mark = (part) => h("mark", { "data-opened": true, tabindex: -1 }, part);
  return [
    h("h1", found.title ?? found.id),
    h("p.lead", [found.author, found.date, found.genre, plural(found.tokens, "word")].filter(Boolean).join(" · ")),
    h("section.panel.document", marked(found.text, query.end ? [[Number(query.start ?? 0), Number(query.end)]] : [], mark)),
  ];
}
