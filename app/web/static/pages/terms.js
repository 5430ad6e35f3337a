// Trends, and lexical change: replacements, acronyms and tacit terms.

import { corpusPath, get } from "../api.js";
import { chart, chartDownloads } from "../charts.js";
import { empty, field, form, go, h, input, later, link, number, pager, plural, select, submit, table, tabs, year } from "../dom.js";
import { quotation } from "../quotations.js";

const SHOWN = 12;
const PREPARING = "Loading. The first look at a large corpus takes a little while…";
const curves = (corpus, ...terms) => link(["corpora", corpus, "trends"], { terms: terms.join(", "), exact: "true" });

export async function trends({ corpus, query, here }) {
  const path = corpusPath(corpus), { ngram, fit, exact } = query, term = (query.terms ?? "").split(",").map((own) => own.trim()).filter(Boolean);
  const uses = (word, years) => link(["corpora", corpus, "words", word], { exact, years });
  async function curve() {
    const spec = await get(`${path}/frequency/chart`, { term, exact });
    return h("section.panel", h(".heading", h("h2", term.join(", ")), chartDownloads(`${path}/frequency/chart`, { term, exact })), chart(spec, (datum) => go(uses(datum.name, datum.years))));
  }
  async function list(direction) {
    const { items } = await get(`${path}/trends`, { direction, ngram, fit, limit: 20 });
    const row = (own) => [
      h("a", { href: here({ terms: own.term, exact: "true" }) }, own.term),
      `${number(Math.round(own.first_per_million))} → ${number(Math.round(own.last_per_million))}`,
      h("a", { href: link(["corpora", corpus, "words", own.term], { exact: "true" }) }, number(own.count)),
    ];
    return items.length ? table(["Term", "#Per million", "#Uses"], items.map(row)) : empty("None.");
  }
  return [
    h("h1", "Trends"),
    form(
      (values) => go(here({ ...values, exact: values.terms === query.terms ? exact : null })),
      field("Draw terms, with commas between", input("terms", query.terms, { size: 34 })),
      field("List", select("ngram", [["", "Words and pairs"], ["1", "Words"], ["2", "Pairs"]], ngram)),
      field("Line", select("fit", { least_squares: "Least squares", robust: "Robust" }, fit)),
      submit("Show"),
    ),
    term.length > 0 && later(curve),
    h(".columns", [["rising", "Rising"], ["falling", "Falling"]].map(([way, title]) => h("section.panel", h("h2", title), later(() => list(way), PREPARING)))),
  ];
}

// For each kind of finding: the terms to draw, its title and its figures.
const FINDINGS = {
  replacements: (own) => [[own.old, own.new], `${own.old} → ${own.new}${own.sure ? "" : "?"}`, `${own.sure ? "" : "weak evidence · "}about ${year(own.year)} · uses before and after: ${own.old_counts.before} to ${own.old_counts.after}, and ${own.new_counts.before} to ${own.new_counts.after} · score ${own.score.toFixed(2)}`],
  acronyms: (own) => [[own.expansion, own.acronym], `${own.expansion} → ${own.acronym}`, `${own.overtook == null ? "did not overtake" : `overtook in ${year(own.overtook)}`} · ${plural(own.expansion_count, "long form")}, ${plural(own.acronym_count, "short form")}`],
  tacit: (own) => [[own.term, own.implied_by[0]], `${own.term}, implied by ${own.implied_by.slice(0, 3).join(", ")}`, `about ${year(own.year)} · ${own.counts.before} uses before, ${own.counts.after} after · score ${own.score.toFixed(2)}`],
};

export async function lexical({ corpus, query, here }) {
  const { kind = "replacements", term, cursor } = query;
  function finding(own) {
    const [terms, title, figures] = FINDINGS[kind](own);
    return h("li.panel", h(".heading", h("h2", h("a", { href: curves(corpus, ...terms) }, title)), h("p.quiet", figures)), own.quotations.map((use) => quotation(corpus, use)));
  }
  async function found() {
    if (!Object.hasOwn(FINDINGS, kind)) throw new Error("There is no such list.");
    const page = await get(`${corpusPath(corpus)}/${kind}`, { term, cursor, limit: SHOWN });
    if (!page.total) return empty(term ? `Nothing was found for “${term}”.` : "Nothing stands out from chance in this corpus.");
    return [h("ol.plain", page.items.map(finding)), pager(page, cursor, SHOWN, (own) => here({ cursor: own }))];
  }
  return [
    h("h1", "Terms that gave way"),
    h("p.lead", "Candidates for an editor to check: what came to be called something else, was abbreviated, or went unsaid."),
    h(
      ".heading",
      tabs("Kind of change", { replacements: "Replacements", acronyms: "Acronyms", tacit: "Tacit terms" }, kind, (own) => here({ kind: own, cursor: null })),
      form((values) => go(here({ ...values, cursor: null })), input("term", term, { type: "search", placeholder: "One term, or all", "aria-label": "Term" }), submit("Find")),
    ),
    later(found, PREPARING),
  ];
}
