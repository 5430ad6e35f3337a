// The parts that show a corpus at a glance, on the front page and on its own.

import { useId } from "preact/hooks";
import type { Schemas } from "@/api/client";
import { hasStatus } from "@/api/errors";
import { useGet } from "@/api/reads";
import { go, link, useAddress } from "@/shared/address";
import { colour } from "@/shared/chart";
import { Text } from "@/shared/fields";
import { between, plural, sum } from "@/shared/format";
import { Form, Submit, useForm } from "@/shared/forms";
import { Badge } from "@/shared/messages";

const SUGGESTED = 8;

export interface InCorpus {
  info: Schemas["CorpusInfo"];
}

export function facts({ documents, tokens, first_date: start, last_date: end }: Schemas["CorpusInfo"]): string {
  const years = start === null || end === null ? "" : `, ${between(start, end)}`;
  return `${plural(documents, "document")}, ${plural(tokens, "word")}${years}`;
}

function Suggestions({ corpus, id }: { corpus: string; id: string }) {
  const prefix = useForm().values.word ?? "";
  const words = useGet(
    "~/words",
    { corpus, where: useAddress().where, prefix, limit: SUGGESTED },
    { enabled: prefix !== "" },
  );
  return (
    <datalist id={id}>
      {words.data?.items.map(({ word, count, trained }) => (
        <option key={word} value={word}>
          {plural(count, "use") + (trained ? ", trained" : "")}
        </option>
      ))}
    </datalist>
  );
}

export function Finder({ corpus }: { corpus: string }) {
  const { where } = useAddress();
  const list = useId();
  return (
    <Form onSubmit={({ word = "" }) => go(link(["corpora", corpus, "words", word.trim()], { where }))}>
      <Text name="word" label="Look up a word" type="search" required list={list} />
      <Suggestions corpus={corpus} id={list} />
      <Submit>Look up</Submit>
    </Form>
  );
}

/** A small stacked timeline. A period without uses stays empty. */
function Miniature({ timeline }: { timeline?: Schemas["Timeline"] }) {
  return (
    <div class="miniature" aria-hidden="true">
      {timeline?.periods.map((period, column) => (
        <span key={period.label}>
          {period.uses > 0 &&
            timeline.senses.map((sense, place) => (
              <i key={sense.id} style={{ flex: `${sense.share[column]}`, background: colour(place) }} />
            ))}
        </span>
      ))}
    </div>
  );
}

/** A trained word. Its count is that of its page: the uses that its model has, as they are edited. */
function Tile({ corpus, word }: { corpus: string; word: string }) {
  const { where } = useAddress();
  const read = useGet("~/words/{word}/timeline", { corpus, word, where, words: 1 });
  const timeline = read.error ? undefined : read.data;
  return (
    <a href={link(["corpora", corpus, "words", word], { where })}>
      <b>{word}</b>
      <small aria-busy={read.isPending}>
        {timeline
          ? plural(sum(timeline.periods.map(({ uses }) => uses)), "use")
          : read.error && (hasStatus(read.error, 404) ? "not trained on this text" : "no count")}
      </small>{" "}
      {timeline?.uses_changed ? (
        <Badge hint="The rules for words now give it other uses than it was trained on.">uses changed</Badge>
      ) : (
        timeline?.out_of_date && <Badge hint="It has gained or lost uses since it was trained.">out of date</Badge>
      )}
      <Miniature timeline={timeline} />
    </a>
  );
}

export function Tiles({ corpus, words }: { corpus: string; words: Schemas["WordCount"][] }) {
  return (
    <ul class="tiles">
      {words.map(({ word }) => (
        <li key={word}>
          <Tile corpus={corpus} word={word} />
        </li>
      ))}
    </ul>
  );
}
