// Dating a text, with the distribution and the evidence.

import { corpusPath, follow, get, post } from "../api.js";
import { chart, chartDownloads } from "../charts.js";
import { button, empty, field, form, go, h, input, later, marked, percent, select, span, submit, table, year } from "../dom.js";

const METHODS = { "": "The best", ensemble: "Ensemble", scan: "Senses alone (SCAN)", svm: "Support vector machine" };
const pull = (clue) => `${clue.shift < 0 ? "−" : "+"}${Math.abs(clue.shift).toFixed(0)} years`;

async function answer(path, { text, method, prior }) {
  const asked = { snippets: [{ text }], method: method || null, prior: prior || null }, [found] = (await post(`${path}/dates`, asked)).items;
  if (found.abstained) return empty(`No date. ${found.reason}`);
  const mark = (part, clue) => h(clue.shift < 0 ? "mark.earlier" : "mark.later", { title: pull(clue) }, part);
  return h(
    "section.panel",
    h(".heading", h("h2.verdict", year(found.year), h("small", `80% interval ${span({ start: found.lower, end: found.upper })}`)), chartDownloads(`${path}/dates/chart`, {}, asked)),
    chart(await post(`${path}/dates/chart`, asked)),
    h("blockquote.evidence", marked(text, found.evidence.map((clue) => [clue.start, clue.end, clue]), mark)),
    h("p.quiet", h("mark.earlier", "Pulls earlier"), " ", h("mark.later", "Pulls later"), " than the middle of the corpus."),
    table(["Word", "#Pulls by", "#Favours", "Its sense here"], found.evidence.map((clue) => [h("b", clue.word), pull(clue), year(clue.year), clue.label])),
  );
}

function report(dater) {
  return h(
    "details",
    h("summary", `How well it does on ${dater.passages.toLocaleString("en")} held-out passages`),
    table(["Method", "#Mean error, years", "#Interval holds"], dater.methods.map((own) => [own.method.replaceAll("_", " "), own.mean_error.toFixed(1), percent(own.coverage)])),
  );
}

export async function dating({ corpus, query, here }) {
  const path = corpusPath(corpus), progress = h("div");
  const [dater] = (await get(`${path}/daters`)).items;
  async function train() {
    await follow(await post(`${path}/dater`, {}), "Training the dater", progress);
    if (progress.isConnected) go();
  }
  return [
    h("h1", "Date a text"),
    h("p.lead", `When was it written, going by the language of ${corpus}?`),
    (!dater || dater.out_of_date) && h("p.warning", dater ? "The corpus has changed since its dater was trained. " : "This corpus has no dater yet, so dates are rough. ", button("Train the dater", train)),
    progress,
    form(
      (values) => go(here(values)),
      h("label.field.wide", h("span", "Text"), h("textarea", { name: "text", rows: 4, required: true, maxlength: 10000 }, query.text)),
      field("Method", select("method", METHODS, query.method)),
      field("Known to lie in", input("prior", query.prior, { placeholder: "1800..1899", size: 12 })),
      submit("Date it"),
    ),
    query.text && later(() => answer(path, query)),
    dater && report(dater),
  ];
}
