// A word's page. A trained word has its senses beside their quotations; any other has its concordance.

import { useQuery } from "@tanstack/preact-query";
import { get, type Schemas } from "@/api/client";
import { useGet } from "@/api/reads";
import { useSpans } from "@/pages/changes/spans";
import type { InCorpus } from "@/pages/corpus/overview";
import { useRole } from "@/shared/access";
import { type Address, useAddress } from "@/shared/address";
import { intervalText, numeric, oneOf, plural, sum } from "@/shared/format";
import { Tabs, Title } from "@/shared/layout";
import { Loaded } from "@/shared/messages";
import { Collocates } from "./collocates";
import { Comparison, CountsInSpans } from "./comparison";
import { Concordance, narrowings } from "./concordance";
import { UndoButton } from "./editing";
import { EntryView } from "./entry";
import { Groups } from "./groups";
import { History } from "./history";
import { InventoryView } from "./inventory";
import { QuotationPanel } from "./lists";
import { ModelView } from "./model";
import { Neighbours } from "./neighbours";
import { Notes } from "./notes";
import { SenseCards } from "./senses";
import { isOwnModel, pinned, selecting, type Word } from "./state";
import { TimelinePanel } from "./timeline";

const VIEWS = {
  senses: "Senses",
  collocates: "Collocates",
  neighbours: "Neighbours",
  groups: "Groups",
  dictionary: "Dictionary",
  entry: "Entry and export",
  history: "History",
  model: "Model",
};
const PLAIN_VIEWS = {
  uses: "Concordance",
  collocates: "Collocates",
  neighbours: "Neighbours",
  dictionary: "Dictionary",
};
const MODELS_READ = 100;

type Models = Schemas["ModelInfo"][];

/** The timeline, with the entry and the list of models that go with it. They come together, so they never disagree. */
function useWord({ corpus, name: word, where, query }: Address) {
  const asked = {
    corpus,
    word,
    where,
    model: query.model,
    version: numeric(query.version),
    edits: query.edits !== "false",
  };
  async function read() {
    const timeline = await get("~/words/{word}/timeline", asked);
    const [entry, models] = await Promise.all([
      get("~/words/{word}/entry", { ...pinned({ corpus, timeline }), where, quotations: 0 }),
      get("~/words/{word}/models", { corpus, word, limit: MODELS_READ }),
    ]);
    return { corpus, timeline, entry, models: ownModels(models.items) };
  }
  return useQuery({ queryKey: ["word", asked], queryFn: read });
}

const ownModels = (models: Models) => models.filter((model) => model.role === "word");

function SensesView({ word, info }: InCorpus & { word: Word }) {
  const { reference, focus } = useAddress().query;
  const spans = useSpans(info);
  return (
    <>
      {reference && focus && <Comparison word={word} spans={spans} />}
      <TimelinePanel word={word} />
      <div class="beside">
        <SenseCards word={word} />
        <QuotationPanel word={word} />
      </div>
    </>
  );
}

/** What stands under a meaning or beside it is counted apart, so that it does not pass for a meaning. */
function lead({ timeline: { senses, parents, periods, interval } }: Word): string {
  const uses = sum(periods.map((period) => period.uses));
  const divided = parents.filter((parent) => !senses.some(({ id }) => id === parent.id));
  const kinds = [...senses, ...divided].map(({ kind, parent }) => (kind === "meaning" && parent ? "sub-sense" : kind));
  const isPlain = kinds.every((kind) => kind === "meaning");
  const counts = ["meaning", "sub-sense", "usage", "phrase", "name"].flatMap((kind) => {
    const count = kinds.filter((each) => each === kind).length;
    return count ? plural(count, isPlain ? "sense" : kind) : [];
  });
  const listed = new Intl.ListFormat("en-GB").format(counts);
  return `${listed} in ${plural(uses, "use")}, in periods of ${intervalText(interval)}`;
}

function TrainedWord({ word, info }: InCorpus & { word: Word }) {
  const here = useAddress();
  const view = oneOf(VIEWS, here.query.view);
  const spans = useSpans(info);
  const isEdited = word.timeline.version > 0;
  const actions = (
    <div class="actions">
      {!here.query.reference && <a href={here.with({ ...spans, view: null })}>Compare two spans</a>}
      {isEdited && <a href={selecting(here, { edits: "false", version: null })}>Show without edits</a>}
      {isEdited && word.isEditable && <UndoButton word={word} />}
    </div>
  );
  return (
    <>
      <Title title={word.timeline.word} aside={actions}>
        {lead(word)}
      </Title>
      <Notes word={word} />
      <Tabs
        label="Views of the word"
        options={{ ...VIEWS, ...(!isOwnModel(word) && { dictionary: false, history: false, model: false }) }}
        chosen={view}
        href={(other) => selecting(here, { view: other !== "senses" && other })}
      />
      {view === "senses" && <SensesView word={word} info={info} />}
      {view === "collocates" && <Collocates word={word} />}
      {view === "neighbours" && <Neighbours word={word} info={info} />}
      {view === "groups" && <Groups word={word} />}
      {view === "dictionary" && <InventoryView word={word} language={info.language} />}
      {view === "entry" && <EntryView word={word} />}
      {view === "history" && <History word={word} />}
      {view === "model" && <ModelView word={word} info={info} />}
    </>
  );
}

function Trained({ info }: InCorpus) {
  const here = useAddress();
  const { model, version, edits } = here.query;
  const read = useWord(here);
  const mayEdit = useRole("edit") && !version && edits !== "false";
  return (
    <>
      {read.error && !read.data && <Title title={here.name} />}
      <Loaded from={read}>
        {(word) => (
          <TrainedWord
            word={{ ...word, isEditable: mayEdit && (!model || model === word.models[0]?.id) }}
            info={info}
          />
        )}
      </Loaded>
      {read.error && <a href={here.concordance(here.name)}>Show its concordance</a>}
    </>
  );
}

function Counted({ models, info }: InCorpus & { models: Models }) {
  const here = useAddress();
  const view = oneOf(PLAIN_VIEWS, here.query.view);
  const { reference, focus } = here.query;
  return (
    <>
      <Title
        title={here.name}
        aside={models.length > 0 && <a href={here.word(here.name, { reference, focus })}>Its senses</a>}
      >
        {["As it is counted in the text", ...narrowings(here)].join(", ")}
      </Title>
      <Tabs
        label="Views of the word"
        options={PLAIN_VIEWS}
        chosen={view}
        href={(other) => here.with({ view: other !== "uses" && other, near: null })}
      />
      {view === "uses" && reference && focus && <CountsInSpans spans={{ reference, focus }} />}
      {view === "uses" && <Concordance earlier={models[0]?.asked} />}
      {view === "collocates" && <Collocates />}
      {view === "neighbours" && <Neighbours info={info} />}
      {view === "dictionary" && <InventoryView language={info.language} />}
    </>
  );
}

export function WordPage({ info }: InCorpus) {
  const { corpus, name, query } = useAddress();
  const models = useGet("~/words/{word}/models", { corpus, word: name, limit: MODELS_READ });
  return (
    <div class="word">
      <Loaded from={models}>
        {({ items }) => {
          const isTrained = ownModels(items).length > 0 || query.model;
          return isTrained && !query.forms && !query.exact ? (
            <Trained info={info} />
          ) : (
            <Counted models={ownModels(items)} info={info} />
          );
        }}
      </Loaded>
    </div>
  );
}
