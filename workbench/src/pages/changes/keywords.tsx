import { useGet } from "@/api/reads";
import type { InCorpus } from "@/pages/corpus/overview";
import { useAddress } from "@/shared/address";
import { Choice } from "@/shared/fields";
import { number, oneOf, rate } from "@/shared/format";
import { Filters, Submit } from "@/shared/forms";
import { Pager, Panel, Table, Title } from "@/shared/layout";
import { Empty, Loaded } from "@/shared/messages";
import { SpanFields, useSpans } from "./spans";

const SHOWN = 50;
const KINDS = { appeared: "Those that appeared", vanished: "Those that vanished" };

export function KeywordsPage({ info }: InCorpus) {
  const here = useAddress();
  const spans = useSpans(info);
  const only = here.query.only ? oneOf(KINDS, here.query.only) : undefined;
  const keywords = useGet("~/keywords", { ...here.scope, ...spans, only, cursor: here.query.cursor, limit: SHOWN });
  const uses = (word: string, years: string, count: number) => (
    <a href={here.concordance(word, { years })}>{number(count)}</a>
  );
  return (
    <>
      <Title title="Keywords">Words by how much their frequency differs between two spans, whatever they mean.</Title>
      <Filters shown={{ ...spans, only }}>
        <SpanFields />
        <Choice name="only" label="Words" options={{ "": "Those typical of the later span", ...KINDS }} />
        <Submit>Show</Submit>
      </Filters>
      <Panel>
        <Loaded from={keywords}>
          {(page) => {
            const rows = page.items.map((item) => [
              <a key="word" href={here.word(item.word, spans)}>
                {item.word}
              </a>,
              uses(item.word, spans.reference, item.reference_count),
              uses(item.word, spans.focus, item.focus_count),
              `${rate(item.reference_per_million)} → ${rate(item.focus_per_million)}`,
              item.score.toFixed(1),
            ]);
            if (!page.total) return <Empty>There is no such word.</Empty>;
            return (
              <>
                <Table headings={["Word", "#Earlier uses", "#Later uses", "#Per million", "#Score"]} rows={rows} />
                <Pager page={page} size={SHOWN} />
              </>
            );
          }}
        </Loaded>
      </Panel>
    </>
  );
}
