// The date of one text, with its distribution and the words that point to it.

import { useEffect } from "preact/hooks";
import { downloadPosted, type Schemas } from "@/api/client";
import { hasStatus, plain } from "@/api/errors";
import { refresh, usePosted } from "@/api/reads";
import { isActive, useJob } from "@/jobs/following";
import { Downloads } from "@/shared/actions";
import { useAddress } from "@/shared/address";
import { CHART_FORMATS, Chart } from "@/shared/chart";
import { between, duration, number, percent, when } from "@/shared/format";
import { Panel, Table } from "@/shared/layout";
import { Empty, Loaded, Warnings } from "@/shared/messages";
import { marked } from "@/shared/quotations";

type Clue = Schemas["Evidence"];
type Dated = Schemas["Dated"];
type Request = Schemas["DatingRequest"];

const OPENING = 60; // characters of a section

export const interval = (date: Schemas["TextDate"]) => between(date.lower_date ?? "", date.upper_date ?? "");
const pull = ({ shift }: Clue) => `${shift < 0 ? "−" : "+"}${duration(Math.abs(shift))}`;

function Evidence({ text, clues }: { text: string; clues: Clue[] }) {
  const here = useAddress();
  const quotations = (clue: Clue) => here.concordance(clue.word, { where: null });
  const rows = clues.map((clue) => [
    <a key="word" href={quotations(clue)}>
      {clue.word}
    </a>,
    pull(clue),
    when(clue.date),
    clue.model && (
      <a href={here.word(clue.word, { where: null, model: clue.model, sense: clue.sense })}>{clue.label}</a>
    ),
  ]);
  const hasSenses = clues.some((clue) => clue.model);
  const headings = ["Word", "#Pulls by", "#Favours", ...(hasSenses ? ["Its sense here"] : [])];
  const mark = (part: string, clue: Clue) => (
    <mark class={clue.shift < 0 ? "earlier" : "later"} title={pull(clue)}>
      {part}
    </mark>
  );
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text scrolls, and must take the arrow keys */}
      <blockquote class="evidence" tabIndex={0} dir="auto">
        {marked(text, clues, mark)}
      </blockquote>
      <p class="quiet">
        <mark class="earlier">Pulls earlier</mark> <mark class="later">Pulls later</mark> than the middle of the corpus.
        Each word below opens its quotations.
      </p>
      <Table headings={headings} rows={rows.map((row) => row.slice(0, headings.length))} />
    </>
  );
}

function Likeness({ dated: { familiarity } }: { dated: Dated }) {
  return familiarity === null ? null : (
    <p class="quiet">{percent(familiarity)} of the corpus’s own passages are as unusual as this text, or more so.</p>
  );
}

/** The dates along a long text, in which a later insertion shows. */
function Sections({ text, sections }: { text: string; sections: Dated["sections"] }) {
  const characters = Array.from(text);
  const rows = sections.map((section) => [
    `${characters.slice(section.start, section.start + OPENING).join("")}…`,
    `${number(section.start + 1)}–${number(section.end)}`,
    section.date ? when(section.date) : <span title={plain(section.reason ?? "")}>no date</span>,
    section.date && interval(section),
  ]);
  return (
    <Panel title="Along the text">
      <Table headings={["Section", "#Characters", "#Date", "#80% interval"]} rows={rows} />
    </Panel>
  );
}

/** The wait for the training that a request has begun. The request is then made again. */
function Training({ id }: { id: string }) {
  const { data: job } = useJob(id);
  const hasSucceeded = job?.status === "succeeded";
  useEffect(() => {
    if (hasSucceeded) refresh();
  }, [hasSucceeded]);
  if (job && !hasSucceeded && !isActive(job))
    return <Empty>No date. {plain(job.error ?? "The dater’s training was cancelled.")}</Empty>;
  return (
    <p class="loading" role="status">
      The dater is being trained. The date will appear here when that is done.
    </p>
  );
}

function Verdict({ request, text, dated }: { request: Request; text: string; dated: Dated }) {
  const { corpus } = useAddress();
  const chart = usePosted("~/dates/chart", { corpus }, request);
  const title = (
    <span class="verdict">
      {when(dated.date ?? "")} <small>80% interval {interval(dated)}</small>
    </span>
  );
  const save = (format: keyof typeof CHART_FORMATS) => downloadPosted("~/dates/chart", { corpus, format }, request);
  return (
    <Panel title={title} aside={<Downloads label="Chart" formats={CHART_FORMATS} save={save} />}>
      <Warnings texts={dated.warnings} />
      <Likeness dated={dated} />
      <Loaded from={chart}>{(spec) => <Chart spec={spec} />}</Loaded>
      <Evidence text={text} clues={dated.evidence} />
    </Panel>
  );
}

export function Answer({ text, ...options }: { text: string } & Pick<Request, "method" | "prior" | "force">) {
  const here = useAddress();
  const request = { snippets: [{ text }], ...options };
  const dates = usePosted("~/dates", { corpus: here.corpus }, request);
  if (hasStatus(dates.error, 409) && dates.error.problem.job) return <Training id={String(dates.error.problem.job)} />;
  return (
    <Loaded from={dates}>
      {({ items: [dated] }) =>
        dated && (
          <>
            {dated.abstained ? (
              <Empty>
                No date. {plain(dated.reason ?? "")}{" "}
                {dated.later !== null && <a href={here.with({ force: "true" })}>Guess anyway</a>}
              </Empty>
            ) : (
              <Verdict request={request} text={text} dated={dated} />
            )}
            {dated.sections.length > 0 && <Sections text={text} sections={dated.sections} />}
          </>
        )
      }
    </Loaded>
  );
}
