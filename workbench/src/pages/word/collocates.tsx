// The words that stand near a word or one of its senses, and the fixed phrases that it is part of.

import { useGet } from "@/api/reads";
import { type Changes, useAddress } from "@/shared/address";
import { Check, Choice, Span, Whole } from "@/shared/fields";
import { number, plural } from "@/shared/format";
import { Filters, Submit } from "@/shared/forms";
import { Commas, Disclosure, Pager, Panel, Table } from "@/shared/layout";
import { Badge, Empty, Loaded } from "@/shared/messages";
import { Period } from "@/shared/period";
import { countedOf, nearOf, SIDES } from "./concordance";
import { senseOptions, type Word } from "./state";

const SHOWN = 25;
const PHRASES_SHOWN = 15;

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
      <Filters shown={{ sense, years, side: nearOf(here).side, within, function_words }}>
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
    </>
  );
}
