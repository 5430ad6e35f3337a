// The words that stand near a word or one of its senses, and the fixed phrases that it is part of.

import type { Schemas } from "@/api/client";
import { useGet } from "@/api/reads";
import { type Changes, useAddress } from "@/shared/address";
import { Check, Choice, Span, Whole } from "@/shared/fields";
import { number, oneOf, plural } from "@/shared/format";
import { Filters, Submit } from "@/shared/forms";
import { Commas, Disclosure, Pager, Panel, Table } from "@/shared/layout";
import { Badge, Empty, Loaded } from "@/shared/messages";
import { Period } from "@/shared/period";
import { FieldChoice, ValueChoice } from "@/shared/subcorpus";
import { countedOf, nearOf, SIDES } from "./concordance";
import { senseOptions, type Word } from "./state";

const SHOWN = 25;
const PHRASES_SHOWN = 15;
const RANKINGS = { difference: "The most different", strength: "The strongest" };

/** What the address asks of collocates, and the way to the quotations behind one. */
function useCollocation() {
  const here = useAddress();
  const { sense, years, function_words } = here.query;
  const { side, within } = nearOf(here);
  const target = sense ? { ...here.scope, word: here.name, sense } : countedOf(here);
  const asked = { ...target, years, side, within, function_words: Boolean(function_words) };
  const uses = (near: string, changes: Changes = {}) =>
    here.with({ view: null, list: null, before: null, like: null, forms: !sense, near, ...changes });
  return { asked, uses };
}

function ByPeriod() {
  const { asked, uses } = useCollocation();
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
          return [<Period key="years" {...period} />, number(period.uses), <Commas key="collocates" items={links} />];
        });
        return <Table headings={["Period", "#Uses", "The strongest"]} rows={rows} />;
      }}
    </Loaded>
  );
}

function Strongest() {
  const { asked, uses } = useCollocation();
  const collocates = useGet("~/words/{word}/collocates", { ...asked, cursor: useAddress().query.cursor, limit: SHOWN });
  return (
    <Loaded from={collocates}>
      {(page) => {
        const rows = page.items.map((item) => [
          item.word,
          <a key="uses" href={uses(item.word)}>
            {number(item.count)}
          </a>,
          number(item.left),
          number(item.right),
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

function SideBySide({ by, first, second }: { by: string; first: string; second: string }) {
  const { asked, uses } = useCollocation();
  const { ranking, compared } = useAddress().query;
  const groups = { by, first, second, order: oneOf(RANKINGS, ranking), cursor: compared, limit: SHOWN };
  return (
    <Loaded from={useGet("~/words/{word}/collocates/groups", { ...asked, ...groups })}>
      {(page) => {
        if (!page.total) return <Empty>No word stands near it often enough in either group.</Empty>;
        const cells = (word: string, { count, log_dice }: Schemas["InGroup"], { where }: Schemas["Group"]) => [
          count ? (
            <a key="uses" href={uses(word, { where })}>
              {number(count)}
            </a>
          ) : (
            "0"
          ),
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

function TwoGroups() {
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
      {by && first && second && <SideBySide by={by} first={first} second={second} />}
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

export function Collocates({ word }: { word?: Word }) {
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
        <Choice name="side" label="Side" options={SIDES} />
        <Whole name="within" label="Within, in words" placeholder="5" min={1} />
        <Check name="function_words" label="Also function words" />
        <Submit quiet>Show</Submit>
      </Filters>
      <div class="columns">
        <Panel title="Collocates">
          <Strongest />
          <Disclosure summary="Period by period">
            <ByPeriod />
          </Disclosure>
        </Panel>
        <Panel title="Fixed phrases, in any sense">
          <Phrases />
        </Panel>
      </div>
      <TwoGroups />
    </>
  );
}
