// Uploading a file, into a new corpus or an existing one. Nothing is made before Upload is pressed.

import { useEffect, useRef, useState } from "preact/hooks";
import { get, post, type Schemas, withFile } from "@/api/client";
import { hasStatus, ServiceError } from "@/api/errors";
import { useGet } from "@/api/reads";
import { isActive, markFirstUpload, removeIfUnused, startJob, useJob } from "@/jobs/following";
import { useRole, useService } from "@/shared/access";
import { go, link, useAddress } from "@/shared/address";
import { Check, Choice, FilePicker, LongText, More, Text } from "@/shared/fields";
import { listed, number, oneOf } from "@/shared/format";
import { Form, type Sent, Submit, useForm, type Values } from "@/shared/forms";
import { Panel, Title } from "@/shared/layout";
import { Empty } from "@/shared/messages";
import { Consents, Preview, type Previewed, preview, ReadingFields, readingOptions } from "./preview";

const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,99}$/u;
const PIPELINES = { lemmas: "Lemmas", verbatim: "Words as written", spacy: "Lemmas and parts of speech (needs spaCy)" };
const NAMES_CHECKED = 1000; // beyond these, the service itself refuses a name in use

/** The nearest thing to a text that a corpus can be called. */
function nameFrom(text: string): string {
  const dashed = text.replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, "-");
  return dashed.replace(/^[_.-]+|-+$/g, "").slice(0, 100) || "corpus";
}

function faultOfName(name: string): string | undefined {
  if (NAME.test(name)) return undefined;
  return `A name has up to 100 letters, digits, dots, hyphens or underscores, and no spaces. Try “${nameFrom(name)}”.`;
}

function variantsOf(text = ""): Record<string, string> {
  const pairs = listed(text).map((pair) => pair.split("=").map((side) => side.trim()));
  const wrong = pairs.find((pair) => pair.length !== 2 || pair.includes(""));
  if (wrong) throw new Error(`Write “${wrong.join("=")}” as a spelling, an equals sign and the standard spelling.`);
  return Object.fromEntries(pairs);
}

/** Whether an empty corpus with these jobs is all that failed uploads left, as when nobody saw them end. */
function isLeftOver({ items }: Schemas["Page_Job_"]): boolean {
  return (
    items.length > 0 && items.every(({ kind, status }) => kind === "upload" && ["failed", "cancelled"].includes(status))
  );
}

/** `made` is a corpus that an earlier try on this page has left, and that the next may take over. */
function NewCorpusFields({ made }: { made?: string }) {
  const { values, set } = useForm();
  const name = values.name?.trim() ?? "";
  const corpora = useGet("/v1/corpora", { limit: NAMES_CHECKED }).data?.items ?? [];
  const namesake = corpora.find((corpus) => corpus.name === name && name !== made);
  const jobs = useGet("/v1/jobs", { corpus: name }, { enabled: namesake?.documents === 0 }).data;
  const isTaken = namesake && (namesake.documents > 0 || (jobs && !isLeftOver(jobs)));
  const fault = name && faultOfName(name);
  return (
    <>
      <FilePicker onPick={(file) => name || set({ name: nameFrom(file.name.replace(/\..*/, "")) })} />
      <Text name="name" label="Name" required />
      <Text name="language" label="Language" size={10} required />
      {fault && <p class="warning wide">{fault}</p>}
      {isTaken && (
        <p class="warning wide">
          There is already a corpus called {name}. Choose another name, or{" "}
          <a href={link(["corpora", name, "upload"])}>add to that one</a>.
        </p>
      )}
    </>
  );
}

async function createCorpus(values: Values) {
  const name = values.name?.trim() ?? "";
  const fault = faultOfName(name);
  if (fault) throw new Error(fault);
  const pipeline = oneOf(PIPELINES, values.pipeline);
  const words = { pipeline, stop_words: listed(values.stop_words), variants: variantsOf(values.variants) };
  const create = () => post("/v1/corpora", {}, { name, language: values.language?.trim(), ...words });
  try {
    return await create();
  } catch (error) {
    if (!hasStatus(error, 409) || !isLeftOver(await get("/v1/jobs", { corpus: name }))) throw error;
    await removeIfUnused(name);
    return create();
  }
}

function Sending() {
  return <span role="status">{useForm().busy && "Sending and reading the file…"}</span>;
}

function UploadForm({ corpus }: { corpus: string }) {
  const limit = useService().max_upload_mb;
  const made = useRef<string | undefined>(undefined);
  const [previewed, setPreviewed] = useState<Previewed>();
  const [jobId, setJobId] = useState("");
  const job = useJob(jobId).data;
  const finished = job?.status === "succeeded" && job.corpus;
  useEffect(() => {
    if (finished) go(link(["corpora", finished]));
  }, [finished]);

  const reasons = [
    ...(previewed?.report.rejected.map(({ reason }) => reason) ?? []),
    ...(previewed?.report.warnings ?? []),
    JSON.stringify(job?.error ?? ""),
  ];

  async function upload(values: Values, file?: File) {
    if (jobId && (job?.id !== jobId || isActive(job))) {
      throw new Error("The upload is under way. Wait for it, or cancel it below.");
    }
    const body = await withFile(file, { ...readingOptions(values), skip_invalid: values.skip_invalid });
    if (made.current) await removeIfUnused(made.current);
    made.current = corpus ? undefined : (await createCorpus(values)).name;
    try {
      const id = await startJob("~/files", { corpus: made.current ?? corpus }, body);
      if (made.current) markFirstUpload(id);
      setJobId(id);
    } catch (error) {
      if (made.current && error instanceof ServiceError) await removeIfUnused(made.current);
      if (error instanceof ServiceError && error.problem.rejected)
        setPreviewed(await preview({ corpus, file, values }));
      throw error;
    }
  }

  async function submit(values: Values, { file, button }: Sent) {
    if (file && file.size > limit * 2 ** 20) throw new Error(`The file is over ${number(limit)} MB. Split or zip it.`);
    if (button === "upload") return upload(values, file);
    setPreviewed(undefined);
    setPreviewed(await preview({ corpus, file, values }));
  }

  return (
    <Form initial={{ language: "en", pipeline: "lemmas" }} onSubmit={submit}>
      {corpus ? <FilePicker /> : <NewCorpusFields made={made.current} />}
      <More>
        <ReadingFields />
        {!corpus && (
          <>
            <Choice name="pipeline" label="Count" options={PIPELINES} />
            <LongText name="stop_words" label="Words to leave out of contexts, with commas between" rows={1} />
            <LongText name="variants" label="Spellings, such as vpon=upon, with commas between" rows={1} />
          </>
        )}
      </More>
      {previewed && <Preview previewed={previewed} />}
      <div class="actions wide">
        <Submit quiet>Preview</Submit>
        <Submit value="upload">Upload</Submit>
        <Check name="skip_invalid" label="Leave out rejected rows" />
        <Consents reasons={reasons} />
        <Sending />
      </div>
    </Form>
  );
}

export function UploadPage() {
  const { corpus } = useAddress();
  const isAllowed = useRole(corpus ? "edit" : "admin");
  return (
    <>
      <Title title={corpus ? `Add to ${corpus}` : "New corpus"}>
        A table with a text and a date, JSON, TEI, CoNLL-U, a vertical file, a concordance, or a zip of texts with years
        in their names.
      </Title>
      {isAllowed ? (
        <Panel>
          <UploadForm corpus={corpus} />
        </Panel>
      ) : (
        <Empty>Your key does not allow this.</Empty>
      )}
    </>
  );
}
