// The worklist: trained words, ranked by how much they changed.

import { corpusPath, get } from "../api.js";
import { badge, empty, field, form, go, h, input, later, link, pager, select, submit } from "../dom.js";
import { quotation } from "../quotations.js";

const SHOWN = 15;
const SECTIONS = { meanings: "By meanings", substitutes: "By substitutes", window: "By nearby words" };

// Scores compare only within one context and reader, so each has a list of its own.
function sections(corpus, items, order) {
  const groups = Map.groupBy(items, (found) => `${found.context} ${found.reader}`);
  return [...groups.values()].map((group) => section(corpus, group, order));
}

// A warning that holds for every word of the list is given once, above it.
function section(corpus, group, order) {
  const [{ context, reader, warnings }] = group;
  const shared = warnings.filter((text) => group.every((found) => found.warnings.includes(text)));
  const title = SECTIONS[context] + (reader ? ` (${reader.split("@")[0]})` : "");
  return [
    h("p.quiet", [`${title}.`, ...shared].join(" ")),
    h("ol.plain", group.map((found) => item(corpus, found, order, shared))),
  ];
}

function item(corpus, found, order, alreadySaid) {
  const { reason } = found, href = link(["corpora", corpus, "words", found.word], { sense: reason.sense });
  const figures = [
    found[order] != null && `${order} ${found[order].toFixed(2)}`,
    found.q_value != null && `false-discovery rate ${found.q_value.toFixed(3)}`,
    found.percentile != null && `percentile ${Math.round(found.percentile)} among its peers`,
  ];
  return h(
    "li.panel",
    h(".heading", h("h2", h("span.quiet", `${found.rank}. `), h("a", { href }, found.word), found.presence !== "present" && badge(found.presence)), h("p.quiet", figures.filter(Boolean).join(" · "))),
    h("p", reason.summary),
    found.warnings.filter((text) => text !== reason.summary && !alreadySaid.includes(text)).map((text) => h("p.quiet", text)),
    h("p.words", reason.words.join(", ")),
    reason.quotation && quotation(corpus, reason.quotation),
  );
}

export async function changes({ corpus, query, here }) {
  const { first_year: first, last_year: last } = await get(corpusPath(corpus)), third = Math.floor((last - first) / 3);
  const { reference = `${first}..${first + third}`, focus = `${last - third}..${last}`, order = "change", cursor } = query;
  async function ranked() {
    const page = first == null ? { total: 0 } : await get(`${corpusPath(corpus)}/novelty`, { reference, focus, order, cursor, limit: SHOWN });
    if (!page.total) return empty("No word is trained yet. ", h("a", { href: link(["corpora", corpus]) }, "Train some"), " to rank them.");
    return [sections(corpus, page.items, order), pager(page, cursor, SHOWN, (own) => here({ cursor: own }))];
  }
  return [
    h("h1", "Changing words"),
    h("p.lead", "The trained words, ranked by how unlike their uses are in two spans."),
    first != null && form(
      (values) => go(here({ ...values, cursor: null })),
      field("Earlier years", input("reference", reference, { required: true, size: 12 })),
      field("Later years", input("focus", focus, { required: true, size: 12 })),
      field("Rank by", select("order", { change: "Change", relevance: "Relevance (the paper’s score)" }, order)),
      submit("Rank"),
    ),
    later(ranked),
  ];
}
