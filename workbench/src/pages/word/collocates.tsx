// The words that stand near a word or one of its senses, and the fixed phrases that it is part of.

import type { Schemas } from "@/api/client";
import { useGet } from "@/api/reads";
import { type Changes, useAddress } from "@/shared/address";
import { Check, Choice, Span } from "@/shared/fields";
import { number, oneOf, plural } from "@/shared/format";
import { Filters, Submit } from "@/shared/forms";
import { Commas, Count, Disclosure, Pager, Panel, Table } from "@/shared/layout";
import { Badge, Empty, Loaded } from "@/shared/messages";
import { Period } from "@/shared/period";
import { FieldChoice, ValueChoice } from "@/shared/subcorpus";
import { countedOf, nearOf, ReachFields, sampledOf } from "./concordance";
import { selecting, senseOptions, type Word } from "./state";

const SHOWN = 25;
const PHRASES_SHOWN = 15;
const RANKINGS = { difference: "The most different", strength: "The strongest" };

type OfWord = { word?: Word };

/** What the address asks of collocates, and the way to the quotations behind one. */
function useCollocation(word?: Word) {
  const here = useAddress();
  const { sense, years, function_words } = here.query;
  const { side, within } = nearOf(here);
  const target = sampledOf(here, word);
  const asked = { ...target, years, side, within, function_words: Boolean(function_words) };
  const uses = (near: string | null, changes: Changes = {}) =>
    selecting(here, { sense, years, side, within, pos: here.query.pos, forms: !sense, near, ...changes });
  return { asked, uses };
}

function ByPeriod({ word: trained }: OfWord) {
  const { asked, uses } = useCollocation(trained);
  return (
    <Loaded
      from={useGet("~/words/{word}/collocates/periods", { ...asked, limit: 1000 })}
      warnings={(page) => page.warnings}
    >
      {({ items }) => {
        const rows = items.map((period) => {
          const links = period.collocates.map(({ word }) => (
            <a key={word} href={uses(word, { years: period.label })}>
              {word}
            </a>
          ));
          const all = <Count key="uses" count={period.uses} href={uses(null, { years: period.label })} />;
          return [<Period key="years" {...period} />, all, <Commas key="collocates" items={links} />];
        });
        return <Table headings={["Period", "#Uses", "The strongest"]} rows={rows} />;
      }}
    </Loaded>
  );
}

function Strongest({ word }: OfWord) {
  const { asked, uses } = useCollocation(word);
  const collocates = useGet("~/words/{word}/collocates", { ...asked, cursor: useAddress().query.cursor, limit: SHOWN });
  return (
    <Loaded from={collocates}>
      {(page) => {
        const rows = page.items.map((item) => [
          item.word,
          <Count key="uses" count={item.count} href={uses(item.word)} />,
          <Count key="left" count={item.left} href={uses(item.word, { side: "left" })} />,
          <Count key="right" count={item.right} href={uses(item.word, { side: "right" })} />,
          item.log_dice.toFixed(1),
        ]);
        if (!page.total) return <Empty>No word stands near it often enough.</Empty>;
        return (
          <>
            <p class="quiet">In {plural(page.uses, "use")}.</p>
            <Table headings={["Word", "#Uses", "#Before", "#After", "#logDice"]} rows={rows} />
            <Pager page={page} size={SHOWN} />
          </>
        );
      }}
    </Loaded>
  );
}

function SideBySide({ word: trained, by, first, second }: OfWord & { by: string; first: string; second: string }) {
  const { asked, uses } = useCollocation(trained);
  const { ranking, compared } = useAddress().query;
  const groups = { by, first, second, order: oneOf(RANKINGS, ranking), cursor: compared, limit: SHOWN };
  return (
    <Loaded from={useGet("~/words/{word}/collocates/groups", { ...asked, ...groups })}>
      {(page) => {
        if (!page.total) return <Empty>No word stands near it often enough in either group.</Empty>;
        const cells = (word: string, { count, log_dice }: Schemas["InGroup"], { where }: Schemas["Group"]) => [
          <Count key="uses" count={count} href={uses(word, { where })} />,
          log_dice?.toFixed(1),
        ];
        const rows = page.items.map((item) => [
          item.word,
          ...cells(item.word, item.first, page.first),
          ...cells(item.word, item.second, page.second),
          Math.abs(item.keyness) >= 0.05 &&
            `${(item.keyness > 0 ? page.first : page.second).value} (${Math.abs(item.keyness).toFixed(1)})`,
        ]);
        const headings = [page.first, page.second].flatMap(({ value }) => [`#Uses in ${value}`, "#logDice"]);
        return (
          <>
            <p class="quiet">
              Of {plural(page.first.uses, "use")} in {page.first.value}, and {number(page.second.uses)} in{" "}
              {page.second.value}. Choose dates in which both have text.
            </p>
            <Table headings={["Word", ...headings, "More usual in (G²)"]} rows={rows} />
            <Pager page={page} size={SHOWN} option="compared" label="Pages of the comparison" />
          </>
        );
      }}
    </Loaded>
  );
}

function TwoGroups({ word }: OfWord) {
  const { by, first, second, ranking } = useAddress().query;
  return (
    <Panel title="Two groups side by side">
      <Filters shown={{ by }} also={{ first: null, second: null, compared: null }}>
        <FieldChoice name="by" label="Group the documents by" />
      </Filters>
      {by && (
        <Filters shown={{ by, first, second, ranking: oneOf(RANKINGS, ranking) }} also={{ compared: null }}>
          <ValueChoice name="first" label="One group" of="by" />
          <ValueChoice name="second" label="The other" of="by" />
          <Choice name="ranking" label="Listed first" options={RANKINGS} />
        </Filters>
      )}
      {by && first && second && <SideBySide word={word} by={by} first={first} second={second} />}
    </Panel>
  );
}

function Phrases() {
  const here = useAddress();
  const { years } = here.query;
  return (
    <Loaded from={useGet("~/words/{word}/phrases", { ...countedOf(here), years, limit: PHRASES_SHOWN })}>
      {({ items }) => {
        const rows = items.map((item) => [
          [
            <a key="phrase" href={here.word(item.term)}>
              {item.phrase}
            </a>,
            item.trained && <Badge key="trained">trained</Badge>,
          ],
          <a key="uses" href={here.concordance(item.term, { years })}>
            {number(item.count)}
          </a>,
          number(item.documents),
        ]);
        return rows.length ? <Table headings={["Phrase", "#Uses", "#Documents"]} rows={rows} /> : <Empty>None.</Empty>;
      }}
    </Loaded>
  );
}

export function Collocates({ word }: OfWord) {
  const here = useAddress();
  const { sense, years, within, function_words } = here.query;
  return (
    <>
      <Filters shown={{ sense, years, side: nearOf(here).side, within, function_words }} also={{ compared: null }}>
        {word && (
          <Choice
            name="sense"
            label="Sense"
            options={[["", "All uses in the text"], ...senseOptions(word, { parents: true })]}
          />
        )}
        <Span />
        <ReachFields />
        <Check name="function_words" label="Also function words" />
        <Submit quiet>Show</Submit>
      </Filters>
      <div class="columns">
        <Panel title="Collocates">
          <Strongest word={word} />
          <Disclosure summary="Period by period">
            <ByPeriod word={word} />
          </Disclosure>
        </Panel>
        <Panel title="Fixed phrases, in any sense">
          <Phrases />
        </Panel>
      </div>
      <TwoGroups word={word} />
    </>
  );
}
