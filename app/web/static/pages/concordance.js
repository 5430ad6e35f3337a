// The uses behind a sense and a period. This is where single quotations are edited.

import { get, wordPath } from "../api.js";
import { colour } from "../charts.js";
import { badge, button, empty, field, form, go, h, input, pager, percent, plural, select } from "../dom.js";
import { quotation } from "../quotations.js";

const SHOWN = 20;
const ORDERS = { spread: "A good spread", typical: "Most typical", doubtful: "Most doubtful", earliest: "Earliest", latest: "Latest", random: "Random" };

export async function concordance({ corpus, query, here }, timeline, edits) {
  const path = wordPath(corpus, timeline.word), { years, order = "spread", cursor, before } = query;
  const sense = timeline.senses.find((own) => own.id === query.sense), common = { limit: SHOWN, cursor, model: timeline.model, version: timeline.version };
  const page = await (sense && before
    ? get(`${path}/senses/${encodeURIComponent(sense.id)}/antedatings`, { before, ...common })
    : get(`${path}/uses`, { sense: sense?.id, years, order, sentences: true, ...common }));
  const boxes = page.items.map((use) => h("input", { type: "checkbox", "aria-label": `Select the use of ${use.year} in ${use.document}`, onchange: update }));
  const chosen = () => page.items.filter((_, at) => boxes[at].checked).map(({ document, start }) => ({ document, start }));
  const tools = edits ? [
    sense && button("Confirm", () => edits.make({ action: "move", uses: chosen(), sense: sense.id }, "Confirmed.")),
    button("Move…", () => edits.move(chosen())),
    button("Split off…", () => edits.split(chosen())),
    button("Redate…", () => edits.redate(chosen())),
    button("Exclude", () => edits.make({ action: "exclude", uses: chosen() }, "Excluded.")),
  ].filter(Boolean) : [];
  const count = h("span.quiet");

  function update() {
    count.textContent = chosen().length ? `${chosen().length} selected` : "Select uses to edit them";
    for (const tool of tools) tool.disabled = !chosen().length;
  }

  function row(use, at) {
    const place = timeline.senses.findIndex((own) => own.id === use.sense);
    const certainty = use.confirmed ? badge("confirmed") : percent(use.probabilities[use.sense]);
    const label = h("span.assigned", { title: timeline.senses[place].label }, h("i.swatch", { style: `background: ${colour(place)}` }, place + 1), certainty);
    return h("li", edits && boxes[at], quotation(corpus, use), label);
  }

  update();
  const change = { onchange: ({ target }) => target.form.requestSubmit() };
  const senses = [["", "All senses"], ...timeline.senses.map((own, at) => [own.id, `${at + 1}. ${own.label}`])];
  return h(
    "section.panel.concordance",
    { tabindex: -1, "aria-label": "Quotations" },
    h("h2", before && sense ? `Likely uses before ${before}` : "Quotations", h("small", plural(page.total, "use"))),
    form(
      (values) => go(here({ before: null, ...values, cursor: null })),
      field("Sense", select("sense", senses, sense?.id, { id: "sense", ...change })),
      field("Years", input("years", years, { id: "years", placeholder: "1900..1919", size: 11 })),
      field("Order", select("order", ORDERS, order, { id: "order", ...change })),
      sense && field("Antedate: before", input("before", before, { id: "before", type: "number" })),
      h("button", "Show"),
    ),
    edits && page.total > 0 && h(".toolbar", tools, count),
    page.total ? h("ol.uses", page.items.map(row)) : empty("There is no such use."),
    pager(page, cursor, SHOWN, (own) => here({ cursor: own })),
  );
}
