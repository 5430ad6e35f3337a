// Dating a text or a file of them, and the dater that does it.

import { remove, type Schemas, withFile } from "@/api/client";
import { refresh, useGet } from "@/api/reads";
import { startJob, useActiveJobs } from "@/jobs/following";
import { Allowed } from "@/shared/access";
import { go, useAddress } from "@/shared/address";
import { Confirmed } from "@/shared/dialog";
import { Choice, FilePicker, LongText, More, Span, Text, Whole } from "@/shared/fields";
import { duration, number, numeric, oneOf, percent, plural } from "@/shared/format";
import { Form, type Sent, Submit, useForm, type Values } from "@/shared/forms";
import { Panel, Table, Title } from "@/shared/layout";
import { Loaded, Warnings } from "@/shared/messages";
import { Answer } from "./answer";

type Dater = Schemas["DaterInfo"];

const CHARACTERS_READ = 10_000;
const METHODS = { ensemble: "Ensemble", scan: "Senses alone (SCAN)", svm: "Support vector machine" };
const HOLDOUTS = { auto: "Authors, if five are named", author: "Authors", document: "Documents" };

function MethodFields({ dater }: { dater?: Dater }) {
  return (
    <>
      {dater && <Choice name="method" label="Method" options={{ "": "The best", ...METHODS }} />}
      <Span name="prior" label="Known to lie in" />
    </>
  );
}

function LengthWarning() {
  const { length } = Array.from(useForm().values.text ?? "");
  return length > CHARACTERS_READ ? (
    <p class="warning wide" role="status">
      This text has {number(length)} characters. Only the first {number(CHARACTERS_READ)} are read.
    </p>
  ) : null;
}

function DateFile({ dater }: { dater?: Dater }) {
  const { corpus } = useAddress();
  async function date({ method, prior, text_column, id_column, encoding }: Values, { file }: Sent) {
    await startJob(
      "~/dates/files",
      { corpus },
      await withFile(file, { method, prior, text_column, id_column, encoding }),
    );
  }
  return (
    <Panel title="Date a file of snippets">
      <p class="quiet">A table with a column of texts, or one snippet a line. The dates come back as a CSV file.</p>
      <Form onSubmit={date}>
        <FilePicker label="File of snippets" />
        <Submit>Date the file</Submit>
        <More>
          <MethodFields dater={dater} />
          <Text name="text_column" label="Text column" />
          <Text name="id_column" label="Id column" />
          <Text name="encoding" label="Encoding" placeholder="utf-8" />
        </More>
      </Form>
    </Panel>
  );
}

function DaterPanel({ dater }: { dater?: Dater }) {
  const { corpus } = useAddress();
  const isTraining = useActiveJobs(corpus).some((job) => job.kind === "dater");
  function train(values: Values) {
    const settings = { top: numeric(values.top), seed: numeric(values.seed), holdout: oneOf(HOLDOUTS, values.holdout) };
    return startJob("~/dater", { corpus }, settings);
  }
  const rows = dater?.methods.map((report) => [
    (METHODS as Values)[report.method] ?? report.method.replaceAll("_", " "),
    duration(report.mean_error),
    percent(report.coverage),
    duration(report.mean_width),
  ]);
  return (
    <Panel title="The dater">
      {dater && rows ? (
        <>
          <p class="quiet">
            On {plural(dater.passages, "passage")} of {dater.holdout}s that it had not seen. The best method is{" "}
            {METHODS[dater.best].toLowerCase()}.
          </p>
          <Table headings={["Method", "#Mean error", "#80% interval holds", "#Its width"]} rows={rows} />
        </>
      ) : (
        <p class="quiet">A dater learns from the whole corpus, and measures its own error.</p>
      )}
      {isTraining && <p>A dater is being trained now.</p>}
      {!isTraining && (
        <Allowed>
          <Form initial={{ holdout: "auto" }} onSubmit={train}>
            <Submit>Train the dater</Submit>
            {dater && (
              <Confirmed
                label="Delete the dater"
                question="Delete the dater?"
                consequence="Dates will be rough until another is trained."
                onConfirm={() => remove("~/dater", { corpus }).then(refresh)}
              />
            )}
            <More>
              <Whole name="top" label="Words" placeholder="500" min={1} />
              <Choice name="holdout" label="Held out" options={HOLDOUTS} />
              <Whole name="seed" label="Seed" placeholder="0" min={0} />
            </More>
          </Form>
        </Allowed>
      )}
    </Panel>
  );
}

export function DatingPage() {
  const here = useAddress();
  const { text, method, prior } = here.query;
  const daters = useGet("~/daters", { corpus: here.corpus });
  return (
    <>
      <Title title="Date a text">When was it written, going by the language of {here.corpus}?</Title>
      <Loaded from={daters}>
        {({ items: [dater] }) => (
          <>
            <Warnings
              texts={[
                !dater && "This corpus has no dater yet. Dates go by its trained words alone, and are rough.",
                dater?.out_of_date && "The corpus has changed since its dater was trained.",
              ]}
            />
            <Form
              initial={{ text, method, prior }}
              draft={`dating ${here.corpus}`}
              onSubmit={(values) => go(here.with(values))}
            >
              <LongText name="text" label="Text" rows={4} required />
              <LengthWarning />
              <MethodFields dater={dater} />
              <Submit>Date it</Submit>
            </Form>
            {text && (
              <Answer key={text} text={text} method={dater && method ? oneOf(METHODS, method) : null} prior={prior} />
            )}
            <div class="columns">
              <DaterPanel dater={dater} />
              <Allowed>
                <DateFile dater={dater} />
              </Allowed>
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}
