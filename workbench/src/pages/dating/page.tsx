// Dating a text or a file of them, and the dater that does it.

import { remove, type Schemas, withFile } from "@/api/client";
import { refresh, useGet } from "@/api/reads";
import { startJob, useActiveJobs } from "@/jobs/following";
import { Allowed } from "@/shared/access";
import { go, useAddress } from "@/shared/address";
import { Confirmed } from "@/shared/dialog";
import { Check, Choice, FilePicker, LongText, More, Span, Text, Whole } from "@/shared/fields";
import { duration, numeric, oneOf, percent, plural } from "@/shared/format";
import { Answered, Form, type Sent, Submit, type Values } from "@/shared/forms";
import { Panel, Table, Title } from "@/shared/layout";
import { Loaded, Warnings } from "@/shared/messages";
import { Answer } from "./answer";
import { Misdated } from "./misdated";

type Dater = Schemas["DaterInfo"];

const METHODS = { ensemble: "Ensemble", scan: "Senses alone (SCAN)", svm: "Support vector machine" };
const REPORTED: Values = {
  ...METHODS,
  constant: "The same guess for every text",
  svm_senses: "Support vector machine, on senses alone",
  ensemble_without_senses: "Ensemble, without senses",
};
const HOLDOUTS = { auto: "Authors, if five are named", author: "Authors", document: "Documents" };

function MethodFields() {
  return (
    <>
      <Choice name="method" label="Method" options={{ "": "The best", ...METHODS }} />
      <Span name="prior" label="Known to lie in" />
    </>
  );
}

function DateFile() {
  const { corpus } = useAddress();
  async function date({ method, prior, force, text_column, id_column, encoding }: Values, { file }: Sent) {
    await startJob(
      "~/dates/files",
      { corpus },
      await withFile(file, { method, prior, force, text_column, id_column, encoding }),
    );
  }
  return (
    <Panel title="Date a file of snippets">
      <p class="quiet">A table with a column of texts, or one snippet a line. The dates come back as a CSV file.</p>
      <Form onSubmit={date}>
        <FilePicker label="File of snippets" />
        <Submit>Date the file</Submit>
        <More>
          <MethodFields />
          <Check name="force" label="Guess for texts that are unlike the corpus" />
          <Text name="text_column" label="Text column" />
          <Text name="id_column" label="Id column" />
          <Text name="encoding" label="Encoding" placeholder="Found by itself" />
        </More>
      </Form>
    </Panel>
  );
}

function DaterPanel({ dater }: { dater?: Dater }) {
  const { corpus } = useAddress();
  const isTraining = useActiveJobs(corpus).some((job) => job.kind === "dater");
  function train(values: Values) {
    const paper = values.paper ? true : undefined;
    const holdout = oneOf(HOLDOUTS, values.holdout);
    return startJob("~/dater", { corpus }, { paper, top: numeric(values.top), seed: numeric(values.seed), holdout });
  }
  const rows = dater?.methods.map((report) => [
    REPORTED[report.method],
    duration(report.mean_error),
    percent(report.coverage),
    duration(report.mean_width),
  ]);
  return (
    <Panel title="The dater">
      {dater && rows ? (
        <>
          <p class="quiet">
            On {plural(dater.passages, "passage")} of {dater.holdout}s that it had not seen.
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
                consequence="The next request for a date will wait for another to be trained."
                onConfirm={() => remove("~/dater", { corpus }).then(refresh)}
              />
            )}
            <More>
              <Check name="paper" label="Also SCAN and the support vector machine" />
              <Whole name="top" label="Words for those" placeholder="500" min={1} />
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
  const { text, method, prior, force } = here.query;
  const daters = useGet("~/daters", { corpus: here.corpus });
  return (
    <>
      <Title title="Date a text">When was it written, going by the language of {here.corpus}?</Title>
      <Loaded from={daters}>
        {({ items: [dater] }) => (
          <>
            <Warnings
              texts={[
                !dater && "This corpus has no dater yet. The first text that you date will train one.",
                ...(dater?.warnings ?? []),
                dater?.out_of_date && "The corpus has changed since its dater was trained.",
              ]}
            />
            <Form
              initial={{ text, method, prior }}
              draft={`dating ${here.corpus} ${text ?? ""}`}
              onSubmit={(values) => go(here.with({ ...values, force: null }))}
            >
              <LongText name="text" label="Text" rows={4} required />
              <MethodFields />
              <Submit>Date it</Submit>
              <Answered to={{ text, method, prior }}>
                {text && (
                  <Answer
                    key={text}
                    text={text}
                    method={method ? oneOf(METHODS, method) : null}
                    prior={prior}
                    force={Boolean(force)}
                  />
                )}
              </Answered>
            </Form>
            <div class="columns">
              <DaterPanel dater={dater} />
              <Allowed>
                <DateFile />
              </Allowed>
            </div>
            {dater?.checked ? <Misdated checked={dater.checked} /> : null}
          </>
        )}
      </Loaded>
    </>
  );
}
