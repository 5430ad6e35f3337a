import type { Schemas } from "@/api/client";
import { useGet } from "@/api/reads";
import { useAddress } from "@/shared/address";
import { CountedApart, WrittenForms } from "@/shared/counted";
import { Check, Choice, Span, Text } from "@/shared/fields";
import { numbered, oneOf, plural, when } from "@/shared/format";
import { Filters, Submit } from "@/shared/forms";
import { Pager, Panel, Title } from "@/shared/layout";
import { Badge, Empty, Loaded, Warnings } from "@/shared/messages";
import { marked, Quotation } from "@/shared/quotations";

const SHOWN = 20;
const SHOWN_IN_A_GROUP = 3;
const WEIGHTINGS = { ttw: "Rare in its own time", tfidf: "TF-IDF", bm25: "BM25" };
const STANDINGS = { seminal: "likely seminal", review: "likely a late review" };

function Match({ match }: { match: Schemas["Match"] }) {
  const { start, text, highlights } = match.passage;
  const spans = highlights.map(([from, to]) => ({ start: from, end: to }));
  const first = spans[0] ?? { start: 0, end: 0 };
  const words = Array.from(text).slice(first.start, first.end).join("");
  return (
    <li>
      <Quotation
        use={{ ...match, start: start + first.start, end: start + first.end, match: words }}
        text={["… ", marked(text, spans), " …"]}
      >
        <span>score {match.score.toFixed(1)}</span>
        {match.standing && <Badge>{STANDINGS[match.standing]}</Badge>}
      </Quotation>
    </li>
  );
}

function Matches({ matches }: { matches: Schemas["Match"][] }) {
  return (
    <ol class="uses">
      {matches.map((match) => (
        <Match key={match.document} match={match} />
      ))}
    </ol>
  );
}

/** The choice among a trained word's senses. One word at a time can be kept to a sense. */
function SenseChoice({ word }: { word: string }) {
  const { corpus, query } = useAddress();
  const timeline = useGet("~/words/{word}/timeline", { corpus, word, words: 1 }).data;
  if (!timeline) return null;
  const byId = new Map([...timeline.parents, ...timeline.senses].map((sense) => [sense.id, numbered(sense)]));
  const senses = timeline.sections.flatMap((section) =>
    section.senses.map((id): [string, string] => [id, byId.get(id) ?? ""]),
  );
  return (
    <Filters shown={{ sense: (query.word ?? word) === word ? query.sense : "" }} also={{ word }}>
      <Choice name="sense" label={`Sense of ${word}`} options={[["", "Any"], ...senses]} />
    </Filters>
  );
}

function Results({ q }: { q: string }) {
  const here = useAddress();
  const { years, cursor, sense, word, group, weighting } = here.query;
  const options = { weighting: oneOf(WEIGHTINGS, weighting), group: Boolean(group), limit: SHOWN };
  const results = useGet("~/search", { ...here.scope, q, years, cursor, sense, word: sense && word, ...options });
  return (
    <>
      <Loaded from={results}>
        {(page) => (
          <>
            <Warnings texts={page.warnings} />
            {page.terms.map((term) => (
              <div key={term.term}>
                <WrittenForms counted={term} />
                <CountedApart counted={term} />
              </div>
            ))}
            {page.trained_words.map((trained) => (
              <SenseChoice key={trained} word={trained} />
            ))}
            {page.groups.map((later) => (
              <Panel
                key={later.heading + later.terms}
                title={`${later.heading.replace("now", "Now")}: ${later.terms.join(", ")}`}
                aside={<p class="quiet">{`${plural(later.total, "document")} since ${when(later.since_date)}`}</p>}
              >
                <Matches matches={later.items.slice(0, SHOWN_IN_A_GROUP)} />
              </Panel>
            ))}
            {page.total === 0 && <Empty>No document matches.</Empty>}
            {page.total > 0 && (
              <Panel title={plural(page.total, "document")}>
                <Matches matches={page.items} />
                <Pager page={page} size={SHOWN} />
              </Panel>
            )}
          </>
        )}
      </Loaded>
      {results.error && sense && <a href={here.with({ sense: null, word: null })}>Search in any sense</a>}
    </>
  );
}

export function SearchPage() {
  const { q, years, group, weighting } = useAddress().query;
  const forgetSense = (values: { q?: string }) => (values.q === q ? {} : { sense: null, word: null });
  return (
    <>
      <Title title="Search">Time-aware weighting lifts the documents that used a term when few others did.</Title>
      <Filters shown={{ q, years, group, weighting: oneOf(WEIGHTINGS, weighting) }} also={forgetSense}>
        <Text name="q" label="Words, or a “phrase”" type="search" required size={34} />
        <Span />
        <Choice name="weighting" label="Weighting" options={WEIGHTINGS} />
        <Check name="group" label="Also what it is called now" />
        <Submit>Search</Submit>
      </Filters>
      {q && <Results q={q} />}
    </>
  );
}
