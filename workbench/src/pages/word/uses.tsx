// The quotations beside a word's senses: those of a sense and period, likely earlier ones, or those like a given one.

import { download, type Schemas } from "@/api/client";
import { useGet } from "@/api/reads";
import { Downloads, TABLE_FORMATS } from "@/shared/actions";
import { useAddress } from "@/shared/address";
import { Check, Choice, Span, Text } from "@/shared/fields";
import { oneOf, PARTS_OF_SPEECH, percent, plural, posName, when } from "@/shared/format";
import { Filters, Submit } from "@/shared/forms";
import { Badge, Empty, Loaded } from "@/shared/messages";
import { NearFields, nearOf, PLAIN_ORDERS } from "./concordance";
import { Swatch } from "./senses";
import { isUnder, pinned, placeOf, selecting, senseOptions, senseTitle, type Word } from "./state";
import { SHOWN, TickedUses } from "./ticks";

const ORDERS = {
  spread: "Best to quote",
  typical: "Most typical",
  doubtful: "Most doubtful",
  instructive: "Most worth confirming",
  ...PLAIN_ORDERS,
};

/** The sense that a use is counted under, how sure that is, and the way to others like it. */
function Assignment({ word, use }: { word: Word; use: Schemas["Use"] }) {
  return (
    <>
      <span class="assigned">
        <Swatch word={word} id={use.sense} />{" "}
        {use.confirmed ? <Badge>confirmed</Badge> : percent(use.probabilities[use.sense])}
      </span>
      {use.pos && <span>{posName(use.pos)}</span>}
      <a href={selecting(useAddress(), { like: use.document, at: use.start })}>Similar uses</a>
    </>
  );
}

export function AllUses({ word }: { word: Word }) {
  const here = useAddress();
  const { sense, sub_senses, years, near, within, pos, cursor } = here.query;
  const order = oneOf(ORDERS, here.query.order);
  const chosen = { sense, sub_senses: Boolean(sub_senses), years, pos, ...nearOf(here) };
  const asked = { ...pinned(word), ...chosen, where: here.where, order, sentences: true };
  const hasBoth = placeOf(word, sense ?? "") >= 0 && word.timeline.parents.some(({ id }) => id === sense);
  const uses = useGet("~/words/{word}/uses", { ...asked, cursor, limit: SHOWN });
  const save = (format: keyof typeof TABLE_FORMATS) => download("~/words/{word}/export", { ...asked, format });
  const senses: [string, string][] = [["", "All senses"], ...senseOptions(word, { parents: true })];
  return (
    <>
      <Filters shown={{ sense, sub_senses, years, order, near, side: chosen.side, within, pos }}>
        <Choice name="sense" label="Sense" options={senses} />
        {hasBoth && <Check name="sub_senses" label="With its sub-senses" />}
        {word.timeline.senses.some((each) => each.pos) && (
          <Choice name="pos" label="Part of speech" options={{ "": "Any", ...PARTS_OF_SPEECH }} />
        )}
        <Choice name="order" label="Order" options={ORDERS} />
        <Span />
        <NearFields />
        <Submit quiet>Show</Submit>
      </Filters>
      <Loaded from={uses}>
        {(page) => (
          <>
            <div class="heading">
              <h3>{plural(page.total, "use")}</h3>
              {page.total > 0 && <Downloads label="Export these" formats={TABLE_FORMATS} save={save} />}
            </div>
            <TickedUses word={word} page={page} note={(use) => <Assignment word={word} use={use} />} />
            {page.total === 0 && <Empty>There is no such use{years && ` in ${when(years)}`}.</Empty>}
          </>
        )}
      </Loaded>
      {(uses.error || uses.data?.total === 0) && <a href={selecting(here)}>Show all uses</a>}
    </>
  );
}

export function Antedatings({ word, sense }: { word: Word; sense: string }) {
  const here = useAddress();
  const { before, cursor } = here.query;
  const asked = { ...pinned(word), where: here.where, sense, before: before ?? "", cursor, limit: SHOWN };
  const uses = useGet("~/words/{word}/senses/{sense}/antedatings", asked);
  const note = (use: Schemas["Use"]) =>
    isUnder(word, use.sense, sense) ? (
      <Assignment word={word} use={use} />
    ) : (
      <span>A candidate, now counted under “{senseTitle(word, use.sense)}”</span>
    );
  return (
    <>
      <Filters shown={{ sense, before }}>
        <Choice name="sense" label="Sense" options={senseOptions(word, { parents: true })} />
        <Text name="before" label="Before the date" size={10} required />
        <Submit quiet>Show</Submit>
      </Filters>
      <Loaded from={uses}>
        {(page) => (
          <>
            <h3>Likely uses before {when(before ?? "")}</h3>
            <p class="quiet">{plural(page.total, "use")}, the oldest first. Each is judged without its date too.</p>
            <TickedUses word={word} page={page} note={note} />
          </>
        )}
      </Loaded>
    </>
  );
}

export function SimilarUses({ word, document }: { word: Word; document: string }) {
  const here = useAddress();
  const asked = { ...pinned(word), where: here.where, document, start: Number(here.query.at ?? 0) };
  const uses = useGet("~/words/{word}/similar", { ...asked, cursor: here.query.cursor, limit: SHOWN });
  return (
    <Loaded from={uses}>
      {(page) => (
        <>
          <h3>The uses most like the one that you chose</h3>
          <TickedUses word={word} page={page} note={(use) => <Assignment word={word} use={use} />} />
        </>
      )}
    </Loaded>
  );
}
