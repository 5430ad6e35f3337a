// The words that could stand in the place of a word or one of its senses, in two spans side by side.

import { useGet } from "@/api/reads";
import { useSpans } from "@/pages/changes/spans";
import type { InCorpus } from "@/pages/corpus/overview";
import { useAddress } from "@/shared/address";
import { Choice, Span } from "@/shared/fields";
import { number, plural, when } from "@/shared/format";
import { Filters, Submit } from "@/shared/forms";
import { Disclosure, Panel } from "@/shared/layout";
import { Empty, Loaded } from "@/shared/messages";
import { Quotations } from "@/shared/quotations";
import { sampledOf } from "./concordance";
import { senseOptions, type Word } from "./state";

const SHOWN = 12;

function InSpan({ word, years }: { word?: Word; years: string }) {
  const target = sampledOf(useAddress(), word);
  return (
    <Panel title={when(years)}>
      <Loaded from={useGet("~/words/{word}/neighbours", { ...target, years, limit: SHOWN })} waiting="Reading…">
        {({ items, uses, sampled }) => {
          if (!uses) return <Empty>It has no use in these dates.</Empty>;
          return (
            <>
              <p class="quiet">
                From {sampled < uses && `${number(sampled)} of `}
                {plural(uses, "use")}. A word that is the best in all of them scores 1.
              </p>
              {items.map(({ word, score, quotations }) => (
                <Disclosure key={word} summary={`${word} (${score.toFixed(2)})`}>
                  <Quotations uses={quotations} />
                </Disclosure>
              ))}
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}

export function Neighbours({ word, info }: InCorpus & { word?: Word }) {
  const { sense } = useAddress().query;
  const { reference, focus } = useSpans(info);
  return (
    <>
      <Filters shown={{ sense, reference, focus }}>
        {word && <Choice name="sense" label="Sense" options={[["", "All uses in the text"], ...senseOptions(word)]} />}
        <Span name="reference" label="Then" required />
        <Span name="focus" label="Now" required />
        <Submit quiet>Show</Submit>
      </Filters>
      <div class="columns">
        <InSpan word={word} years={reference} />
        <InSpan word={word} years={focus} />
      </div>
    </>
  );
}
