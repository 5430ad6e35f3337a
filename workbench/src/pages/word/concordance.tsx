// A term's uses as they are counted in the text, with no model.

import type { Schemas } from "@/api/client";
import { useGet } from "@/api/reads";
import { startJob } from "@/jobs/following";
import { type Settings, TrainingForm } from "@/pages/corpus/training";
import { Allowed } from "@/shared/access";
import { type Address, go, useAddress } from "@/shared/address";
import { CountedApart, WrittenForms } from "@/shared/counted";
import { Check, Choice, Span, Text, Whole } from "@/shared/fields";
import { numeric, oneOf, PARTS_OF_SPEECH, POS_NAMES, plural, when } from "@/shared/format";
import { Filters, Submit, useForm, type Values } from "@/shared/forms";
import { Pager, Panel } from "@/shared/layout";
import { Empty, Loaded, Warnings } from "@/shared/messages";
import { Quotations } from "@/shared/quotations";
import { pinned, type Word } from "./state";

const SHOWN = 20;
export const PLAIN_ORDERS = {
  earliest: "Earliest",
  latest: "Latest",
  random: "Random",
  left: "By the words before",
  right: "By the words after",
};
const SIDES = { both: "Either", left: "Before it", right: "After it" };

/** The forms of a term that count, by the option `exact` of an address. */
export const FORMS = { "": "All its forms", true: "This form and its plural", written: "This form only" };

/** Which uses of the page's term the address counts. */
export function countedOf(here: Address) {
  const exact = oneOf(FORMS, here.query.exact);
  const word = exact === "written" ? `"${here.name}"` : here.name;
  return { ...here.scope, word, exact: exact === "true", pos: here.query.pos, without: here.all("without") };
}

/** The same or, if the address names a sense, that sense's uses in the model and version that the page shows. */
export function sampledOf(here: Address, word?: Word) {
  const { sense } = here.query;
  return word && sense ? { ...pinned(word), where: here.where, sense } : countedOf(here);
}

/** What the address asks of a term's forms, in words. */
export function narrowings(here: Address): string[] {
  const { exact, pos } = here.query;
  const without = here.all("without");
  return [
    exact && `in ${FORMS[oneOf(FORMS, exact)].toLowerCase()}`,
    pos && `as ${POS_NAMES[pos.toUpperCase()] ?? pos}`,
    without.length > 0 && `without ${without.join(", ")}`,
  ].filter((part): part is string => Boolean(part));
}

export function ReachFields() {
  return (
    <>
      <Choice name="side" label="Side" options={SIDES} />
      <Whole name="within" label="Within, in words" placeholder="5" min={1} />
    </>
  );
}

/** A word that must stand near. While there is one, so are the fields that say how near. */
export function NearFields() {
  return (
    <>
      <Text name="near" label="Near the word" size={10} />
      {useForm().values.near && <ReachFields />}
    </>
  );
}

export function nearOf({ query }: Address) {
  return { near: query.near, side: oneOf(SIDES, query.side), within: numeric(query.within) };
}

/** Why there is no use. Only a search that nothing narrows can say that the word does not occur. */
function Absence() {
  const here = useAddress();
  const { years, near } = here.query;
  const limits = [...narrowings(here), years && `in ${when(years)}`, near && `near “${near}”`];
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
  function request(settings: Settings, { all_forms, only_pos }: Values) {
    const pos = shownPos || only_pos || undefined;
    const word = pos ? typed : counted.term; // the page of “making” counts “make”, so that is what it trains
    const without = all_forms ? [] : counted.left_out;
    return { ...settings, words: [!pos && !counted.left_out.length ? word : { word, pos, without }] };
  }
  async function train(settings: Settings, values: Values) {
    await startJob("~/models", { corpus }, request(settings, values));
    const { reference, focus, view, by, years } = here.query;
    if (!shownPos && !values.only_pos)
      go(here.word(counted.term, { reference, focus, ...(by && { view, by, years }) }));
  }
  return (
    <Panel title={earlier ? "Train it again on these forms" : "Find its senses"}>
      <TrainingForm earlier={earlier} onTrain={train} request={request}>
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
          <WrittenForms
            counted={exact === "written" ? { ...page, left_out: counted.without } : page}
            without={counted.without}
            onChoose={(without) => go(here.with({ without }))}
          />
          <CountedApart counted={page} />
          <Allowed>{page.total > 0 && !exact && <Training counted={page} earlier={earlier} />}</Allowed>
        </>
      )}
      <Panel title={page ? plural(page.total, "use") + (years ? ` in ${when(years)}` : "") : "Concordance"}>
        <Filters
          shown={{ years, order, near, side: nearOf(here).side, within, pos, exact }}
          also={{ forms: Boolean(earlier) }}
        >
          <Choice name="order" label="Order" options={PLAIN_ORDERS} />
          <Span />
          <NearFields />
          <Choice name="exact" label="Forms" options={FORMS} />
          <Choice name="pos" label="Part of speech" options={{ "": "Any", ...POS_NAMES }} />
          <Submit quiet>Show</Submit>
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
