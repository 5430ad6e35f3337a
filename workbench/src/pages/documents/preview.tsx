// How a file is read: the options, and the preview that they give.

import { downloadPosted, post, withFile } from "@/api/client";
import { RejectedRows, type UploadReport } from "@/jobs/outcome";
import { Button } from "@/shared/actions";
import { Check, Choice, Text } from "@/shared/fields";
import { between, number, plural } from "@/shared/format";
import { useForm, type Values } from "@/shared/forms";
import { Table } from "@/shared/layout";
import { Warnings } from "@/shared/messages";

const FORMATS = {
  "": "Found by itself",
  csv: "CSV",
  tsv: "TSV",
  xlsx: "Excel",
  parquet: "Parquet",
  arrow: "Arrow or Feather",
  stata: "Stata",
  json: "JSON",
  jsonl: "JSON lines",
  tei: "TEI",
  conllu: "CoNLL-U",
  vertical: "Vertical",
  antconc: "AntConc concordance",
  scan: "SCAN snippets",
  text: "Plain text",
};
const OPTIONS = {
  text_column: "Text column",
  date_column: "Date column",
  id_column: "Id column",
  title_column: "Title column",
  author_column: "Author column",
  genre_column: "Genre column",
  category_column: "Category column",
  date: "One date for the whole file",
  encoding: "Encoding",
  token_columns: "Columns of a vertical file",
  word: "Word of a concordance",
};
const CONSENTS = { insist: "The year is no typo", accept_edition_date: "Accept the date of a digital edition" };
const CHANGED_ROWS = { "": "Choose…", replace: "Replace the stored documents", add: "Add them as well" };
const READ_WHOLE_BYTES = 64 << 20; // of a larger file, only the start is previewed
const ROWS_SHOWN = 6;
const CHARACTERS_SHOWN = 200;

export interface Previewed {
  report: UploadReport;
  /** The corpus that the file is for. It is empty for a new one. */
  corpus: string;
  file?: File;
  values: Values;
}

export function readingOptions(values: Values): Values {
  const names = ["format", "changed_rows", ...Object.keys(OPTIONS), ...Object.keys(CONSENTS)];
  return Object.fromEntries(names.map((name) => [name, values[name] || undefined]));
}

export function ReadingFields() {
  return (
    <>
      <Choice name="format" label="Format" options={FORMATS} />
      {Object.entries(OPTIONS).map(([name, label]) => (
        <Text key={name} name={name} label={label} />
      ))}
    </>
  );
}

/** A field for each option that would let in some rejected rows. Once used, it stays. */
export function Consents({ reasons }: { reasons: string[] }) {
  const { values } = useForm();
  return (
    <>
      {Object.entries(CONSENTS)
        .filter(([name]) => name in values || reasons.some((reason) => reason.includes(name)))
        .map(([name, label]) => (
          <Check key={name} name={name} label={label} />
        ))}
      {("changed_rows" in values || reasons.some((reason) => reason.includes("changed_rows"))) && (
        <Choice name="changed_rows" label="Changed rows" options={CHANGED_ROWS} />
      )}
    </>
  );
}

function bodyOf({ corpus, file, values }: Omit<Previewed, "report">, more: Values = {}): Promise<FormData> {
  return withFile(file, { ...readingOptions(values), ...more, language: corpus ? undefined : values.language });
}

export async function preview(asked: Omit<Previewed, "report">): Promise<Previewed> {
  const { corpus, file } = asked;
  const body = await bodyOf(asked, { whole: String(file !== undefined && file.size < READ_WHOLE_BYTES) });
  const report = await (corpus ? post("~/files/preview", { corpus }, body) : post("/v1/files/preview", {}, body));
  return { ...asked, report: report as UploadReport };
}

async function downloadRejections(previewed: Previewed) {
  const { corpus } = previewed;
  const body = await bodyOf(previewed);
  await (corpus
    ? downloadPosted("~/files/rejections", { corpus }, body)
    : downloadPosted("/v1/files/rejections", {}, body));
}

export function Preview({ previewed }: { previewed: Previewed }) {
  const fingerprint = (values: Values) => JSON.stringify([values.file, values.language, readingOptions(values)]);
  if (fingerprint(useForm().values) !== fingerprint(previewed.values)) {
    return (
      <p class="quiet wide">The file or its options have changed since the preview. Upload goes by the new ones.</p>
    );
  }
  const { report } = previewed;
  const { first_date: start, last_date: end } = report;
  const fields = Object.entries(report.columns).map(([name, column]) => `${name} from “${column}”`);
  const rows = report.documents
    .slice(0, ROWS_SHOWN)
    .map((row) => [row.date, row.author, row.genre, row.text.slice(0, CHARACTERS_SHOWN)]);
  return (
    <section class="wide">
      <h2>How the file is read</h2>
      <p role="status">
        {!report.complete && "In its first part: "}
        {plural(report.added, "new document")}
        {start !== null && end !== null && `, ${between(start, end)}`}. {number(report.duplicates)} repeated,{" "}
        {report.replaced > 0 && `${number(report.replaced)} replaced, `}
        {number(report.rejected_count)} rejected.
      </p>
      <p class="quiet">
        Format: {[...Object.keys(report.formats), ...Object.keys(report.encodings)].join(", ")}.{" "}
        {fields.length > 0 && `Fields: ${fields.join(", ")}.`}
      </p>
      <Warnings texts={report.warnings} />
      <Table headings={["Date", "Author", "Genre", "Text"]} rows={rows} />
      {report.rejected_count > 0 && (
        <div class="warning">
          <p>Mend these rows, or tick “Leave out rejected rows” to upload the others.</p>
          <RejectedRows report={report} />
        </div>
      )}
      {(report.rejected_count > 0 || !report.complete) && (
        <Button onPress={() => downloadRejections(previewed)}>Download all rejected rows</Button>
      )}
    </section>
  );
}
