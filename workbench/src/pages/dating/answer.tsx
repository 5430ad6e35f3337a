// The date of one text, with its distribution and the words that point to it.

import { downloadPosted, type Schemas } from "@/api/client";
import { plain } from "@/api/errors";
import { usePosted } from "@/api/reads";
import { Downloads } from "@/shared/actions";
import { useAddress } from "@/shared/address";
import { CHART_FORMATS, Chart } from "@/shared/chart";
import { between, duration, when } from "@/shared/format";
import { Panel, Table } from "@/shared/layout";
import { Empty, Loaded } from "@/shared/messages";
import { marked } from "@/shared/quotations";

type Clue = Schemas["Evidence"];
type Request = Schemas["DatingRequest"];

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
  const mark = (part: string, clue: Clue) => (
    <mark class={clue.shift < 0 ? "earlier" : "later"} title={pull(clue)}>
      {part}
    </mark>
  );
  return (
    <>
      <blockquote class="evidence">{marked(text, clues, mark)}</blockquote>
      <p class="quiet">
        <mark class="earlier">Pulls earlier</mark> <mark class="later">Pulls later</mark> than the middle of the corpus.
        Each word and sense below opens its quotations.
      </p>
      <Table headings={["Word", "#Pulls by", "#Favours", "Its sense here"]} rows={rows} />
    </>
  );
}

function Verdict({ request, text, dated }: { request: Request; text: string; dated: Schemas["Dated"] }) {
  const { corpus } = useAddress();
  const chart = usePosted("~/dates/chart", { corpus }, request);
  const title = (
    <span class="verdict">
      {when(dated.date ?? "")}{" "}
      <small>
        {dated.calibrated ? "80% interval" : "rough interval"} {between(dated.lower_date ?? "", dated.upper_date ?? "")}
      </small>
    </span>
  );
  const save = (format: keyof typeof CHART_FORMATS) => downloadPosted("~/dates/chart", { corpus, format }, request);
  return (
    <Panel title={title} aside={<Downloads label="Chart" formats={CHART_FORMATS} save={save} />}>
      <Loaded from={chart}>{(spec) => <Chart spec={spec} />}</Loaded>
      <Evidence text={text} clues={dated.evidence} />
    </Panel>
  );
}

export function Answer({ text, method, prior }: { text: string } & Pick<Request, "method" | "prior">) {
  const request = { snippets: [{ text }], method, prior };
  const dates = usePosted("~/dates", { corpus: useAddress().corpus }, request);
  return (
    <Loaded from={dates}>
      {({ items: [dated] }) =>
        dated && !dated.abstained ? (
          <Verdict request={request} text={text} dated={dated} />
        ) : (
          <Empty>No date. {plain(dated?.reason ?? "")}</Empty>
        )
      }
    </Loaded>
  );
}
