// A corpus's own page: its trained words, the others by count, and its text over time.

import type { Schemas } from "@/api/client";
import { useGet } from "@/api/reads";
import { startJob } from "@/jobs/following";
import { useRole, useService } from "@/shared/access";
import { useAddress } from "@/shared/address";
import { Text, Whole } from "@/shared/fields";
import { between, listed, number, numeric, plural, toggled, when, year } from "@/shared/format";
import { useForm, type Values } from "@/shared/forms";
import { Commas, Disclosure, Pager, Panel, Table, Title } from "@/shared/layout";
import { Badge, Empty, Loaded, Warnings } from "@/shared/messages";
import { Period } from "@/shared/period";
import { documentName } from "@/shared/quotations";
import { Finder, facts, type InCorpus, Tiles } from "./overview";
import { type Settings, TrainingForm } from "./training";

const TILES = 24;
const COUNTED = 40;
const GENRES_NAMED = 8;
const GAPS_NAMED = 10;

/** A box that puts a word into the training form's list, or takes it out. */
function Tick({ word }: { word: string }) {
  const { values, set } = useForm();
  const words = listed(values.words);
  const toggle = () => set({ words: toggled(words, word).join(", ") });
  return <input type="checkbox" aria-label={`Train ${word}`} checked={words.includes(word)} onChange={toggle} />;
}

function WordsByCount({ hasTicks }: { hasTicks: boolean }) {
  const here = useAddress();
  const words = useGet("~/words", { ...here.scope, limit: COUNTED, cursor: here.query.counted });
  return (
    <section class="wide" tabIndex={-1}>
      <h3>Words by count</h3>
      <Loaded from={words}>
        {(page) => (
          <>
            <ol class="counted">
              {page.items.map(({ word, count, trained }) => (
                <li key={word}>
                  {hasTicks && <Tick word={word} />}
                  <a href={here.word(word)}>{word}</a>
                  <small>
                    <a href={here.concordance(word)}>{number(count)}</a>
                  </small>
                  {trained && <Badge>trained</Badge>}
                </li>
              ))}
            </ol>
            <Pager page={page} size={COUNTED} option="counted" label="Pages of words by count" />
          </>
        )}
      </Loaded>
    </section>
  );
}

function Training() {
  const { corpus } = useAddress();
  function request(settings: Settings, values: Values) {
    const words = listed(values.words);
    const top = numeric(values.top);
    if (Boolean(words.length) === Boolean(top)) return undefined;
    return { ...settings, ...(top ? { top } : { words }) };
  }
  async function train(settings: Settings, values: Values) {
    const asked = request(settings, values);
    if (!asked) throw new Error("Give either some words, or a number of the commonest.");
    await startJob("~/models", { corpus }, asked);
  }
  return (
    <TrainingForm isForMany onTrain={train} request={request} footer={<WordsByCount hasTicks />}>
      <p class="quiet wide">
        A word needs about {number(useService().enough_uses)} uses for senses that can be trusted, and more if a sense
        is rare. As you choose words, the time that they will take appears under the button.
      </p>
      <div class="fields wide">
        <Text name="words" label="Words, with commas between" size={50} placeholder="Type them, or tick them below" />
        <Whole name="top" label="Or the commonest" min={1} />
      </div>
    </TrainingForm>
  );
}

/** Links to the documents that default periods leave out. */
function FarYears({ info: { first_year: first, last_year: last, usual_years: usual } }: InCorpus) {
  const here = useAddress();
  if (!usual || first === null || last === null) return null;
  const sides = [
    { name: `before ${year(usual.start)}`, start: first, end: usual.start - 1 },
    { name: `after ${year(usual.end)}`, start: usual.end + 1, end: last },
  ].filter(({ start, end }) => start <= end);
  return (
    <>
      {sides.map((side) => (
        <p key={side.name} class="quiet">
          Charts and training leave out the few{" "}
          <a href={here.page(["documents"], { years: `${side.start}..${side.end}` })}>documents from {side.name}</a>,
          unless you give their years.
        </p>
      ))}
    </>
  );
}

/** The longest stretches without text, in order of time. */
function gapsText(gaps: Schemas["Statistics"]["gaps"]): string {
  if (!gaps.length) return "No gaps.";
  const length = ({ start, end, from, to }: (typeof gaps)[number]) => Date.parse(to) - Date.parse(from) || end - start;
  const longest = gaps.toSorted((a, b) => length(b) - length(a)).slice(0, GAPS_NAMED);
  const named = gaps.filter((gap) => longest.includes(gap)).map((gap) => when(gap.label));
  const others = gaps.length - named.length;
  return `No text in ${named.join(", ")}${others ? `, and in ${plural(others, "more gap")}` : ""}.`;
}

function TextOverTime({ info }: InCorpus) {
  const here = useAddress();
  const statistics = useGet("~/statistics", here.scope);
  return (
    <Loaded from={statistics}>
      {({ periods, gaps, genres, reprinted, reprints, warnings }) => {
        const most = Math.max(1, ...periods.map((period) => period.tokens));
        const named = genres.filter(({ genre }) => genre).slice(0, GENRES_NAMED);
        const byPeriod = periods.map((period) => [
          <Period key="years" {...period} />,
          <a key="documents" href={here.page(["documents"], { years: period.label })}>
            {number(period.documents)}
          </a>,
          number(period.tokens),
        ]);
        const copies = reprints.map((group) => [
          group.copies,
          between(group.first_date, group.last_date),
          <Commas
            key="documents"
            items={group.documents.map((id, place) => (
              <a key={id} href={here.page(["documents", id])}>
                {documentName({ id, opening: `copy ${place + 1}` })}
              </a>
            ))}
          />,
        ]);
        return (
          <>
            <div class="bars" role="img" aria-label="Words in each period">
              {periods.map((period) => (
                <i
                  key={period.label}
                  style={{ height: `${(100 * period.tokens) / most}%` }}
                  title={`${when(period.label)}: ${plural(period.tokens, "word")}`}
                />
              ))}
            </div>
            <p class="ends">
              <span>{when(info.usual_years?.first_date ?? "")}</span>
              <span>{when(info.usual_years?.last_date ?? "")}</span>
            </p>
            <p class="quiet">
              {gapsText(gaps)} {plural(reprinted, "reprint")}.{" "}
              {named.length > 0 &&
                `Genres: ${named.map((item) => `${item.genre} (${number(item.documents)})`).join(", ")}.`}
            </p>
            <Warnings texts={[...info.warnings, ...warnings]} />
            <FarYears info={info} />
            <Disclosure summary="As a table">
              <Table headings={["Period", "#Documents", "#Words"]} rows={byPeriod} />
            </Disclosure>
            {reprinted > 0 && (
              <Disclosure summary="The reprints">
                <Table headings={["#Copies", "Dates", "Documents"]} rows={copies} />
              </Disclosure>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

export function WordsPage({ info }: InCorpus) {
  const here = useAddress();
  const { corpus } = here;
  const mayEdit = useRole("edit");
  const trained = useGet("~/words", { ...here.scope, trained: true, limit: TILES, cursor: here.query.cursor });
  return (
    <>
      <Title title={corpus} aside={<Finder corpus={corpus} />}>
        {here.where.length > 0 && "The whole corpus has "}
        {facts(info)}
      </Title>
      <Loaded from={trained}>
        {(page) => (
          <>
            {page.total ? (
              <Tiles corpus={corpus} words={page.items} />
            ) : (
              <Empty>
                {here.where.length ? "No trained word occurs in this subcorpus." : "No word is trained yet."}
              </Empty>
            )}
            <Pager page={page} size={TILES} label="Pages of trained words" />
          </>
        )}
      </Loaded>
      <Panel title={mayEdit ? "Train words" : "All words"}>
        {mayEdit ? <Training /> : <WordsByCount hasTicks={false} />}
      </Panel>
      <Panel title="Text over time">
        <TextOverTime info={info} />
      </Panel>
    </>
  );
}
