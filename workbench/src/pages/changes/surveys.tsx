// Starting a survey of all words, and the list of those that were made.

import type { Schemas } from "@/api/client";
import { useGet } from "@/api/reads";
import { startJob } from "@/jobs/following";
import type { InCorpus } from "@/pages/corpus/overview";
import { CONTEXTS, contextOf } from "@/pages/corpus/training";
import { Allowed } from "@/shared/access";
import { go, useAddress } from "@/shared/address";
import { Choice, More, Span, Whole } from "@/shared/fields";
import { dotted, moment, number, numeric, oneOf, when } from "@/shared/format";
import { Form, Submit, useForm, type Values } from "@/shared/forms";
import { Pager, Panel, Table, Title } from "@/shared/layout";
import { Empty, Loaded } from "@/shared/messages";
import { type Conditions, conditionsOf, describe, FieldChoice, ValueChoice } from "@/shared/subcorpus";
import { SpanFields, useSpans } from "./spans";

const SHOWN = 20;

type Survey = Schemas["Survey"];

/** One side of a survey, by its dates or by the values that its documents have. */
export function sideName(survey: Survey, side: "reference" | "focus"): string {
  const given = survey.settings[side];
  if (!given || typeof given === "string") return when(survey[side].label);
  return Object.values(given as Conditions)
    .map((values) => values.join(" or "))
    .join(", ");
}

export function surveyTitle(survey: Survey): string {
  const { years, settings } = survey;
  const within = dotted(
    !years && settings.years && when(settings.years),
    describe((settings.where ?? {}) as Conditions),
  );
  const compared = years
    ? `Turning points in ${when(years)}`
    : `${sideName(survey, "focus")} against ${sideName(survey, "reference")}`;
  return `${compared}${within && `, in ${within}`}`;
}

function Sides() {
  const { sides } = useForm().values;
  if (sides === "axis") return <Span />;
  if (sides === "spans") return <SpanFields />;
  return (
    <>
      <FieldChoice name="field" label="Field" />
      <ValueChoice name="focus_value" label="Value in focus" />
      <ValueChoice name="reference_value" label="Against" />
      <Span />
    </>
  );
}

function sidesOf(values: Values) {
  const { field = "", reference = "", focus = "", reference_value = "", focus_value = "" } = values;
  if (values.sides === "axis") return { years: values.years || null };
  if (values.sides === "spans") return { reference, focus };
  return { reference: { [field]: [reference_value] }, focus: { [field]: [focus_value] }, years: values.years || null };
}

function SurveyForm({ info }: InCorpus) {
  const here = useAddress();
  const initial = { ...useSpans(info), sides: "axis", context: "auto" };
  async function start(values: Values) {
    const settings = {
      ...sidesOf(values),
      ...contextOf(oneOf(CONTEXTS, values.context)),
      where: conditionsOf(here.where),
      hold: values.hold || null,
      train: numeric(values.train),
      min_uses: numeric(values.min_uses),
      seed: numeric(values.seed),
    };
    go(here.page(["surveys", await startJob("~/surveys", { corpus: here.corpus }, settings)], { where: null }));
  }
  return (
    <Form initial={initial} draft={`survey ${here.corpus}`} onSubmit={start}>
      <Choice
        name="sides"
        label="Compare"
        options={{
          axis: "Before and after each change",
          spans: "Two spans of time",
          subcorpora: "Two groups of documents",
        }}
      />
      <Sides />
      <Submit>Start the survey</Submit>
      <More>
        <FieldChoice name="hold" label="Keep the same mix of" none="Nothing" />
        <Choice name="context" label="Context" options={CONTEXTS} />
        <Whole name="train" label="Best words to train" placeholder="up to 20" min={0} />
        <Whole name="min_uses" label="Least uses on each side" placeholder="auto" min={4} />
        <Whole name="seed" label="Seed" placeholder="0" min={0} />
      </More>
    </Form>
  );
}

export function SurveysPage({ info }: InCorpus) {
  const here = useAddress();
  const surveys = useGet("~/surveys", { corpus: here.corpus, cursor: here.query.cursor, limit: SHOWN });
  return (
    <>
      <Title title="Surveys">
        Ask the corpus which of all its words changed and when, or which differ between two groups.
      </Title>
      <Allowed>
        <Panel title="A new survey">
          <SurveyForm info={info} />
        </Panel>
      </Allowed>
      <Loaded from={surveys}>
        {(page) => {
          const rows = page.items.map((survey) => [
            <a key="survey" href={here.page(["surveys", survey.id], { where: null })}>
              {surveyTitle(survey)}
            </a>,
            survey.status + (survey.out_of_date ? ", out of date" : ""),
            number(survey.words),
            survey.provisional ? "–" : number(survey.passing ?? 0),
            moment(survey.created_at),
          ]);
          if (!page.total) return <Empty>No survey has been made yet.</Empty>;
          return (
            <Panel title="All surveys of this corpus">
              <Table headings={["Survey", "Status", "#Words", "#Beyond chance", "Started"]} rows={rows} stacks />
              <Pager page={page} size={SHOWN} />
            </Panel>
          );
        }}
      </Loaded>
    </>
  );
}
