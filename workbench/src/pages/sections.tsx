// Which page an address means, and the navigation between the pages of a corpus.

import type { FunctionComponent } from "preact";
import type { Schemas } from "@/api/client";
import { useGet } from "@/api/reads";
import { isActive, useJob } from "@/jobs/following";
import { Allowed, useRole } from "@/shared/access";
import { Button } from "@/shared/actions";
import { go, useAddress } from "@/shared/address";
import { Tabs, Title } from "@/shared/layout";
import { Empty, Failure, Loaded } from "@/shared/messages";
import { SubcorpusBar } from "@/shared/subcorpus";
import { AlertPage, AlertsPage } from "./changes/alerts";
import { KeywordsPage } from "./changes/keywords";
import { RankingPage } from "./changes/ranking";
import { SurveyPage } from "./changes/survey";
import { SurveysPage } from "./changes/surveys";
import { DictionaryPage } from "./corpus/dictionary";
import { FrontPage } from "./corpus/front";
import { JobsPage } from "./corpus/jobs";
import { TaggingPage } from "./corpus/tagging";
import { WordsPage } from "./corpus/words";
import { DatingPage } from "./dating/page";
import { CategoriesPage } from "./documents/categories";
import { DocumentPage } from "./documents/document";
import { DocumentsPage } from "./documents/list";
import { UploadPage } from "./documents/upload";
import { FindingsPage } from "./terms/findings";
import { SearchPage } from "./terms/search";
import { TrendsPage } from "./terms/trends";
import { WordPage } from "./word/page";

type CorpusPage = FunctionComponent<{ info: Schemas["CorpusInfo"] }>;

interface Section {
  /** Its entry in the masthead. */
  group: string;
  /** Its tab, if its group has several sections. */
  tab?: string;
  page: CorpusPage;
  /** The page of one word, survey or document. */
  detail?: CorpusPage;
  /** Which of those two can be kept to a subcorpus. */
  narrows?: ("page" | "detail")[];
  worksEmpty?: boolean;
  needsNoIndex?: boolean;
  editorsOnly?: boolean;
}

const SECTIONS: Record<string, Section> = {
  words: { group: "Words", page: WordsPage, detail: WordPage, narrows: ["page", "detail"] },
  changes: { group: "Changes", tab: "Trained words", page: RankingPage, narrows: ["page"] },
  surveys: { group: "Changes", tab: "Surveys", page: SurveysPage, detail: SurveyPage, narrows: ["page"] },
  alerts: { group: "Changes", tab: "Alerts", page: AlertsPage, detail: AlertPage },
  keywords: { group: "Changes", tab: "Keywords", page: KeywordsPage, narrows: ["page"] },
  dictionary: { group: "Dictionary", page: DictionaryPage },
  tagging: { group: "Tagging", page: TaggingPage },
  dating: { group: "Dating", page: DatingPage },
  trends: { group: "Terms", tab: "Trends", page: TrendsPage, narrows: ["page"] },
  replacements: { group: "Terms", tab: "Terms that gave way", page: FindingsPage, narrows: ["page"] },
  search: { group: "Search", page: SearchPage, narrows: ["page"] },
  documents: {
    group: "Documents",
    tab: "All documents",
    page: DocumentsPage,
    detail: DocumentPage,
    narrows: ["page"],
    worksEmpty: true,
  },
  upload: {
    group: "Documents",
    tab: "Upload",
    page: UploadPage,
    worksEmpty: true,
    needsNoIndex: true,
    editorsOnly: true,
  },
  categories: { group: "Documents", tab: "Categories", page: CategoriesPage },
  jobs: { group: "Jobs", page: JobsPage, worksEmpty: true, needsNoIndex: true },
};
const INDEXING_POLL_MS = 1000;
const GROUPS = Map.groupBy(Object.entries(SECTIONS), ([, section]) => section.group);

function sectionOf(name: string): Section | undefined {
  return Object.hasOwn(SECTIONS, name || "words") ? SECTIONS[name || "words"] : undefined;
}

export function Sections() {
  const here = useAddress();
  const present = sectionOf(here.section)?.group;
  return (
    <nav class="sections" aria-label="Sections">
      <b title={here.corpus}>{here.corpus}</b>
      {[...GROUPS].map(([group, [[first = ""] = []]]) => (
        <a key={group} href={here.page(first === "words" ? [] : [first])} aria-current={group === present && "page"}>
          {group}
        </a>
      ))}
    </nav>
  );
}

function Lost({ error }: { error: unknown }) {
  return (
    <>
      <Title title="That did not work" />
      <Failure error={error} />
      <a href="#/">Back to the corpora</a>
    </>
  );
}

function EmptyCorpus() {
  const here = useAddress();
  return (
    <>
      <Title title={here.corpus} />
      <Empty>
        This corpus has no documents yet.{" "}
        <Allowed>
          <a href={here.page(["upload"])}>Upload a file</a>
        </Allowed>
      </Empty>
    </>
  );
}

/** What stands in for a corpus's pages while it is indexed again. */
function Indexing({ id }: { id: string }) {
  const job = useJob(id).data;
  return (
    <>
      <Title title={useAddress().corpus} />
      <p>This corpus is being indexed again for a new release. Its documents, models and edits are kept.</p>
      {job?.error && <p class="warning">{job.error} It will be tried again.</p>}
      {job && isActive(job) && <progress max={1} value={job.progress} aria-label="Indexing" />}
    </>
  );
}

function SectionHead({ section, narrows }: { section: Section; narrows: boolean }) {
  const here = useAddress();
  const mayEdit = useRole("edit");
  const siblings = (GROUPS.get(section.group) ?? []).filter(([, other]) => mayEdit || !other.editorsOnly);
  const tabs = Object.fromEntries(siblings.map(([name, other]) => [name, other.tab]));
  const spans = { reference: here.query.reference, focus: here.query.focus };
  return (
    <div class="heading">
      {section.tab && (
        <Tabs label={section.group} options={tabs} chosen={here.section} href={(name) => here.page([name], spans)} />
      )}
      {narrows && <SubcorpusBar />}
      {!narrows && here.where.length > 0 && (
        <div class="subcorpus">
          The chosen subcorpus does not apply to this page.
          <Button onPress={() => go(here.with({ where: null }))}>Drop it</Button>
        </div>
      )}
    </div>
  );
}

function InCorpus({ section }: { section: Section }) {
  const here = useAddress();
  const corpus = useGet(
    "~",
    { corpus: here.corpus },
    { again: (info) => Boolean(info?.indexing_job) && INDEXING_POLL_MS },
  );
  const kind = here.name && section.detail ? "detail" : "page";
  const Content = section[kind] ?? section.page;
  if (corpus.error && !corpus.data) return <Lost error={corpus.error} />;
  if (corpus.data?.indexing_job && !section.needsNoIndex) return <Indexing id={corpus.data.indexing_job} />;
  return (
    <Loaded from={corpus}>
      {(info) => (
        <>
          <SectionHead section={section} narrows={info.documents > 0 && Boolean(section.narrows?.includes(kind))} />
          {info.documents || section.worksEmpty ? <Content info={info} /> : <EmptyCorpus />}
        </>
      )}
    </Loaded>
  );
}

export function Page() {
  const here = useAddress();
  const section = sectionOf(here.section);
  if (here.parts.length === 0) return <FrontPage />;
  if (here.path === "upload") return <UploadPage />;
  if (here.path === "jobs") return <JobsPage />;
  if (!here.corpus || !section) return <Lost error={new Error("There is no such page.")} />;
  return <InCorpus section={section} />;
}
