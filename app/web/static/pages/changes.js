// The worklist: trained words, ranked by how much they changed.

import { corpusPath, get } from "../api.js";
import { badge, empty, field, form, go, h, input, later, link, pager, select, submit } from "../dom.js";
import { quotation } from "../quotations.js";

const SHOWN = 15;

function item(corpus, found, rank, order) {
  const { reason } = found, href = link(["corpora", corpus, "words", found.word], { sense: reason.sense });
  const figures = [
    found[order] != null && `${order} ${found[order].toFixed(2)}`,
    found.q_value != null && `false-discovery rate ${found.q_value.toFixed(3)}`,
    found.percentile != null && `percentile ${Math.round(found.percentile)} among its peers`,
  ];
  return h(
    "li.panel",
    h(".heading", h("h2", h("span.quiet", `${rank}. `), h("a", { href }, found.word), found.presence !== "present" && badge(found.presence)), h("p.quiet", figures.filter(Boolean).join(" · "))),
    h("p", reason.summary),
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
    return [h("ol.plain", page.items.map((own, at) => item(corpus, own, Number(cursor ?? 0) + at + 1, order))), pager(page, cursor, SHOWN, (own) => here({ cursor: own }))];
  }
  return [
    h("h1", "Changing words"),
    h("p.lead", "The trained words, ranked by how far their senses moved between two spans."),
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
