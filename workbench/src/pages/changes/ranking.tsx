// The worklist: trained words, ranked by how much they changed.

import type { Schemas } from "@/api/client";
import { plain } from "@/api/errors";
import { useGet } from "@/api/reads";
import type { InCorpus } from "@/pages/corpus/overview";
import { useAddress } from "@/shared/address";
import { Choice } from "@/shared/fields";
import { chance, dotted, oneOf, withDates } from "@/shared/format";
import { Filters, Submit } from "@/shared/forms";
import { Pager, Title } from "@/shared/layout";
import { Badge, Empty, Loaded } from "@/shared/messages";
import { Quotation } from "@/shared/quotations";
import { SpanFields, type Spans, useSpans } from "./spans";

type Novelty = Schemas["Novelty"];

const SHOWN = 15;
const ORDERS = { change: "Change", relevance: "Relevance (Frermann and Lapata’s score)" };
const CONTEXTS: Record<string, string> = {
  meanings: "By meanings",
  substitutes: "By substitutes",
  window: "By nearby words",
};

interface Ranked {
  spans: Spans;
  order: keyof typeof ORDERS;
}

function RankedWord({ novelty, said, spans, order }: Ranked & { novelty: Novelty; said: string[] }) {
  const { reason, q_value: falseRate, percentile } = novelty;
  const href = useAddress().word(novelty.word, {
    ...spans,
    sense: reason.sense,
    sub_senses: Boolean(reason.sense),
    years: reason.sense && spans.focus,
  });
  const figures = dotted(
    novelty[order] !== null && `${order} ${novelty[order].toFixed(2)}`,
    falseRate != null && `false-discovery rate ${chance(falseRate)} for a move of over 5 points`,
    percentile != null && `percentile ${Math.round(percentile)} among its peers`,
  );
  const warnings = novelty.warnings.filter((text) => text !== reason.summary && !said.includes(text));
  return (
    <li class="panel">
      <div class="heading">
        <h2>
          <span class="quiet">{novelty.rank}. </span>
          <a href={href}>{novelty.word}</a> {novelty.presence !== "present" && <Badge>{novelty.presence}</Badge>}
        </h2>
        <p class="quiet">{figures}</p>
      </div>
      <p>{withDates(reason.summary)}</p>
      {warnings.length > 0 && <p class="quiet">{withDates(plain(warnings.join(" ")))}</p>}
      <p class="words">{reason.words.join(", ")}</p>
      {reason.quotation && <Quotation use={reason.quotation} />}
    </li>
  );
}

/** The words of one context and reader: only their scores compare. A warning that holds for all is given once. */
function Comparable({ words, ...ranked }: Ranked & { words: Novelty[] }) {
  const { context = "", reader, warnings = [] } = words[0] ?? {};
  const shared = warnings.filter((text) => words.every((novelty) => novelty.warnings.includes(text)));
  const title = CONTEXTS[context] + (reader ? `, as the model “${reader.split("@")[0]}” reads them.` : ".");
  return (
    <>
      <p class="quiet">{withDates(plain([title, ...shared].join(" ")))}</p>
      <ol class="plain">
        {words.map((novelty) => (
          <RankedWord key={novelty.word} novelty={novelty} said={shared} {...ranked} />
        ))}
      </ol>
    </>
  );
}

export function RankingPage({ info }: InCorpus) {
  const here = useAddress();
  const spans = useSpans(info);
  const order = oneOf(ORDERS, here.query.order);
  const ranking = useGet("~/novelty", { ...here.scope, ...spans, order, cursor: here.query.cursor, limit: SHOWN });
  return (
    <>
      <Title title="Changing words">The trained words, ranked by how far their uses moved between two spans.</Title>
      <Filters shown={{ ...spans, order }}>
        <SpanFields />
        <Choice name="order" label="Rank by" options={ORDERS} />
        <Submit>Rank</Submit>
      </Filters>
      <Loaded from={ranking}>
        {(page) => (
          <>
            {page.total === 0 && (
              <Empty>
                No word is trained yet. A <a href={here.page(["surveys"], spans)}>survey</a> finds those that changed.
              </Empty>
            )}
            {[...Map.groupBy(page.items, ({ context, reader }) => `${context} ${reader}`)].map(([key, words]) => (
              <Comparable key={key} words={words} spans={spans} order={order} />
            ))}
            <Pager page={page} size={SHOWN} />
          </>
        )}
      </Loaded>
    </>
  );
}
