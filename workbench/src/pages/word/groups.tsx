// How a word's senses differ between authors, genres or any other groups of documents, and who began each.

import type { Schemas } from "@/api/client";
import { useGet } from "@/api/reads";
import { useAddress } from "@/shared/address";
import { between, chance, number, percent, plural, when } from "@/shared/format";
import { Filters } from "@/shared/forms";
import { Disclosure, Panel, Table } from "@/shared/layout";
import { Empty, Loaded, Warnings } from "@/shared/messages";
import { Quotations } from "@/shared/quotations";
import { FieldChoice } from "@/shared/subcorpus";
import { pinned, selecting, senseTitle, type Word } from "./state";

function verdict({ comparable, difference, by_chance, p_value }: Schemas["Contrast"]): string {
  if (!comparable || difference === null || p_value === null)
    return "These groups cannot be tested against each other.";
  return (
    `Among contemporaries, ${percent(difference)} of the uses would have to change sense for two groups to agree. ` +
    `Chance alone gives ${percent(by_chance ?? 0)} (p-value ${chance(p_value)}).`
  );
}

/** The address of a group's uses of a sense, or of all senses. */
type UsesOf = (value: string, sense?: string) => string;

function Onsets({ word, answer, usesOf }: { word: Word; answer: Schemas["Contrast"]; usesOf: UsesOf }) {
  const sections = answer.senses.flatMap(({ id, summary }, place) => {
    const onsets = answer.values
      .flatMap(({ value, senses }) => {
        const onset = senses[place]?.onset;
        return onset ? { value, ...onset } : [];
      })
      .toSorted((a, b) => a.year - b.year || a.date.localeCompare(b.date));
    if (!onsets.length) return [];
    return (
      <section key={id}>
        <h4>{senseTitle(word, id)}</h4>
        <p>{summary}</p>
        {onsets.map(({ value, date, lower, upper, documents, quotations }) => (
          <Disclosure key={value} summary={`${value}: ${when(date)} (90% interval ${between(lower, upper)})`}>
            <Quotations uses={quotations} />
            <p class="quiet">
              The first of {plural(documents, "document")}. <a href={usesOf(value, id)}>All its uses in {value}</a>
            </p>
          </Disclosure>
        ))}
      </section>
    );
  });
  return (
    <>
      <h3>Who began it</h3>
      {sections.length ? sections : <Empty>No group is seen to take up a sense that it did not have before.</Empty>}
    </>
  );
}

function Contrast({ word, by }: { word: Word; by: string }) {
  const here = useAddress();
  const contrast = useGet("~/words/{word}/contrast", { ...pinned(word), where: here.where, by });
  return (
    <Loaded from={contrast}>
      {(answer) => {
        const others = here.where.filter((condition) => !condition.startsWith(`${answer.by}:`));
        const usesOf: UsesOf = (value, sense) =>
          selecting(here, { sense, where: [...others, `${answer.by}:${value}`] });
        const rows = answer.values.map(({ value, uses, senses }) => {
          const link = (count: number, sense?: string) => <a href={usesOf(value, sense)}>{number(count)}</a>;
          const cells = senses.map((sense) => [
            link(sense.uses, sense.id),
            <small key="share">{` ${percent(sense.share)}${sense.adjusted === null ? "" : ` (${percent(sense.adjusted)})`}`}</small>,
          ]);
          return [value, link(uses), ...cells];
        });
        return (
          <>
            <p>{verdict(answer)}</p>
            <Warnings texts={answer.warnings} />
            <p class="quiet">Uses and share; in brackets, the share if all groups had the same years.</p>
            <Table
              headings={[answer.by, "#Uses", ...answer.senses.map(({ id }) => `#${senseTitle(word, id)}`)]}
              rows={rows}
            />
            <Onsets word={word} answer={answer} usesOf={usesOf} />
          </>
        );
      }}
    </Loaded>
  );
}

export function Groups({ word }: { word: Word }) {
  const { by } = useAddress().query;
  return (
    <Panel title="Who uses which sense">
      <Filters shown={{ by }}>
        <FieldChoice name="by" label="Group the documents by" />
      </Filters>
      {by && <Contrast word={word} by={by} />}
    </Panel>
  );
}
