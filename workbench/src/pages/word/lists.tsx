// The panel beside the senses, with its lists of what moved, what would move, and what is left out.

import { useGet } from "@/api/reads";
import { useAddress } from "@/shared/address";
import { number, numbered, percent, plural } from "@/shared/format";
import { Disclosure, Table, Tabs } from "@/shared/layout";
import { Empty, Loaded } from "@/shared/messages";
import { useRevealed } from "@/shared/navigation";
import { EditButton } from "./editing";
import { pinned, selecting, senseTitle, type Word } from "./state";
import { SHOWN, TickedUses, untick } from "./ticks";
import { AllUses, Antedatings, SimilarUses } from "./uses";

/** Whether the model that is shown has an earlier one to be compared with. */
export function wasRetrained({ models, timeline }: Word): boolean {
  return models.slice(0, -1).some((model) => model.id === timeline.model);
}

function Moved({ word }: { word: Word }) {
  const diff = useGet("~/words/{word}/diff", pinned(word));
  const moved = useGet("~/words/{word}/moved", { ...pinned(word), cursor: useAddress().query.cursor, limit: SHOWN });
  return (
    <>
      <h3>What the last retraining changed, in all documents</h3>
      <Loaded from={diff}>
        {({ moved_uses, added_uses, removed_uses, senses }) => (
          <>
            <p>
              {plural(moved_uses, "use")} moved to another sense. New uses: {number(added_uses)}. Uses that are gone:{" "}
              {number(removed_uses)}.
            </p>
            <Disclosure summary="Sense by sense">
              <Table
                headings={["Sense", "Status", "#Uses before", "#Uses now", "#In common"]}
                rows={senses.map((sense) => [
                  sense.status === "gone" ? sense.label : numbered(sense),
                  sense.status,
                  sense.uses_before,
                  sense.uses_after,
                  percent(sense.overlap),
                ])}
              />
            </Disclosure>
          </>
        )}
      </Loaded>
      <Loaded from={moved}>
        {(page) => (
          <TickedUses
            word={word}
            page={page}
            note={(use) => (
              <b>
                {`From “${use.former_label}” to “${use.given_label}”`}
                {use.sense !== use.given_sense && `, and now in “${senseTitle(word, use.sense)}”`}
              </b>
            )}
          />
        )}
      </Loaded>
    </>
  );
}

function Teaching({ word }: { word: Word }) {
  const here = useAddress();
  const proposal = useGet("~/words/{word}/resorting", { ...pinned(word), cursor: here.query.cursor, limit: SHOWN });
  const title = (id: string) => `“${senseTitle(word, id)}”`;
  const isInSubcorpus = here.where.length > 0;
  return (
    <>
      <h3>Teach by example{isInSubcorpus && ", in all documents"}</h3>
      <p class="quiet">
        Move or split off about five uses that have the wrong sense, and confirm about five that have the right one. The
        others can then follow them.{" "}
        <a href={selecting(here, { order: "instructive" })}>The uses most worth confirming</a>
      </p>
      <Loaded from={proposal}>
        {(page) => (
          <>
            {page.advice && <Empty>{page.advice}</Empty>}
            {page.flows.map(({ source, target, uses }) => (
              <p
                key={source + target}
              >{`${plural(uses, "use")} would move from ${title(source)} to ${title(target)}.`}</p>
            ))}
            {page.total > 0 && (
              <p>
                <EditButton
                  class="primary"
                  label={`Move all ${number(page.total)}`}
                  question={`Move ${plural(page.total, "use")}?`}
                  seen={{ ...pinned(word), model: page.model, version: page.version }}
                  changes={[{ action: "resort" }]}
                  reach={isInSubcorpus && (() => "They are from the whole corpus, and not only from this subcorpus.")}
                  onDone={() => untick(word, page.items)}
                />{" "}
                <span class="quiet">
                  The most doubtful come first. Confirm keeps a use in the sense that it has now.
                </span>
              </p>
            )}
            <TickedUses
              word={word}
              page={page}
              note={(use) => (
                <b>{`From ${title(use.sense)} to ${title(use.target)}, ${percent(use.target_probability)}`}</b>
              )}
            />
          </>
        )}
      </Loaded>
    </>
  );
}

function Excluded({ word }: { word: Word }) {
  const here = useAddress();
  const { sense, cursor } = here.query;
  const uses = useGet("~/words/{word}/excluded", { ...pinned(word), where: here.where, sense, cursor, limit: SHOWN });
  const rejected = sense !== undefined;
  return (
    <Loaded from={uses}>
      {(page) => (
        <>
          <h3>
            {rejected
              ? `${plural(page.total, "use")} of the rejected sense “${senseTitle(word, sense)}”`
              : plural(page.total, "excluded use")}
          </h3>
          <TickedUses word={rejected ? { ...word, isEditable: false } : word} page={page} areExcluded />
        </>
      )}
    </Loaded>
  );
}

function UsesOfEdit({ word, edit }: { word: Word; edit: number }) {
  const asked = { ...pinned(word), edit, cursor: useAddress().query.cursor, limit: SHOWN };
  return (
    <Loaded from={useGet("~/words/{word}/edited", asked)}>
      {(page) => (
        <>
          <h3>
            {plural(page.total, "use")} of edit {edit}
          </h3>
          <TickedUses
            word={{ ...word, isEditable: word.isEditable && page.items.every(({ sense }) => sense) }}
            page={page}
            note={({ sense }) => <b>{sense ? `Now in “${senseTitle(word, sense)}”` : "Now left out"}</b>}
          />
        </>
      )}
    </Loaded>
  );
}

function ChosenList({ word, list }: { word: Word; list: string }) {
  const { sense, before, like, edit } = useAddress().query;
  const isRejected = word.entry.rejected.includes(sense ?? "");
  if (edit) return <UsesOfEdit word={word} edit={Number(edit)} />;
  if (list === "moved") return <Moved word={word} />;
  if (list === "teaching") return <Teaching word={word} />;
  if (isRejected || (list === "excluded" && !sense)) return <Excluded word={word} />;
  if (like) return <SimilarUses word={word} document={like} />;
  if (sense && before) return <Antedatings word={word} sense={sense} />;
  return <AllUses word={word} />;
}

export function QuotationPanel({ word }: { word: Word }) {
  const here = useAddress();
  const { list = "uses", sense, years, before, like, at, near, edit, reference } = here.query;
  const selection = [here.query.list, sense, years, before, like, at, near, edit].filter(Boolean).join();
  const panel = useRevealed<HTMLElement>(selection, { onArrival: !reference });
  const lists = {
    uses: "Quotations",
    teaching: word.isEditable && "Teach by example",
    moved: wasRetrained(word) && "Moved by retraining",
    excluded: (word.entry.excluded_uses > 0 || list === "excluded") && "Left out",
  };
  const href = (other: string) => selecting(here, { list: other !== "uses" && other });
  return (
    <section ref={panel} class="panel concordance" tabIndex={-1} aria-label="Quotations">
      <h2 class="unseen">Quotations</h2>
      <Tabs<string> label="Lists of quotations" options={lists} chosen={list} href={href} />
      <ChosenList word={word} list={list} />
    </section>
  );
}
