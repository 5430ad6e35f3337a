// The front page, and the page of one corpus.

import { corpusPath, follow, get, post, wordPath } from "../api.js";
import { miniature } from "../charts.js";
import { button, empty, field, fill, form, go, h, input, later, link, notify, number, pager, plural, select, span, submit } from "../dom.js";

const SHOWN = 24;
const CONTEXTS = {
  auto: "Meanings, if possible",
  meanings: "Meanings",
  large: "Meanings, large encoder (English; slower)",
  window: "Nearby words (may find topics)",
  substitutes: "Substitutes (slowest)",
};

function facts(info) {
  const years = info.documents ? `, ${span({ start: info.first_year, end: info.last_year })}` : "";
  return `${plural(info.documents, "document")}, ${plural(info.tokens, "word")}${years}`;
}

function finder(corpus) {
  const list = h("datalist", { id: `words-${corpus}` });
  async function oninput({ target }) {
    const found = await get(`${corpusPath(corpus)}/words`, { prefix: target.value, limit: 8 }).catch(() => ({ items: [] }));
    fill(list, found.items.map((own) => h("option", { value: own.word }, plural(own.count, "use") + (own.trained ? ", trained" : ""))));
  }
  const box = input("word", "", { type: "search", required: true, list: list.id, placeholder: "Look up a word", "aria-label": `Look up a word in ${corpus}`, autocomplete: "off", oninput });
  return form(({ word }) => go(link(["corpora", corpus, "words", word.trim()])), box, list, submit("Look up"));
}

function tiles(corpus, words) {
  return h("ul.tiles", words.map(({ word, count }) => h("li", h(
    "a",
    { href: link(["corpora", corpus, "words", word]) },
    h("b", word),
    h("small", plural(count, "use")),
    later(async () => miniature(await get(`${wordPath(corpus, word)}/timeline`, { words: 1 })), ""),
  ))));
}

const trained = (corpus, limit, cursor) => get(`${corpusPath(corpus)}/words`, { trained: true, limit, cursor });

export async function front() {
  const { items } = await get("v1/corpora");
  const preview = async (name) => {
    const words = await trained(name, items.length > 1 ? 6 : 18);
    return [tiles(name, words.items), h("a", { href: link(["corpora", name]) }, words.total ? `All ${plural(words.total, "trained word")} →` : "Train some words →")];
  };
  return [
    h(".heading", h("h1", "How words changed their meanings"), h("a.button", { href: "#/upload" }, "New corpus")),
    h("p.lead", "Follow a word’s senses through a dated corpus. Every number opens onto its quotations."),
    items.length ? items.map((info) => h(
      "section.panel",
      h(".heading", h("div", h("h2", h("a", { href: link(["corpora", info.name]) }, info.name)), h("p.quiet", facts(info))), finder(info.name)),
      later(() => preview(info.name)),
    )) : empty("There is no corpus yet. ", h("a", { href: "#/upload" }, "Upload a file"), " to begin."),
  ];
}

// The form that trains words. With `word`, it trains just that one, `without` some of its written forms.
export function training(corpus, word, settings = {}, without = []) {
  const progress = h("div");
  async function train({ words = word, senses, interval_years, seed, context: choice }) {
    const [context, encoder] = choice === "large" ? ["meanings", "large"] : [choice, null];
    const { start_year, end_year, ...kept } = settings, same = Number(interval_years) === settings.interval_years;
    const asked = {
      ...(context === settings.context && kept),
      ...(same && start_year % settings.interval_years && { start_year }),
      words: word ? [without.length ? { word, without } : word] : words.split(",").map((own) => own.trim()).filter(Boolean),
      senses: Number(senses) || "auto", interval_years: Number(interval_years) || null, seed: Number(seed), context, encoder,
    };
    const result = await follow(await post(`${corpusPath(corpus)}/models`, asked), "Training", progress);
    const skipped = result.skipped.map((own) => `${own.word}: ${own.reason}`).join(" ");
    if (!result.models.length) throw new Error(skipped);
    notify(skipped ? `Skipped ${skipped}` : `Trained ${plural(result.models.length, "word")}.`, Boolean(skipped));
    if (progress.isConnected) go(result.models.length === 1 && link(["corpora", corpus, "words", result.models[0].word]));
  }
  const count = (name, value, more) => input(name, value, { type: "number", min: 1, placeholder: "auto", ...more });
  return form(
    train,
    !word && field("Words, with commas between", input("words", "", { required: true, size: 34 })),
    field("Senses", count("senses", Number(settings.senses) || "", { max: 50 })),
    field("Years in a period", count("interval_years", settings.interval_years)),
    field("Context", select("context", CONTEXTS, settings.encoder === "large" ? "large" : settings.context)),
    field("Seed", count("seed", settings.seed ?? 0, { min: 0 })),
    submit("Train"),
    h(".problem", progress),
  );
}

async function makeUp(corpus) {
  const { periods, gaps, reprinted, genres } = await get(`${corpusPath(corpus)}/statistics`), most = Math.max(...periods.map((own) => own.tokens), 1);
  const named = genres.filter((own) => own.genre).slice(0, 8).map((own) => `${own.genre} (${number(own.documents)})`);
  return [
    h(".bars", { role: "img", "aria-label": "Words in each period" }, periods.map((own) => h("i", { style: `height: ${(100 * own.tokens) / most}%`, title: `${span(own)}: ${plural(own.tokens, "word")}` }))),
    h("p.ends", h("span", periods[0].start), h("span", periods.at(-1).end)),
    h("p.quiet", gaps.length ? `No text in ${gaps.map(span).join(", ")}. ` : "No gaps. ", `${plural(reprinted, "reprint")}. `, named.length > 0 && `Genres: ${named.join(", ")}.`),
  ];
}

function reindexing(corpus) {
  const progress = h("div");
  async function reindex() {
    await follow(await post(`${corpusPath(corpus)}/reindex`), "Indexing", progress);
    if (progress.isConnected) go();
  }
  return h("section.warning", h("p", "Newer rules would count this corpus's words better. Its models and edits are kept."), button("Index it again", reindex), progress);
}

export async function corpusPage({ corpus, query, here }) {
  const [info, words, jobs] = await Promise.all([get(corpusPath(corpus)), trained(corpus, SHOWN, query.cursor), get("v1/jobs", { corpus, limit: 10 })]);
  const running = jobs.items.filter((job) => ["queued", "running"].includes(job.status)).map((job) => {
    const place = h("div");
    follow(job, `The job “${job.kind}”`, place).then(() => place.isConnected && go(), (error) => place.isConnected && notify(error.message, true));
    return place;
  });
  const heading = [h(".heading", h("div", h("h1", corpus), h("p.lead", facts(info))), finder(corpus)), running, info.newer_rules && reindexing(corpus)];
  if (!info.documents) return [heading, empty("This corpus is empty. ", h("a", { href: link(["corpora", corpus, "upload"]) }, "Upload a file"), ".")];
  return [
    heading,
    words.total ? tiles(corpus, words.items) : empty("No word is trained yet."),
    pager(words, query.cursor, SHOWN, (cursor) => here({ cursor })),
    h("section.panel", h("h2", "Train words"), training(corpus)),
    h("section.panel", h("h2", "Text over time"), later(() => makeUp(corpus))),
  ];
}
