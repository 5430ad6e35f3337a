// One survey: its words, each with a quotation from either side. It can be read while it runs.

import { download, remove, type Schemas } from "@/api/client";
import { useGet } from "@/api/reads";
import { Allowed } from "@/shared/access";
import { Downloads, TABLE_FORMATS } from "@/shared/actions";
import { type Changes, go, useAddress } from "@/shared/address";
import { Confirmed } from "@/shared/dialog";
import { Check } from "@/shared/fields";
import { dotted, number, oneOf, plural, rate, since, when, withDates } from "@/shared/format";
import { Filters } from "@/shared/forms";
import { Pager, Tabs, Title } from "@/shared/layout";
import { Badge, Empty, Loaded, Warnings } from "@/shared/messages";
import { Quotation } from "@/shared/quotations";
import { type Conditions, whereOf } from "@/shared/subcorpus";
import { sideName, surveyTitle } from "./surveys";

type Survey = Schemas["Survey"];
type Listed = Schemas["ListedWord"] | Schemas["SampledWord"] | Schemas["ScreenedWord"];
type Side = "reference" | "focus";

const SHOWN = 20;
const POLL_MS = 2000;
const LISTS = {
  words: "Changed words",
  converted: "New parts of speech",
  new: "New words",
  vanished: "Vanished words",
};
const NO_WORDS = {
  running: "No word is listed yet.",
  stopped: "It listed no such word before it was stopped.",
  complete: "There is no such word.",
};
const MARKS = { name: "mostly a name", phrase: "mostly in one phrase", one_source: "mostly from one source" };

/** Between two groups of documents, no word is new or has changed. */
function listNames(survey: Survey): typeof LISTS {
  if (typeof (survey.settings.focus ?? "") === "string") return LISTS;
  return {
    words: "Words that differ",
    converted: "Other parts of speech",
    new: `Mostly in ${sideName(survey, "focus")}`,
    vanished: `Mostly in ${sideName(survey, "reference")}`,
  };
}

/** A word's span or subcorpus on one side: its own, or else the survey's. */
function sideOf({ settings }: Survey, item: Listed, side: Side) {
  return item[side].years ?? settings[side] ?? {};
}

/** The options that keep a page to one side of a word. */
function scopeOf(survey: Survey, item: Listed, side: Side): Changes {
  const { where, years } = survey.settings;
  const within = whereOf((where ?? {}) as Conditions);
  const chosen = sideOf(survey, item, side);
  if (typeof chosen === "string") return { where: within, years: chosen };
  return { where: [...within, ...whereOf(chosen as Conditions)], years };
}

/** The options that show a word as a survey compared it. */
function comparisonOf(survey: Survey, item: Listed): Changes {
  const { where, years } = survey.settings;
  const within = whereOf((where ?? {}) as Conditions);
  const [reference, focus] = [sideOf(survey, item, "reference"), sideOf(survey, item, "focus")];
  if (typeof reference === "string") return { where: within, reference, focus: String(focus) };
  const [by, ...otherFields] = new Set([reference, focus].flatMap(Object.keys));
  const groups = otherFields.length ? [] : [reference, focus].flatMap((side) => whereOf(side as Conditions));
  return { where: [...within, ...groups], view: "groups", by, years };
}

function Usage({ survey, item, side }: { survey: Survey; item: Listed; side: Side }) {
  const usage = item[side];
  const lines = useAddress().concordance(item.word, scopeOf(survey, item, side));
  const uses = plural(usage.uses, "use");
  return (
    <div>
      <p class="quiet">
        <b>{usage.years ? when(usage.years) : sideName(survey, side)}</b>:{" "}
        {survey.out_of_date ? (
          <>
            {uses} then (<a href={lines}>those of today</a>)
          </>
        ) : (
          <a href={lines}>{uses}</a>
        )}
        , {rate(usage.per_million)} a million
      </p>
      {"words" in usage && <p class="words">{usage.words.join(", ")}</p>}
      {"definition" in usage && usage.definition && <p class="quiet">WordNet suggests: {usage.definition}</p>}
      {usage.quotation && <Quotation use={usage.quotation} />}
    </div>
  );
}

function SurveyedWord({ survey, item }: { survey: Survey; item: Listed }) {
  const here = useAddress();
  const screened = "score" in item ? item : undefined;
  return (
    <li class="panel">
      <div class="heading">
        <h2>
          <a href={here.word(item.word, comparisonOf(survey, item))}>{item.word}</a>{" "}
          {item.marks.map((mark) => (
            <Badge key={mark}>{MARKS[mark]}</Badge>
          ))}
          {screened && !screened.passes && <Badge>may be chance</Badge>}
        </h2>
        <p class="quiet">
          {dotted(
            since(item),
            screened && `score ${screened.score.toFixed(2)}`,
            screened && (screened.model ? "trained" : "not trained"),
          )}
        </p>
      </div>
      <p>
        {withDates(item.summary)}{" "}
        {screened?.phrase && (
          <a href={here.word(screened.phrase, comparisonOf(survey, item))}>Open “{screened.phrase}”</a>
        )}
      </p>
      <div class="columns">
        <Usage survey={survey} item={item} side="reference" />
        <Usage survey={survey} item={item} side="focus" />
      </div>
    </li>
  );
}

function WordList({ survey, list }: { survey: Survey; list: keyof typeof LISTS }) {
  const { corpus, query } = useAddress();
  const without = (Object.keys(MARKS) as (keyof typeof MARKS)[]).filter((mark) => query[`no_${mark}`]);
  const asked = { corpus, survey: survey.id, without, ...(list === "words" && query.passes && { passes: true }) };
  const again = () => survey.status === "running" && POLL_MS;
  const words = useGet(`~/surveys/{survey}/${list}`, { ...asked, cursor: query.cursor, limit: SHOWN }, { again });
  const save = (format: "csv" | "xlsx") => download("~/surveys/{survey}/export", { ...asked, table: list, format });
  const { passes, no_name, no_phrase, no_one_source } = query;
  return (
    <>
      <div class="heading">
        <Filters shown={{ passes, no_name, no_phrase, no_one_source }}>
          {list === "words" && <Check name="passes" label="Only beyond chance" />}
          <Check name="no_name" label="No names" />
          <Check name="no_phrase" label="No fixed phrases" />
          <Check name="no_one_source" label="None from one source" />
        </Filters>
        <Downloads label="Export" formats={TABLE_FORMATS} save={save} />
      </div>
      <Loaded from={words}>
        {(page) => (
          <>
            {page.total === 0 && <Empty>{NO_WORDS[survey.status]}</Empty>}
            <ol class="plain">
              {page.items.map((item) => (
                <SurveyedWord key={item.word} survey={survey} item={item} />
              ))}
            </ol>
            <Pager page={page} size={SHOWN} />
          </>
        )}
      </Loaded>
    </>
  );
}

function summary({ status, provisional, screened = 0, words, passing = 0, held }: Survey): string {
  const read = `${number(screened)} of ${plural(words, "word")}`;
  if (status === "stopped") return `${read} were read.`;
  if (provisional) return `${read} read so far. The order may still change.`;
  const mix = held.length ? ` Both sides have the same mix of ${held.join(" and ")}.` : "";
  return `${number(passing)} of ${plural(words, "word")} moved further than all but 1 in 200 do by chance.${mix}`;
}

export function SurveyPage() {
  const here = useAddress();
  const asked = { corpus: here.corpus, survey: here.name };
  const read = useGet("~/surveys/{survey}", asked, { again: (survey) => survey?.status === "running" && POLL_MS });
  const list = oneOf(LISTS, here.query.list);
  const deletion = (
    <Allowed>
      <Confirmed
        label="Delete"
        question="Delete this survey?"
        consequence="The words that it trained stay trained."
        onConfirm={() => remove("~/surveys/{survey}", asked).then(() => go(here.page(["surveys"])))}
      />
    </Allowed>
  );
  return (
    <Loaded from={read}>
      {(survey) => (
        <>
          <Title title={surveyTitle(survey)} aside={deletion}>
            {summary(survey)}
          </Title>
          <Warnings
            texts={[
              survey.status === "stopped" && "This survey was stopped before its end.",
              survey.out_of_date && "The corpus has changed since this survey, so its counts may differ from today’s.",
              ...survey.warnings.map(withDates),
            ]}
          />
          <Tabs label="Lists" options={listNames(survey)} chosen={list} href={(other) => here.with({ list: other })} />
          <WordList key={list + survey.status} survey={survey} list={list} />
        </>
      )}
    </Loaded>
  );
}
