// The cards of a word's senses, and of what its editors have left out.

import type { Schemas } from "@/api/client";
import { useGet } from "@/api/reads";
import { Button } from "@/shared/actions";
import { useAddress } from "@/shared/address";
import { colour } from "@/shared/chart";
import { dotted, percent, plural, posName, when, wordList } from "@/shared/format";
import { Disclosure } from "@/shared/layout";
import { Badge, Loaded } from "@/shared/messages";
import { Period } from "@/shared/period";
import { dateOf, Quotation } from "@/shared/quotations";
import { edit } from "./saving";
import { DivideButton, MergeButton, PutBackButton, RejectButton, RenameButton, RestoreButton } from "./sense-edits";
import { pinned, placeOf, type Sense, selecting, senseTitle, type Word } from "./state";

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
      {place + 1}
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

function Definition({ word, sense }: { word: Word; sense: Sense }) {
  const suggested = sense.suggestion?.definition;
  if (sense.definition) return sense.definition === sense.label ? null : <p class="definition">{sense.definition}</p>;
  if (!suggested) return null;
  const accept = () => edit(pinned(word), { action: "name", sense: sense.id, definition: suggested });
  return (
    <p class="definition">
      <span class="quiet">WordNet suggests: </span>
      {suggested} {word.isEditable && <Button onPress={accept}>Use this definition</Button>}
    </p>
  );
}

function SenseCard({ word, sense, cited }: { word: Word; sense: Sense; cited: Schemas["EntrySense"] }) {
  const here = useAddress();
  const { timeline } = word;
  const edited = { word, sense: cited };
  const figures = dotted(
    sense.pos && posName(sense.pos),
    percent(cited.share),
    cited.first_attestation ? `first secure use: ${when(dateOf(cited.first_attestation))}` : "no secure use",
    cited.confirmed_uses > 0 && `${cited.confirmed_uses} confirmed`,
    `stability ${sense.stability.toFixed(2)}`,
    `id ${sense.id}`, // as the history and the exports call it
  );
  return (
    <article
      class={here.query.sense === sense.id ? "card chosen" : "card"}
      style={{ borderLeftColor: colour(placeOf(word, sense.id)) }}
      aria-label={senseTitle(word, sense.id)}
    >
      <h3>
        <Swatch word={word} id={sense.id} /> {sense.label}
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
        <a href={selecting(here, { sense: sense.id })}>{plural(cited.uses, "use")}</a> · {figures}{" "}
        {sense.first_is_isolated && <Badge>first use is isolated</Badge>}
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
          {timeline.senses.length > 1 && <RejectButton {...edited} />}
        </div>
      )}
    </article>
  );
}

function ParentCard({ word, parent }: { word: Word; parent: Schemas["OtherSense"] }) {
  const parts = [...word.timeline.senses, ...word.timeline.parents].filter((sense) => sense.parent === parent.id);
  return (
    <div class="card other">
      <h3>{parent.label}</h3>
      {parent.definition && parent.definition !== parent.label && <p class="definition">{parent.definition}</p>}
      <p class="quiet">
        <a href={selecting(useAddress(), { sense: parent.id })}>{plural(parent.uses, "use")}</a>, with those of its
        sub-senses {parts.map((part) => `“${senseTitle(word, part.id)}”`).join(", ")}
      </p>
      {word.isEditable && (
        <div class="actions">
          <RenameButton word={word} sense={parent} />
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

export function SenseCards({ word }: { word: Word }) {
  const cited = new Map(word.entry.senses.map((sense) => [sense.id, sense]));
  return (
    <section class="cards" aria-label="Senses">
      <h2 class="unseen">Senses</h2>
      {word.timeline.senses.map((sense) => {
        const citations = cited.get(sense.id);
        return citations && <SenseCard key={sense.id} word={word} sense={sense} cited={citations} />;
      })}
      {word.entry.parents.map((parent) => (
        <ParentCard key={parent.id} word={word} parent={parent} />
      ))}
      <LeftOut word={word} />
    </section>
  );
}
