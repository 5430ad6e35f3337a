// What a job was for, and what came of it.

import { download, type Schemas } from "@/api/client";
import { plain } from "@/api/errors";
import { Button } from "@/shared/actions";
import { link } from "@/shared/address";
import { number, percent, plural } from "@/shared/format";
import { Commas, Disclosure, Table } from "@/shared/layout";
import { Warnings } from "@/shared/messages";
import type { Job } from "./following";

export const KINDS: Record<string, string> = {
  upload: "Upload",
  train: "Training",
  refresh: "Refresh",
  survey: "Survey",
  dater: "Training the dater",
  dates: "Dating a file",
  classifier: "Learning categories",
  fill: "Filling in categories",
  definitions: "Drafting definitions",
  reindex: "Indexing again",
};
const WORDS_IN_A_TITLE = 4;
const WORDS_IN_A_LINE = 8;

export type UploadReport = Required<Schemas["Preview"]>;

interface TrainingReport {
  models: { word: string }[];
  replaced?: string[];
  unchanged?: string[];
  skipped: { word: string; reason: string }[];
}

export function jobTitle({ kind, subject }: Job): string {
  const named = (subject?.words ?? []).slice(0, WORDS_IN_A_TITLE);
  const others = (subject?.word_count ?? 0) - named.length;
  const about = subject?.file ?? named.join(", ") + (others > 0 ? ` and ${number(others)} more` : "");
  return (KINDS[kind] ?? kind) + (about && `: ${about}`);
}

/** Whether an ended job has more to say than that all went well. */
export function needsAttention({ status, kind, result }: Job): boolean {
  const report = (result ?? {}) as Partial<TrainingReport & UploadReport>;
  const remarks = report.skipped?.length || report.rejected_count || report.warnings?.length;
  return status !== "succeeded" || kind === "dates" || Boolean(remarks);
}

/** How many words a job has trained, also while it runs. */
export const wordsDone = ({ result }: Job) => (result as Partial<TrainingReport> | null)?.models?.length ?? 0;

export function RejectedRows({ report }: { report: UploadReport }) {
  const unlisted = report.rejected_count - report.rejected.length;
  return (
    <div class="rejected">
      <Table
        headings={["#Row", "Why it is rejected"]}
        rows={report.rejected.map(({ row, reason }) => [row, plain(reason)])}
      />
      {unlisted > 0 && <p class="quiet">And {number(unlisted)} more. The file’s preview has a download of them all.</p>}
    </div>
  );
}

function Uploaded({ job }: { job: Job }) {
  const report = job.result as UploadReport;
  const isStored = job.status === "succeeded";
  return (
    <>
      {isStored && (
        <p>
          Added {plural(report.added, "document")}.
          {report.replaced > 0 && ` Replaced ${plural(report.replaced, "document")}.`}
          {report.duplicates > 0 && ` Passed over ${plural(report.duplicates, "repeated document")}.`}
          {report.rejected_count > 0 && ` Left out ${plural(report.rejected_count, "rejected row")}.`}
        </p>
      )}
      <Warnings texts={report.warnings ?? []} />
      {report.rejected_count > 0 && (
        <Disclosure summary="The rejected rows">
          <RejectedRows report={report} />
        </Disclosure>
      )}
    </>
  );
}

export function Trained({ job }: { job: Job }) {
  const { models, replaced = [], unchanged = [], skipped } = job.result as unknown as TrainingReport;
  const links = models.map(({ word }) => (
    <span key={word}>
      <a href={link(["corpora", job.corpus, "words", word])}>{word}</a>
      {replaced.includes(word) && " (replaced)"}
      {unchanged.includes(word) && " (unchanged)"}
    </span>
  ));
  const asked = job.subject?.word_count;
  if (job.kind === "survey" && !models.length && !skipped.length) return null;
  const count =
    asked && asked > models.length ? `${models.length} of ${plural(asked, "word")}` : plural(models.length, "word");
  const isShort = links.length <= WORDS_IN_A_LINE;
  const reasons = skipped.map(({ word, reason }) => <p key={word}>{`Skipped ${word}: ${plain(reason)}`}</p>);
  return (
    <>
      <p>
        {job.status === "succeeded" ? "Trained" : "Stored"} {count}
        {isShort && links.length > 0 && [": ", <Commas key="words" items={links} />]}.
        {!isShort && replaced.length > 0 && ` ${number(replaced.length)} of them replaced an earlier model.`}
        {!isShort && unchanged.length > 0 && ` ${number(unchanged.length)} came out as before.`}
      </p>
      {!isShort && (
        <Disclosure summary="The words">
          <Commas items={links} />
        </Disclosure>
      )}
      {skipped.length > 2 ? (
        <Disclosure summary={`Skipped ${plural(skipped.length, "word")}`}>{reasons}</Disclosure>
      ) : (
        reasons
      )}
    </>
  );
}

function Result({ job }: { job: Job }) {
  const page = (...parts: string[]) => link(["corpora", job.corpus, ...parts]);
  const count = (name: string) => Number(job.result?.[name]);
  switch (job.kind) {
    case "upload":
      return <Uploaded job={job} />;
    case "train":
      return <Trained job={job} />;
    case "refresh":
      return (
        <>
          {job.subject?.word_count ? <Trained job={job} /> : <p>No word’s uses had changed.</p>}
          {count("alerts") > 0 && <a href={page("alerts")}>{plural(count("alerts"), "new alert")}</a>}
        </>
      );
    case "survey":
      return (
        <>
          <a href={page("surveys", job.id)}>Open the survey</a>
          <Trained job={job} />
        </>
      );
    case "dater":
      return <a href={page("dating")}>The dater is ready.</a>;
    case "dates":
      return (
        <p>
          Dated {plural(count("dated"), "snippet")}, and left {number(count("abstained"))} without a date.{" "}
          <Button onPress={() => download("/v1/jobs/{id}/file", { id: job.id })}>Download the dates</Button>
        </p>
      );
    case "classifier": {
      const { accuracy } = (job.result as { chosen: Schemas["Trial"] }).chosen;
      return <a href={page("categories")}>The classifier is right for {percent(accuracy)} of held-out documents.</a>;
    }
    case "definitions": {
      const { drafted, skipped } = job.result as { drafted: string[]; skipped: { reason: string }[] };
      const reasons = skipped.map(({ reason }) => ` Skipped a sense: ${plain(reason)}`);
      return <p>{`Drafted ${plural(drafted.length, "definition")}.${reasons.join("")}`}</p>;
    }
    case "fill":
      return <p>Guessed the category of {plural(count("filled"), "document")}.</p>;
    default:
      return <p>Done.</p>;
  }
}

export function Outcome({ job }: { job: Job }) {
  const keepsPart = ["upload", "train", "refresh", "survey"].includes(job.kind);
  return (
    <>
      {job.status === "cancelled" && <p>Cancelled.{job.kind === "upload" && " Nothing was stored."}</p>}
      {job.error && <p>Failed. {plain(job.error)}</p>}
      {job.result && (job.status === "succeeded" || keepsPart) && <Result job={job} />}
    </>
  );
}
