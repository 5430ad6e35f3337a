// The settings of a training, as fields and as a request.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Schemas } from "@/api/client";
import { explain } from "@/api/errors";
import { usePosted } from "@/api/reads";
import { estimateText } from "@/jobs/progress";
import { useService } from "@/shared/access";
import { useAddress } from "@/shared/address";
import { Check, Choice, More, Text, Whole } from "@/shared/fields";
import { listed, number, numeric, oneOf } from "@/shared/format";
import { Form, Submit, useForm, type Values } from "@/shared/forms";
import { type Conditions, conditionsOf, describe } from "@/shared/subcorpus";

export type Settings = Schemas["InventoryTraining"];

export const CONTEXTS = {
  auto: "Meanings, if possible",
  meanings: "Meanings",
  large: "Meanings, large encoder (English; slower)",
  window: "Nearby words (may find topics)",
};
const PAUSE_MS = 500;
const SCARCE_NAMED = 8;
const GRAINS = { coarse: "Coarse", fine: "Fine, with sub-senses" };
const ENGINES = { fast: "Fast", gibbs: "Gibbs sampler (slow)", independent: "Periods independent" };
const SOURCES = { auto: "Marked ones, if there are any", marked: "Marked ones", all: "All" };
const NUMBERS = ["seed", "window"] as const;
// Each setting of the time axis, with its second name, which takes years.
const AXIS = { interval: "interval_years", start: "start_year", end: "end_year" } as const;
const AXIS_NAMES = Object.keys(AXIS) as (keyof typeof AXIS)[];
const SWITCHES = ["by_genre", "anchors", "inventory", "read_all"] as const;
const USUAL: Settings = { context: "auto", engine: "fast", source: "auto", seed: 0, anchors: true, inventory: true };

/** The context and the encoder that one choice among `CONTEXTS` stands for. */
export function contextOf<Context extends string>(choice: Context | "large") {
  return choice === "large" ? ({ context: "meanings", encoder: "large" } as const) : { context: choice, encoder: null };
}

function valuesOf(settings: Settings): Values {
  return {
    ...Object.fromEntries(NUMBERS.map((name) => [name, String(settings[name] ?? "")])),
    ...Object.fromEntries(AXIS_NAMES.map((name) => [name, String(settings[name] ?? settings[AXIS[name]] ?? "")])),
    ...Object.fromEntries(SWITCHES.map((name) => [name, settings[name] ? "true" : ""])),
    senses: typeof settings.senses === "number" ? String(settings.senses) : "",
    context: settings.encoder === "large" ? "large" : settings.context,
    grain: settings.grain ?? "coarse",
    engine: settings.engine,
    source: settings.source,
    context_pos: settings.context_pos?.join(", "),
    language_model: settings.language_model ?? "",
    where: JSON.stringify(settings.where ?? {}),
  };
}

/** The settings that a form asks for. Those that it has no field for stay as they were. */
function settingsOf(values: Values, earlier: Settings): Settings {
  const choice = oneOf({ ...CONTEXTS, substitutes: "" }, values.context);
  return {
    ...earlier,
    ...Object.fromEntries(NUMBERS.map((name) => [name, numeric(values[name])])),
    ...Object.fromEntries(AXIS_NAMES.map((name) => [name, values[name]?.trim() || undefined])),
    ...Object.fromEntries(AXIS_NAMES.map((name) => [AXIS[name], undefined])),
    ...Object.fromEntries(SWITCHES.map((name) => [name, Boolean(values[name])])),
    ...contextOf(choice),
    senses: numeric(values.senses) ?? "auto",
    grain: oneOf(GRAINS, values.grain),
    engine: oneOf(ENGINES, values.engine),
    source: oneOf(SOURCES, values.source),
    context_pos: listed(values.context_pos),
    language_model: (choice === "substitutes" && values.language_model) || null,
    where: JSON.parse(values.where ?? "{}"),
  };
}

/** Of the settings that a form asks for, those that differ from any of some `defaults`. Trained words keep the rest. */
function changesOf(values: Values, ...defaults: Settings[]): Settings {
  const bases = defaults.map((settings) => settingsOf(valuesOf(settings), {}));
  const isChanged = ([name, value]: [string, unknown]) =>
    bases.some((base) => JSON.stringify(base[name as keyof Settings]) !== JSON.stringify(value));
  return Object.fromEntries(Object.entries(settingsOf(values, {})).filter(isChanged));
}

/** What a training would take, and which of its words have too few uses. */
function Estimated({ request }: { request: Schemas["Training"] }) {
  const {
    data: estimate,
    error,
    isPlaceholderData,
  } = usePosted("~/models/estimate", { corpus: useAddress().corpus }, request);
  if (error) return explain(error);
  if (!estimate || isPlaceholderData) return null;
  const scarce = Object.entries(estimate.scarce ?? {}).map(([word, uses]) => `${word} (${number(uses)})`);
  const named = scarce.slice(0, SCARCE_NAMED).join(", ") + (scarce.length > SCARCE_NAMED ? " and others" : "");
  return `${estimateText(estimate)}${named && ` Too few uses to trust their senses: ${named}.`}`;
}

/** The estimate for what the form holds, once the typing pauses. */
function Outlook({ request }: { request: (values: Values) => Schemas["Training"] | undefined }) {
  const typed = JSON.stringify(request(useForm().values));
  const [settled, setSettled] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return <output class="wide">{typed && typed === settled && <Estimated request={JSON.parse(typed)} />}</output>;
}

interface TrainingFormProps {
  /** Whether it trains words that may each have a model already, with settings of its own. */
  isForMany?: boolean;
  /** What was asked of the model that is trained again. What was automatic then is left empty. */
  earlier?: Settings;
  action?: string;
  onTrain: (settings: Settings, values: Values) => Promise<unknown>;
  /** The whole request, once the form has enough for one. What it would take is then shown. */
  request?: (settings: Settings, values: Values) => Schemas["Training"] | undefined;
  /** Fields that come before the settings. */
  children?: ComponentChildren;
  /** What comes after them. */
  footer?: ComponentChildren;
}

export function TrainingForm(props: TrainingFormProps) {
  const { isForMany, earlier, action = "Train", onTrain, request, children, footer } = props;
  const here = useAddress();
  const shown = conditionsOf(here.where);
  const initial = { ...USUAL, where: shown, ...earlier };
  const subcorpora = [{}, initial.where as Conditions, shown];
  const documents = new Map(subcorpora.map((where) => [JSON.stringify(where), describe(where) || "All"]));
  const hasSubstitutes = useService().substitutes || earlier?.context === "substitutes";
  const contexts = hasSubstitutes ? { ...CONTEXTS, substitutes: "Substitutes (slowest)" } : CONTEXTS;
  function asked(values: Values): Settings {
    const start = values.fresh ? { fresh: true } : {};
    if (!isForMany) return { ...settingsOf(values, initial), ...start };
    return { ...changesOf(values, USUAL, initial), ...start, keep_settings: Boolean(values.keep) };
  }
  return (
    <Form
      initial={{ ...valuesOf(initial), keep: "true" }}
      draft={`training ${here.path} ${here.where}`}
      onSubmit={(values) => onTrain(asked(values), values)}
      footer={footer}
    >
      {children}
      <Whole name="senses" label="Senses" placeholder="auto" min={1} />
      <Choice name="grain" label="Grain" options={GRAINS} />
      <Choice name="context" label="Context" options={contexts} />
      <Text
        name="start"
        label="From date"
        placeholder="first"
        title="A year, month or day, such as 2020-03"
        size={10}
      />
      <Text name="end" label="To date" placeholder="last" size={10} />
      <Text name="interval" label="Length of a period" placeholder="auto, 10y, 3m, 1w" size={14} />
      {documents.size > 1 && <Choice name="where" label="Documents" options={[...documents]} />}
      <Submit>{action}</Submit>
      {request && <Outlook request={(values) => request(asked(values), values)} />}
      {isForMany && (
        <div class="wide">
          <Check name="keep" label="A trained word keeps its own settings, except for those that I change here" />
        </div>
      )}
      <More>
        {(isForMany || earlier) && <Check name="fresh" label="Start afresh, and not from the last model’s senses" />}
        <Whole name="seed" label="Seed" min={0} />
        <Choice name="engine" label="Engine" options={ENGINES} />
        <Whole name="window" label="Words on each side" placeholder="5" min={1} />
        <Text name="context_pos" label="Parts of speech nearby" placeholder="all" size={14} />
        <Choice name="source" label="Uses" options={SOURCES} />
        {hasSubstitutes && (
          <Text name="language_model" label="Language model for substitutes" placeholder="the usual" />
        )}
        <Check name="by_genre" label="Shares for each genre" />
        <Check name="anchors" label="Learn from confirmed uses" />
        <Check name="inventory" label="Follow the dictionary’s senses" />
        <Check name="read_all" label="Read every use, not a sample (slow for a common word)" />
      </More>
    </Form>
  );
}
