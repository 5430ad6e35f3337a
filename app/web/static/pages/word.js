// A word: its senses over time, a card for each, and their quotations.

import { get, save, wordPath } from "../api.js";
import { chart, chartDownloads, colour } from "../charts.js";
import { forms, suggestions, warnings } from "../counted.js";
import { badge, button, empty, fill, go, h, later, pager, percent, plural, span, sum, table, tabs, year } from "../dom.js";
import { quotation } from "../quotations.js";
import { concordance } from "./concordance.js";
import { training } from "./corpus.js";
import { editor } from "./editor.js";

const KINDS = { stacked: "Shares", lines: "With intervals", per_million: "Per million" };
const FLAGS = { one_source: "rests on one source", one_genre: "rests on one genre", reprints: "rests on reprints" };
const EXPORTS = { csv: "CSV", xlsx: "Excel", dwug: "DWUG", tei: "TEI Lex-0" };
let opening = null; // the last selection that the page scrolled to

function onOpening(summary, load) {
  const place = h("div");
  return h("details", { ontoggle: ({ target }) => target.open && fill(place, later(load)) }, h("summary", summary), place);
}

async function untrained({ corpus, name, query, here }) {
  const without = query.without?.split("\n").filter(Boolean) ?? [];
  const page = await get(`${wordPath(corpus, name)}/concordance`, { limit: 20, cursor: query.cursor, exact: query.exact, years: query.years, without });
  const counted = [warnings(page), forms(page, (gone) => go(here({ without: gone.join("\n"), cursor: null })), without), suggestions(corpus, page)];
  if (!page.total) return [h("h1.headword", name), counted, empty(`This word does not occur in ${corpus}.`)];
  return [
    h("h1.headword", name),
    h("p.lead", plural(page.total, "use"), query.years && ` in ${query.years}`),
    counted,
    !query.exact && h("section.panel", h("h2", "Find its senses"), training(corpus, name, {}, page.left_out)),
    h("section.panel", h("h2", "Concordance"), h("ol.uses", page.items.map((use) => h("li", quotation(corpus, use)))), pager(page, query.cursor, 20, (cursor) => here({ cursor }))),
  ];
}

function attestation(corpus, { first_attestation: first, candidates }) {
  const heading = first ? "Earlier candidates, which may have another sense:" : "None of its uses is secure. These are the earliest:";
  return [first && quotation(corpus, first), candidates.length > 0 && h("p.quiet", heading), candidates.map((use) => quotation(corpus, use))];
}

function card({ corpus, query }, timeline, entry, at, open, edits) {
  const sense = timeline.senses[at], cited = entry.senses[at], uses = sum(sense.uses), words = (items) => items.map((own) => own.word).join(", ");
  async function byPeriod() {
    const { periods } = await get(`${wordPath(corpus, timeline.word)}/senses/${encodeURIComponent(sense.id)}/words`, { words: 6, edits: query.edits });
    return h("dl", periods.filter((own) => own.uses).map((own) => [h("dt", h("a", { href: open(sense.id, own) }, span(own))), h("dd", words(own.words))]));
  }
  return h(
    "article.card",
    { style: `border-top-color: ${colour(at)}`, "aria-label": sense.label },
    h("h3", h("i.swatch", { style: `background: ${colour(at)}` }, at + 1), sense.label),
    sense.parent && h("p.quiet", `A sub-sense of “${timeline.parents.find((parent) => parent.id === sense.parent).label}”`),
    timeline.follows_inventory && h("p.quiet", sense.inventory_id ? `Sense ${sense.inventory_id} of the inventory` : badge("unrecorded")),
    sense.definition && sense.definition !== sense.label && h("p.definition", sense.definition),
    !sense.definition && sense.suggestion && h("p.definition", h("span.quiet", "WordNet suggests: "), sense.suggestion.definition),
    h("p.words", words(sense.words)),
    timeline.context === "substitutes" && h("p.quiet", `Near: ${words(sense.context_words)}`),
    h(
      "p.quiet",
      h("a", { href: open(sense.id) }, plural(uses, "use")),
      ` · ${percent(uses / sum(timeline.periods.map((own) => own.uses)))}`,
      cited.first_attestation ? ` · first secure use in ${year(sense.first_year)}` : " · no secure use",
      ` · stability ${sense.stability.toFixed(2)} `,
      sense.first_is_isolated && badge("first use is isolated"),
      sense.flags.map((flag) => badge(FLAGS[flag])),
    ),
    onOpening("Its first attestation", () => attestation(corpus, cited)),
    onOpening("Its words, period by period", byPeriod),
    edits && h(".actions", button("Rename", () => edits.name(sense, cited.name)), timeline.senses.length > 1 && [button("Merge", () => edits.merge(sense)), button("Reject", () => edits.reject(sense))]),
  );
}

function counts(timeline, open) {
  const cell = (sense, period, at) => period.uses
    ? [h("a", { href: open(sense.id, period) }, sense.uses[at]), h("small", ` ${percent(sense.share[at])} (${percent(sense.lower[at])}–${percent(sense.upper[at])})`)]
    : "–";
  const rows = timeline.periods.map((period, at) => [span(period), ...timeline.senses.map((sense) => cell(sense, period, at))]);
  return h("details", h("summary", "As a table: uses, share and 90% interval"), table(["Years", ...timeline.senses.map((own, at) => `#${at + 1}. ${own.label}`)], rows));
}

async function changes(path) {
  const { items } = await get(`${path}/edits`);
  return table(["#Version", "Edit", "Editor", "When"], items.map((own) => [own.version, own.undone ? h("s", own.summary) : own.summary, own.editor, new Date(own.created_at).toLocaleString()]));
}

async function difference(path) {
  const diff = await get(`${path}/diff`);
  return [
    h("p", `${plural(diff.moved_uses, "use")} moved to another sense. ${diff.added_uses} are new, and ${diff.removed_uses} are gone.`),
    table(["Sense", "Status", "#Before", "#After", "#Overlap"], diff.senses.map((own) => [own.label, own.status, own.uses_before, own.uses_after, percent(own.overlap)])),
  ];
}

export async function word(view) {
  const { corpus, name, query, here } = view, path = wordPath(corpus, name), kind = query.chart ?? "stacked", shown = { edits: query.edits };
  const models = query.exact || query.forms ? [] : (await get(`${path}/models`)).items.filter((own) => own.role === "word");
  if (!models.length) return untrained(view);
  const timeline = await get(`${path}/timeline`, shown);
  const state = { model: timeline.model, version: timeline.version }; // so that all parts of the page show the same
  const [entry, spec] = await Promise.all([get(`${path}/entry`, { quotations: 0, ...state }), get(`${path}/chart`, { kind, ...state })]);
  const edits = query.edits !== "false" && editor(corpus, timeline), { settings } = models[0];
  const open = (sense, period, order) => here({ sense, years: period && `${period.start}..${period.end}`, order, cursor: null, before: null });
  const uses = await concordance(view, timeline, edits).catch((error) => h("section.panel", empty(error.message, " ", h("a", { href: open() }, "Show all uses"))));
  const selection = [query.sense, query.years, query.cursor].join("");
  uses.toggleAttribute("data-opened", Boolean(selection) && selection !== opening && !document.activeElement.closest(".concordance form"));
  opening = selection;
  const caveat = !timeline.warnings.some((text) => text.includes(timeline.caveat)) && timeline.caveat;
  const notes = [caveat, ...timeline.warnings, timeline.out_of_date && "The corpus has changed since this model was trained."].filter(Boolean);
  return [
    h(
      ".heading",
      h("div", h("h1.headword", timeline.word), h("p.lead", `${plural(timeline.senses.length, "sense")} in ${plural(sum(timeline.periods.map((own) => own.uses)), "use")}, in periods of ${plural(settings.interval_years, "year")}`)),
      h(
        ".actions",
        edits && timeline.version > 0 && button("Undo", () => edits.make({ action: "undo" }, "Undone."), { id: "undo" }),
        (timeline.version > 0 || !edits) && h("a.button", { href: here({ edits: edits ? "false" : null, sense: null }) }, edits ? "Show without edits" : "Show with edits"),
      ),
    ),
    forms(timeline),
    later(async () => suggestions(corpus, await get(`${path}/concordance`, { limit: 1 })), ""),
    notes.map((text) => h("p.warning", text)),
    entry.review.length > 0 && h(
      "section.warning",
      h("h2", "Retraining left edits to review"),
      entry.review.map((own) => [h("p", own.detail), own.quotation && quotation(corpus, own.quotation)]),
      button("Mark as reviewed", () => edits.make({ action: "review" }, "Reviewed.")),
    ),
    h(
      "section.panel",
      h(".heading", tabs("Kind of chart", KINDS, kind, (own) => here({ chart: own })), chartDownloads(`${path}/chart`, { kind, ...shown })),
      chart(spec, (datum) => go(open(datum.sense, { start: datum.start, end: datum.stop - 1 }))),
      counts(timeline, open),
    ),
    h(".cards", timeline.senses.map((_, at) => card(view, timeline, entry, at, open, edits))),
    uses,
    h(
      "section.panel",
      h(".heading", h("h2", "The model"), h(".downloads", "Export:", Object.entries(EXPORTS).map(([format, text]) => button(text, () => save(`${path}/export`, { format, ...shown }))))),
      h("p.quiet", "Retraining keeps your edits, and the senses keep their names."),
      training(corpus, timeline.word, settings),
      h("p.quiet", h("a", { href: here({ forms: "true", cursor: null }) }, "Choose its written forms"), " to retrain without some."),
      models.length > 1 && onOpening("What the last retraining changed", () => difference(path)),
      timeline.version > 0 && onOpening("History of edits", () => changes(path)),
    ),
  ];
}
