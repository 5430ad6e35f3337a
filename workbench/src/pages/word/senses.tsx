// The cards of a word's senses, and of what its editors have left out.

import type { Schemas } from "@/api/client";
import { useGet } from "@/api/reads";
import { useAddress } from "@/shared/address";
import { colour } from "@/shared/chart";
import { dotted, number, percent, plural, posName, when, wordList } from "@/shared/format";
import { Disclosure } from "@/shared/layout";
import { Badge, Loaded } from "@/shared/messages";
import { Period } from "@/shared/period";
import { dateOf, Quotation } from "@/shared/quotations";
import { Definition, DraftButton } from "./definitions";
import {
  DivideButton,
  MergeButton,
  PlaceButton,
  PutBackButton,
  RejectButton,
  RenameButton,
  RestoreButton,
} from "./sense-edits";
import { listedSense, pinned, placeOf, type Sense, selecting, senseTitle, type Word } from "./state";

export const FLAGS = {
  one_source: "rests on one source",
  one_genre: "rests on one genre",
  reprints: "rests on reprints",
};
const WORDS_IN_A_PERIOD = 6;

export function Swatch({ word, id }: { word: Word; id: string }) {
  const place = placeOf(word, id);
  return place < 0 ? null : (
    <i class="swatch" style={{ borderColor: colour(place) }} title={senseTitle(word, id)}>
      {word.timeline.senses[place]?.number}
    </i>
  );
}

function Attestation({ cited }: { cited: Schemas["EntrySense"] }) {
  const here = useAddress();
  const { first_attestation: first, candidates } = cited;
  return (
    <>
      {first && <Quotation use={first} />}
      {candidates.length > 0 && (
        <p class="quiet">
          {first
            ? "Earlier candidates, which may have another sense:"
            : "None of its uses is secure. These are the earliest:"}
        </p>
      )}
      {candidates.map((use) => (
        <Quotation key={`${use.document} ${use.start}`} use={use} />
      ))}
      {first && <a href={selecting(here, { sense: cited.id, before: dateOf(first) })}>Look for earlier uses</a>}
    </>
  );
}

function WordsByPeriod({ word, id }: { word: Word; id: string }) {
  const here = useAddress();
  const asked = { ...pinned(word), where: here.where, sense: id, words: WORDS_IN_A_PERIOD };
  return (
    <Loaded from={useGet("~/words/{word}/senses/{sense}/words", asked)}>
      {({ periods }) => (
        <dl>
          {periods
            .filter((period) => period.uses)
            .map((period) => [
              <dt key="years">
                <a href={selecting(here, { sense: id, years: period.label })}>
                  <Period {...period} />
                </a>
              </dt>,
              <dd key="words">{wordList(period.words)}</dd>,
            ])}
        </dl>
      )}
    </Loaded>
  );
}

/** What a sense is, unless it is a plain meaning, and its usage label. */
function Marks({ sense }: { sense: Schemas["OtherSense"] }) {
  return (
    <>
      {sense.kind !== "meaning" && <Badge>{sense.kind}</Badge>}
      {sense.usage_label && <Badge>{sense.usage_label}</Badge>}
    </>
  );
}

const indented = (sense: Schemas["OtherSense"]) => ({ marginLeft: 16 * ((sense.number ?? "").split(".").length - 1) });

function SenseCard({ word, sense, cited }: { word: Word; sense: Sense; cited: Schemas["EntrySense"] }) {
  const here = useAddress();
  const { timeline } = word;
  const edited = { word, sense: cited };
  const family = word.entry.parents.find((parent) => parent.id === sense.id);
  const figures = dotted(
    sense.pos && !sense.label.startsWith(`${posName(sense.pos)}: `) && posName(sense.pos),
    cited.first_attestation ? `first secure use: ${when(dateOf(cited.first_attestation))}` : "no secure use",
    cited.confirmed_uses > 0 && `${cited.confirmed_uses} confirmed`,
    `stability ${sense.stability.toFixed(2)}`,
  );
  return (
    <article
      class={here.query.sense === sense.id ? "card chosen" : "card"}
      style={{ borderLeftColor: colour(placeOf(word, sense.id)), ...indented(cited) }}
      aria-label={senseTitle(word, sense.id)}
    >
      <h3 title={`Exports call it ${sense.id}.`}>
        <Swatch word={word} id={sense.id} /> {sense.label} <Marks sense={cited} />
      </h3>
      {sense.parent && <p class="quiet">A sub-sense of “{senseTitle(word, sense.parent)}”</p>}
      {timeline.follows_inventory && (
        <p class="quiet">
          {sense.inventory_id ? `Sense ${sense.inventory_id} of the dictionary` : <Badge>unrecorded</Badge>}
        </p>
      )}
      <Definition word={word} sense={sense} />
      {sense.synonyms.length > 0 && <p class="quiet">Synonyms: {sense.synonyms.join(", ")}</p>}
      <p class="words">{wordList(sense.words)}</p>
      {timeline.context === "substitutes" && <p class="quiet">Near: {wordList(sense.context_words)}</p>}
      <p class="quiet">
        <a href={selecting(here, { sense: sense.id })}>{plural(cited.uses, "use")}</a> · {percent(cited.share)} ·{" "}
        {family && (
          <>
            <a href={selecting(here, { sense: sense.id, sub_senses: true })}>
              {number(family.uses)} with its sub-senses
            </a>{" "}
            ·{" "}
          </>
        )}
        {figures} {sense.first_is_isolated && <Badge>first use is isolated</Badge>}
        {sense.flags.map((flag) => (
          <Badge key={flag}>{FLAGS[flag]}</Badge>
        ))}
      </p>
      <Disclosure summary="Its first attestation">
        <Attestation cited={cited} />
      </Disclosure>
      <Disclosure summary="Its words, period by period">
        <WordsByPeriod word={word} id={sense.id} />
      </Disclosure>
      {word.isEditable && (
        <div class="actions">
          <RenameButton {...edited} />
          <MergeButton {...edited} />
          <DivideButton {...edited} />
          <PlaceButton {...edited} />
          <RejectButton {...edited} />
        </div>
      )}
    </article>
  );
}

/** A sense whose uses are all in its sub-senses. */
function ParentCard({ word, parent }: { word: Word; parent: Schemas["OtherSense"] }) {
  const edited = { word, sense: parent };
  return (
    <div class="card other" style={indented(parent)}>
      <h3>
        {senseTitle(word, parent.id)} <Marks sense={parent} />
      </h3>
      {parent.definition && parent.definition !== parent.label && <p class="definition">{parent.definition}</p>}
      <p class="quiet">
        <a href={selecting(useAddress(), { sense: parent.id })}>{plural(parent.uses, "use")}</a>, with those of its
        sub-senses
      </p>
      {word.isEditable && (
        <div class="actions">
          <RenameButton {...edited} />
          <MergeButton {...edited} />
          <PlaceButton {...edited} />
          <RejectButton {...edited} />
        </div>
      )}
    </div>
  );
}

function LeftOut({ word }: { word: Word }) {
  const here = useAddress();
  const { rejected_senses: rejected, absent, excluded_uses: excluded } = word.entry;
  if (!rejected.length && !absent.length && !excluded) return null;
  return (
    <section class="card other" aria-label="Left out">
      <h3>Left out</h3>
      {excluded > 0 && (
        <p>
          <a href={selecting(here, { list: "excluded" })}>{plural(excluded, "excluded use")}</a>
        </p>
      )}
      {rejected.map((sense) => (
        <p key={sense.id}>
          Rejected: {sense.label} (
          <a href={selecting(here, { list: "excluded", sense: sense.id })}>{plural(sense.uses, "use")}</a>){" "}
          {word.isEditable && <RestoreButton word={word} sense={sense} />}
        </p>
      ))}
      {absent.map((sense) => (
        <p key={sense.id}>
          Not in this model: {dotted(sense.label, sense.definition)}{" "}
          {word.isEditable && <PutBackButton word={word} sense={sense} />}
        </p>
      ))}
    </section>
  );
}

function Card({ word, id }: { word: Word; id: string }) {
  const sense = word.timeline.senses[placeOf(word, id)];
  const cited = word.entry.senses.find((other) => other.id === id);
  if (sense && cited) return <SenseCard word={word} sense={sense} cited={cited} />;
  const parent = listedSense(word.entry, id);
  return parent ? <ParentCard word={word} parent={parent} /> : null;
}

export function SenseCards({ word }: { word: Word }) {
  const { sections } = word.timeline;
  return (
    <section class="cards" aria-label="Senses">
      <h2 class="unseen">Senses</h2>
      <DraftButton word={word} />
      {sections.map(({ pos, senses }) => [
        sections.length > 1 && (
          <p key={pos} class="part-of-speech">
            {posName(pos ?? "")}
          </p>
        ),
        ...senses.map((id) => <Card key={id} word={word} id={id} />),
      ])}
      <LeftOut word={word} />
    </section>
  );
}
