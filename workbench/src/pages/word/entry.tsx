// The entry as it is printed and exported.

import { download, type Schemas } from "@/api/client";
import { useGet } from "@/api/reads";
import { Button, Downloads, TABLE_FORMATS } from "@/shared/actions";
import { useAddress } from "@/shared/address";
import { Choice } from "@/shared/fields";
import { number, oneOf, plural, posName, when } from "@/shared/format";
import { Filters } from "@/shared/forms";
import { Badge, Loaded } from "@/shared/messages";
import { dateOf, SourceLink, Suspect } from "@/shared/quotations";
import { DraftButton, sourceName } from "./definitions";
import { isSameUse } from "./saving";
import { listedSense, pinned, selecting, type Word } from "./state";

const EXPORTS = { tei: "TEI Lex-0", ...TABLE_FORMATS, dwug: "DWUG" };
const QUOTATIONS = { "0": "Only the first", "3": "Three more", "5": "Five more", "10": "Ten more" };

type Entry = Schemas["Entry"];

/** A quotation as a dictionary prints it: the date, the source, and the text. */
function Cited({ use, isFirst }: { use: Schemas["Use"]; isFirst: boolean }) {
  return (
    <li>
      <b>{when(dateOf(use))}</b> {use.author && <span class="author">{use.author} </span>}
      <SourceLink use={use} />{" "}
      <q dir="auto">
        {use.left.trimStart()}
        <mark>{use.match}</mark>
        {use.right.trimEnd()}
      </q>{" "}
      {isFirst && <Badge>first secure use</Badge>}
      {use.confirmed && <Badge>confirmed</Badge>}
      {use.isolated && <Badge>isolated</Badge>}
      <Suspect date={use.suspect_date} />
      {!use.read && <Badge>unread</Badge>}
    </li>
  );
}

/** The first attestation, and then the quotations that do not merely repeat its source. */
function Quoted({ sense: { first_attestation: first, quotations } }: { sense: Schemas["EntrySense"] }) {
  const isFirst = (use: Schemas["Use"]) => !!first && isSameUse(use, first);
  const later = quotations.filter((use) => !isFirst(use) && (use.confirmed || use.document !== first?.document));
  const uses = first ? [first, ...later] : later;
  return (
    <ul class="plain cited">
      {uses.map((use) => (
        <Cited key={`${use.document} ${use.start}`} use={use} isFirst={isFirst(use)} />
      ))}
    </ul>
  );
}

interface BranchProps {
  entry: Entry;
  /** The senses of one part of speech. */
  ids: string[];
  above: Pick<Schemas["Section"], "pos"> & { id?: string };
}

/** The senses that stand straight under a sense or a part of speech, each with its own. */
function Branches({ entry, ids, above }: BranchProps) {
  const here = useAddress();
  const senses = ids
    .flatMap((id) => listedSense(entry, id) ?? [])
    .filter(({ parent }) => parent === (above.id ?? null));
  function branch(sense: Schemas["OtherSense"]) {
    const own = entry.senses.find(({ id }) => id === sense.id);
    const kind = ![posName(above.pos ?? ""), "meaning"].includes(sense.kind) && sense.kind;
    const pos = sense.pos && sense.pos !== above.pos && posName(sense.pos);
    const marks = [...new Set([pos, kind, sense.usage_label])].filter(Boolean).join(", ");
    const uses = plural(own?.uses ?? sense.uses, "use");
    const family = own && own.uses < sense.uses ? `, and ${number(sense.uses - own.uses)} in its sub-senses` : "";
    return (
      <li key={sense.id}>
        <b class="sense-number">{sense.number}</b>
        <div>
          <div class="sense-head">
            <h3>{shortLabel(sense)}</h3> {marks && <i>{marks} </i>}
            <Wording sense={sense} suggestion={own?.suggestion} />{" "}
            <small>
              {sense.uses ? <a href={selecting(here, { sense: sense.id })}>{uses}</a> : "no use found"}
              {family}
            </small>
          </div>
          {own && <Quoted sense={own} />}
          <Branches entry={entry} ids={ids} above={{ id: sense.id, pos: sense.pos ?? above.pos }} />
        </div>
      </li>
    );
  }
  return senses.length ? <ol class="plain">{senses.map(branch)}</ol> : null;
}

/** A sense's label, less the part of speech that the entry has already given. */
function shortLabel({ label, name, pos }: Schemas["OtherSense"]): string {
  const prefix = `${posName(pos ?? "")}: `;
  return !name && label.startsWith(prefix) ? label.slice(prefix.length) : label;
}

function Wording({ sense, suggestion }: { sense: Schemas["OtherSense"]; suggestion?: Schemas["Suggestion"] | null }) {
  if (sense.definition) return sense.definition === sense.label ? null : <span>{sense.definition}</span>;
  if (!suggestion) return <Badge>not defined yet</Badge>;
  return (
    <span>
      {suggestion.definition} <small>[suggested by {sourceName(suggestion)}]</small>
    </span>
  );
}

export function EntryView({ word }: { word: Word }) {
  const here = useAddress();
  const asked = { ...pinned(word), where: here.where };
  const quotations = oneOf(QUOTATIONS, here.query.quotations ?? "3");
  const entry = useGet("~/words/{word}/entry", { ...asked, quotations: Number(quotations) });
  const citation = useGet("~/words/{word}/citation", asked).data;
  const save = (format: keyof typeof EXPORTS) => download("~/words/{word}/export", { ...asked, format });
  const saveTable = (table: "senses" | "timeline") => (format: "csv" | "xlsx") =>
    download("~/words/{word}/export", { ...asked, format, table });
  return (
    <section class="panel" aria-label="The entry">
      <div class="actions unprinted">
        <Downloads label="Entry and uses" formats={EXPORTS} save={save} />
        <Downloads label="Senses" formats={TABLE_FORMATS} save={saveTable("senses")} />
        <Downloads label="Timeline" formats={TABLE_FORMATS} save={saveTable("timeline")} />
      </div>
      <div class="actions unprinted setting">
        <Filters shown={{ quotations }}>
          <Choice name="quotations" label="Quotations" options={QUOTATIONS} />
        </Filters>
        <DraftButton word={word} />
        <Button onPress={() => print()}>Print…</Button>
      </div>
      <Loaded from={entry}>
        {(loaded) => (
          <div class="entry">
            <h2 dir="auto">{loaded.word}</h2>
            {citation?.subcorpus && <p class="quiet">{citation.subcorpus}</p>}
            {loaded.sections.map(({ pos, senses }) => (
              <div key={pos}>
                {(pos || loaded.sections.length > 1) && <p class="part-of-speech">{posName(pos ?? "")}</p>}
                <Branches entry={loaded} ids={senses} above={{ pos }} />
              </div>
            ))}
            {citation && <p class="quiet">To cite it: {citation.text}</p>}
          </div>
        )}
      </Loaded>
    </section>
  );
}
