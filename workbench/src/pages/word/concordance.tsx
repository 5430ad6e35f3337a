// A term's uses as they are counted in the text, with no model.

import type { Schemas } from "@/api/client";
import { useGet } from "@/api/reads";
import { startJob } from "@/jobs/following";
import { type Settings, TrainingForm } from "@/pages/corpus/training";
import { Allowed } from "@/shared/access";
import { type Address, go, useAddress } from "@/shared/address";
import { CountedApart, WrittenForms } from "@/shared/counted";
import { Check, Choice, More, Span, Text, Whole } from "@/shared/fields";
import { numeric, oneOf, PARTS_OF_SPEECH, plural } from "@/shared/format";
import { Filters, Submit, type Values } from "@/shared/forms";
import { Pager, Panel } from "@/shared/layout";
import { Empty, Loaded, Warnings } from "@/shared/messages";
import { Quotations } from "@/shared/quotations";

const SHOWN = 20;
export const PLAIN_ORDERS = {
  earliest: "Earliest",
  latest: "Latest",
  random: "Random",
  left: "By the words before",
  right: "By the words after",
};
export const SIDES = { both: "Either", left: "Before it", right: "After it" };

/** Which uses of the page's term the address counts. */
export function countedOf(here: Address) {
  const { exact, pos } = here.query;
  return { ...here.scope, word: here.name, exact: Boolean(exact), pos, without: here.all("without") };
}

export function nearOf({ query }: Address) {
  return { near: query.near, side: oneOf(SIDES, query.side), within: numeric(query.within) };
}

/** Why there is no use. Only a search that nothing narrows can say that the word does not occur. */
function Absence() {
  const here = useAddress();
  const { years, near, pos, exact } = here.query;
  const limits = [exact && "in this form", years && `in ${years}`, near && `near “${near}”`, pos && `as ${pos}`];
  const narrowed = [...limits, here.where.length > 0 && "in this subcorpus"].filter(Boolean);
  if (!narrowed.length) return <Empty>This word does not occur in {here.corpus}.</Empty>;
  return (
    <Empty>
      It has no uses {narrowed.join(", ")}. <a href={here.concordance(here.name, { where: null })}>Show all its uses</a>
    </Empty>
  );
}

function Training({ counted, earlier }: { counted: Schemas["Concordance"]; earlier?: Settings }) {
  const here = useAddress();
  const { corpus, word: typed, pos: shownPos } = countedOf(here);
  async function train(settings: Settings, { all_forms, only_pos }: Values) {
    const pos = shownPos || only_pos || undefined;
    const word = pos ? typed : counted.term; // the page of “making” counts “make”, so that is what it trains
    const without = all_forms ? [] : counted.left_out;
    const isPlain = !pos && !counted.left_out.length;
    await startJob("~/models", { corpus }, { ...settings, words: [isPlain ? word : { word, pos, without }] });
    if (!pos) go(here.word(word, { reference: here.query.reference, focus: here.query.focus }));
  }
  return (
    <Panel title={earlier ? "Train it again on these forms" : "Find its senses"}>
      <TrainingForm earlier={earlier} onTrain={train}>
        {!shownPos && (
          <Choice name="only_pos" label="Only as" options={{ "": "Any part of speech", ...PARTS_OF_SPEECH }} />
        )}
        {earlier && counted.left_out.length > 0 && <Check name="all_forms" label="Take all its forms again" />}
      </TrainingForm>
    </Panel>
  );
}

/** `earlier` are the settings of the term's model, if it has one. */
export function Concordance({ earlier }: { earlier?: Settings }) {
  const here = useAddress();
  const { years, near, within, pos, exact, cursor } = here.query;
  const order = oneOf(PLAIN_ORDERS, here.query.order);
  const counted = countedOf(here);
  const uses = useGet("~/words/{word}/concordance", {
    ...counted,
    ...nearOf(here),
    years,
    order,
    cursor,
    limit: SHOWN,
  });
  const page = uses.error ? undefined : uses.data;
  return (
    <>
      {page && (
        <>
          <Warnings texts={page.warnings} />
          <WrittenForms counted={page} without={counted.without} onChoose={(without) => go(here.with({ without }))} />
          <CountedApart counted={page} />
          <Allowed>{page.total > 0 && !exact && <Training counted={page} earlier={earlier} />}</Allowed>
        </>
      )}
      <Panel title={page ? plural(page.total, "use") + (years ? ` in ${years}` : "") : "Concordance"}>
        <Filters
          shown={{ years, order, near, side: nearOf(here).side, within, pos, exact }}
          also={{ forms: Boolean(earlier) }}
        >
          <Choice name="order" label="Order" options={PLAIN_ORDERS} />
          <Span />
          <Text name="near" label="Near the word" size={10} />
          <Check name="exact" label="This form only" />
          <Submit quiet>Show</Submit>
          <More>
            <Choice name="side" label="Side" options={SIDES} />
            <Whole name="within" label="Within, in words" placeholder="5" min={1} />
            <Text name="pos" label="Part of speech" placeholder="NOUN" size={8} />
          </More>
        </Filters>
        <Loaded from={uses}>
          {(shown) => (
            <>
              {shown.total ? <Quotations uses={shown.items} /> : <Absence />}
              <Pager page={shown} size={SHOWN} />
            </>
          )}
        </Loaded>
      </Panel>
    </>
  );
}
