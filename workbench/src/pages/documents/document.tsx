// One document: its text, and the ways to correct or remove it.

import { get, put, remove, type Schemas } from "@/api/client";
import { hasStatus, plain } from "@/api/errors";
import { refresh, useGet } from "@/api/reads";
import { startJob } from "@/jobs/following";
import { Allowed } from "@/shared/access";
import { Button, notify } from "@/shared/actions";
import { go, useAddress } from "@/shared/address";
import { Confirmed, Dialog, openDialog } from "@/shared/dialog";
import { Check, LongText, Text } from "@/shared/fields";
import { dotted, plural } from "@/shared/format";
import type { Values } from "@/shared/forms";
import { Disclosure, Table, Title } from "@/shared/layout";
import { Loaded, Warnings } from "@/shared/messages";
import { useRevealed } from "@/shared/navigation";
import { documentName, marked } from "@/shared/quotations";

type Document = Schemas["WholeDocument"];
const LABELS = ["date", "title", "author", "genre", "category"] as const;

export function categoryOf({ category, predicted_category: guess }: Schemas["DocumentInfo"]): string | null {
  return category ?? (guess && `${guess} (guessed)`);
}

/** A document in a list. One without a title shows its first words. */
export function DocumentLink({ document }: { document: Schemas["DocumentInfo"] }) {
  const name = documentName(document);
  return (
    <>
      <a href={useAddress().page(["documents", document.id])} dir="auto">
        {name}
      </a>
      {name !== document.opening && document.opening && <span class="quiet"> {document.opening}</span>}
    </>
  );
}

function DocumentFields() {
  return (
    <>
      <Text name="date" label="Date" required />
      <Text name="title" label="Title" />
      <Text name="author" label="Author" />
      <Text name="genre" label="Genre" />
      <Text name="category" label="Category" />
      <LongText name="text" label="Text" rows={7} required />
      <Check name="insist" label="The year is no typo" />
    </>
  );
}

export function NewDocumentDialog({ corpus }: { corpus: string }) {
  async function add({ text = "", date = "", insist, ...labels }: Values) {
    try {
      await startJob("~/documents", { corpus }, { documents: [{ text, date, ...labels }], insist: Boolean(insist) });
    } catch (error) {
      const [rejection] = (hasStatus(error, 422) && (error.problem.rejected as Schemas["Rejection"][])) || [];
      throw rejection ? new Error(plain(rejection.reason)) : error; // which would speak of rows
    }
  }
  return (
    <Dialog title="A new document" action="Add" draft={`document ${corpus}`} onSubmit={add}>
      <DocumentFields />
    </Dialog>
  );
}

function CorrectionDialog({ corpus, seen }: { corpus: string; seen: Document }) {
  const fieldsOf = (document: Document): Values => ({
    ...Object.fromEntries(LABELS.map((name) => [name, document[name] ?? ""])),
    text: document.text,
  });
  const initial = fieldsOf(seen);

  /** Only what was typed is changed, in the document as it is now, so a colleague's correction stays. */
  async function correct({ insist, ...values }: Values) {
    const present = await get("~/documents/{id}", { corpus, id: seen.id });
    const typed = Object.entries(values).filter(([name, value]) => value !== initial[name]);
    if (values.text !== seen.text && present.text !== seen.text) {
      throw new Error("Somebody else has just corrected this text. Copy your changes, and reload the page.");
    }
    const fields = { ...fieldsOf(present), ...Object.fromEntries(typed) };
    const corrected = { ...fields, meta: present.meta };
    await put(
      "~/documents/{id}",
      { corpus, id: seen.id, insist: Boolean(insist) },
      corrected as Schemas["NewDocument"],
    );
    notify("Corrected. Words that were trained before go on quoting the old text until they are trained again.");
    refresh();
  }
  return (
    <Dialog title="Correct this document" action="Save" initial={initial} onSubmit={correct}>
      <DocumentFields />
    </Dialog>
  );
}

function Actions({ document }: { document: Document }) {
  const here = useAddress();
  const { corpus } = here;
  async function removeDocument() {
    await remove("~/documents/{id}", { corpus, id: document.id });
    go(here.page(["documents"]));
    notify(`Removed “${documentName(document)}”.`);
  }
  return (
    <div class="actions">
      <Button onPress={() => openDialog(<CorrectionDialog corpus={corpus} seen={document} />)}>Correct…</Button>
      <Confirmed
        label="Remove"
        question="Remove this document?"
        consequence="It leaves all counts and all trained words for good, with what editors did to its uses."
        onConfirm={removeDocument}
      />
    </div>
  );
}

function DocumentText({ document }: { document: Document }) {
  const { query } = useAddress();
  const quoted = query.end ? [{ start: Number(query.start ?? 0), end: Number(query.end) }] : [];
  const isThere = quoted.every(
    ({ start, end }) => Array.from(document.text).slice(start, end).join("") === query.match,
  );
  const mark = useRevealed<HTMLElement>(query.end ?? "", { block: "center" });
  const meta = Object.entries(document.meta).map(([name, value]) => [
    name,
    typeof value === "string" ? value : JSON.stringify(value),
  ]);
  return (
    <>
      <Title
        title={documentName(document)}
        aside={
          <Allowed>
            <Actions document={document} />
          </Allowed>
        }
      >
        {dotted(document.author, document.date, document.genre, categoryOf(document), plural(document.tokens, "word"))}
      </Title>
      <Warnings
        texts={[!isThere && "This document was corrected after the quotation was taken, so its place is not marked."]}
      />
      <Disclosure summary="Its id and other fields">
        <Table headings={["Field", "Value"]} rows={[["id", document.id], ...meta]} />
      </Disclosure>
      <div class="panel document" dir="auto">
        {marked(document.text, isThere ? quoted : [], (part) => (
          <mark ref={mark} tabIndex={-1}>
            {part}
          </mark>
        ))}
      </div>
    </>
  );
}

export function DocumentPage() {
  const { corpus, name } = useAddress();
  const document = useGet("~/documents/{id}", { corpus, id: name });
  return (
    <>
      {document.error && <Title title={name} />}
      <Loaded from={document}>{(whole) => <DocumentText document={whole} />}</Loaded>
    </>
  );
}
