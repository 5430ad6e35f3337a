// Uploading, with a preview of how the file is read.

import { corpusPath, follow, get, post } from "../api.js";
import { warnings } from "../counted.js";
import { button, failure, field, fill, form, go, h, input, link, notify, plural, span, submit, table } from "../dom.js";

const OPTIONS = { text_column: "Text column", date_column: "Date column", date: "One date for the whole file", encoding: "Encoding", token_columns: "Columns of a vertical file" };

function reading(found) {
  const years = found.first_year == null ? "" : `, ${span({ start: found.first_year, end: found.last_year })}`;
  const fields = Object.entries(found.columns).map(([name, column]) => `${name} from “${column}”`);
  return [
    h("h2", "How the file is read"),
    h("p", `${found.complete ? "" : "In its first part: "}${plural(found.added, "new document")}${years}. ${found.duplicates} repeated, ${found.rejected_count} rejected.`),
    h("p.quiet", `Format: ${[...Object.keys(found.formats), ...Object.keys(found.encodings)].join(", ")}. `, fields.length > 0 && `Fields: ${fields.join(", ")}.`),
    warnings(found),
    found.rejected.slice(0, 5).map((own) => failure({ message: `Row ${own.row}: ${own.reason}` })),
    table(["Date", "Author", "Genre", "Text"], found.documents.slice(0, 6).map((own) => [own.date, own.author, own.genre, own.text.slice(0, 200)])),
  ];
}

export async function upload({ corpus }) {
  const known = (await get("v1/corpora", { limit: 1000 })).items.map((own) => own.name), result = h("div");

  async function preview({ name = corpus, language, ...options }) {
    fill(result);
    if (!known.includes(name)) known.push((await post("v1/corpora", { name, language })).name);
    const body = new FormData(), progress = h("div");
    for (const [option, value] of Object.entries(options)) if (value) body.append(option, value);
    const found = await post(`${corpusPath(name)}/files/preview`, body);
    async function add() {
      body.set("skip_invalid", found.rejected_count > 0);
      fill(progress, h("p.loading", "Sending the file…"));
      const job = await post(`${corpusPath(name)}/files`, body).finally(() => fill(progress));
      const report = await follow(job, "Indexing", progress);
      notify(`Added ${plural(report.added, "document")}.`);
      if (progress.isConnected) go(link(["corpora", name]));
    }
    const label = found.rejected_count ? "Upload, leaving out the rejected rows" : "Upload";
    fill(result, h("section.panel", reading(found), h(".actions", button(label, add, { class: "primary", disabled: !found.added })), progress));
  }

  return [
    h("h1", corpus ? `Add to ${corpus}` : "New corpus"),
    h("p.lead", "A table with a text and a date, JSON, TEI, CoNLL-U, a vertical file, a concordance, or a zip of texts with years in their names."),
    h("section.panel", form(
      preview,
      !corpus && [field("Name", input("name", "", { required: true, title: "Letters, digits and hyphens" })), field("Language", input("language", "en", { size: 10 }))],
      field("File", input("file", null, { type: "file", required: true, onchange: () => fill(result) })),
      submit("Preview"),
      h("details", h("summary", "Options"), h(".actions", Object.entries(OPTIONS).map(([name, label]) => field(label, input(name, ""))))),
    )),
    result,
  ];
}
