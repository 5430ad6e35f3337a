// How a word's senses differ between authors, genres or any other groups of documents.

import type { Schemas } from "@/api/client";
import { useGet } from "@/api/reads";
import { useAddress } from "@/shared/address";
import { chance, number, percent } from "@/shared/format";
import { Filters } from "@/shared/forms";
import { Panel, Table } from "@/shared/layout";
import { Loaded, Warnings } from "@/shared/messages";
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

function Contrast({ word, by }: { word: Word; by: string }) {
  const here = useAddress();
  const contrast = useGet("~/words/{word}/contrast", { ...pinned(word), where: here.where, by });
  return (
    <Loaded from={contrast}>
      {(answer) => {
        const others = here.where.filter((condition) => !condition.startsWith(`${answer.by}:`));
        const rows = answer.values.map(({ value, uses, senses }) => {
          const link = (count: number, sense?: string) => (
            <a href={selecting(here, { sense, where: [...others, `${answer.by}:${value}`] })}>{number(count)}</a>
          );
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
