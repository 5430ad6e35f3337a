// A corpus's own page: its trained words, the others by count, and its text over time.

import { post } from "@/api/client";
import { useGet } from "@/api/reads";
import { startJob } from "@/jobs/following";
import { useRole } from "@/shared/access";
import { useAddress } from "@/shared/address";
import { Text, Whole } from "@/shared/fields";
import { between, listed, number, numeric, plural, toggled, when, year } from "@/shared/format";
import { useForm, type Values } from "@/shared/forms";
import { Commas, Disclosure, Pager, Panel, Table, Title } from "@/shared/layout";
import { Badge, Empty, Loaded, Warnings } from "@/shared/messages";
import { Period } from "@/shared/period";
import { Finder, facts, type InCorpus, Tiles } from "./overview";
import { type Settings, TrainingForm } from "./training";

const TILES = 24;
const COUNTED = 40;
const GENRES_NAMED = 8;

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
                  <small>{number(count)}</small>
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
    if (Boolean(words.length) === Boolean(top))
      throw new Error("Give either some words, or a number of the commonest.");
    return { ...settings, ...(top ? { top } : { words }) };
  }
  return (
    <TrainingForm
      isForMany
      onTrain={(settings, values) => startJob("~/models", { corpus }, request(settings, values))}
      onEstimate={(settings, values) => post("~/models/estimate", { corpus }, request(settings, values))}
      footer={<WordsByCount hasTicks />}
    >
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
            items={group.documents.map((id) => (
              <a key={id} href={here.page(["documents", id])}>
                {id}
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
              {gaps.length ? `No text in ${gaps.map((gap) => when(gap.label)).join(", ")}.` : "No gaps."}{" "}
              {plural(reprinted, "reprint")}.{" "}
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
            {page.total ? <Tiles corpus={corpus} words={page.items} /> : <Empty>No word is trained yet.</Empty>}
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
