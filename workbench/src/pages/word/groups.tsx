// How a word's senses differ between authors, genres or any other groups of documents, and who began each.

import type { Schemas } from "@/api/client";
import { useGet } from "@/api/reads";
import { useAddress } from "@/shared/address";
import { Span } from "@/shared/fields";
import { between, chance, number, percent, plural, when, withDates } from "@/shared/format";
import { Filters, Submit } from "@/shared/forms";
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
type UsesOf = (value: string, sense?: string, sub_senses?: boolean) => string;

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
        <p>{withDates(summary)}</p>
        {onsets.map(({ value, date, lower, upper, documents, quotations }) => (
          <Disclosure key={value} summary={`${value}: ${when(date)} (90% interval ${between(lower, upper)})`}>
            <Quotations uses={quotations} />
            <p class="quiet">
              The first of {plural(documents, "document")}.{" "}
              <a href={usesOf(value, id, true)}>All its uses in {value}</a>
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
  const { years } = here.query;
  const contrast = useGet("~/words/{word}/contrast", { ...pinned(word), where: here.where, by, years });
  return (
    <Loaded from={contrast}>
      {(answer) => {
        const others = here.where.filter((condition) => !condition.startsWith(`${answer.by}:`));
        const usesOf: UsesOf = (value, sense, sub_senses) =>
          selecting(here, { sense, sub_senses, years, where: [...others, `${answer.by}:${value}`] });
        const rows = answer.values.map(({ value, uses, senses }) => {
          const link = (count: number, sense?: string) => <a href={usesOf(value, sense)}>{number(count)}</a>;
          const cells = senses.map((sense) => [
            link(sense.uses, sense.id),
            <small key="share"> {percent(sense.share)}</small>,
          ]);
          return [value, link(uses), ...cells];
        });
        const adjusted = answer.values
          .filter(({ compared_uses }) => compared_uses)
          .map(({ value, senses }) => [value, ...senses.map((sense) => percent(sense.adjusted ?? 0))]);
        const headings = answer.senses.map(({ id }) => `#${senseTitle(word, id)}`);
        return (
          <>
            <p>{verdict(answer)}</p>
            <Warnings texts={answer.warnings} />
            <Table
              caption="Uses, and their part of the group’s"
              headings={[answer.by, "#Uses", ...headings]}
              rows={rows}
            />
            {answer.comparable && (
              <Table
                caption="The shares if all groups had the same dates"
                headings={[answer.by, ...headings]}
                rows={adjusted}
              />
            )}
            <Onsets word={word} answer={answer} usesOf={usesOf} />
          </>
        );
      }}
    </Loaded>
  );
}

export function Groups({ word }: { word: Word }) {
  const { by, years } = useAddress().query;
  return (
    <Panel title="Who uses which sense">
      <Filters shown={{ by, years }}>
        <FieldChoice name="by" label="Group the documents by" />
        <Span />
        <Submit quiet>Show</Submit>
      </Filters>
      {by && <Contrast word={word} by={by} />}
    </Panel>
  );
}
