// What a count is made of: its written forms, and like words that are counted apart.

import type { Schemas } from "@/api/client";
import { Button } from "./actions";
import { useAddress } from "./address";
import { number, posName, toggled } from "./format";
import { Commas, Disclosure } from "./layout";

const SHOWN = 12;
const SHOWN_ASIDE = 6;

interface FormsProps {
  counted: Pick<Schemas["Counted"], "forms" | "left_out" | "set_aside"> & { shared?: Schemas["SharedForm"][] };
  /** The forms that the page leaves out, beside those that training did. */
  without?: string[];
  /** If given, the reader can change that choice. */
  onChoose?: (without: string[]) => void;
}

/** Another word that a form belongs to. */
function Word({ word, form }: { word: string; form: string }) {
  const here = useAddress();
  return word === form.toLowerCase() ? "a word of its own" : <a href={here.word(word)}>{word}</a>;
}

/** What a trained word's sentences showed to be something else. */
function SetAside({ forms }: { forms: Schemas["SetAsideForm"][] }) {
  const items = forms.map(({ form, count, reason, word, pos }, place) => (
    <span key={place}>
      {form} {number(count)} ({reason === "part of a word" && "part of "}
      {word ? <Word word={word} form={form} /> : pos ? posName(pos) : reason})
    </span>
  ));
  if (!items.length) return null;
  return (
    <>
      <p class="quiet">
        Set aside by their sentences: <Commas items={items.slice(0, SHOWN_ASIDE)} />
      </p>
      {items.length > SHOWN_ASIDE && (
        <Disclosure summary={`${number(items.length - SHOWN_ASIDE)} more that were set aside`}>
          <Commas items={items.slice(SHOWN_ASIDE)} />
        </Disclosure>
      )}
    </>
  );
}

/** The forms that only training tells apart. */
function Shared({ forms }: { forms: Schemas["SharedForm"][] }) {
  const items = forms.slice(0, SHOWN_ASIDE).map(({ form, count, words, counted }, place) => (
    <span key={place}>
      {form} {number(count)} ({counted ? "counted here, but may be" : "counted as"}{" "}
      <Commas items={words.map((word) => <Word key={word} word={word} form={form} />)} />)
    </span>
  ));
  return items.length ? (
    <p class="quiet">
      Shared with other words, until the sense encoder reads them: <Commas items={items} />
    </p>
  ) : null;
}

export function WrittenForms({ counted, without = [], onChoose }: FormsProps) {
  const { forms, left_out, set_aside, shared = [] } = counted;
  const toggle = (form: string, label: string, sign: string) => (
    <Button onPress={() => onChoose?.(toggled(without, form))} aria-label={label} title={label}>
      {sign}
    </Button>
  );
  const item = ({ form, count }: Schemas["FormCount"]) => (
    <li key={form}>
      {form} <small>{number(count)}</small>
      {onChoose && forms.length > 1 && toggle(form, `Leave out ${form}`, "×")}
    </li>
  );
  return (
    <>
      <ul class="forms" aria-label="Written forms">
        {forms.slice(0, SHOWN).map(item)}
        {left_out.map((form) => (
          <li key={form}>
            <s>{form}</s>
            {without.includes(form) && toggle(form, `Count ${form} again`, "↩")}
          </li>
        ))}
      </ul>
      {forms.length > SHOWN && (
        <Disclosure summary={`${number(forms.length - SHOWN)} rarer forms`}>
          <ul class="forms">{forms.slice(SHOWN).map(item)}</ul>
        </Disclosure>
      )}
      <SetAside forms={set_aside} />
      <Shared forms={shared} />
    </>
  );
}

export function CountedApart({ counted }: { counted: Pick<Schemas["Counted"], "term" | "suggestions"> }) {
  const here = useAddress();
  const items = counted.suggestions.map(({ word, count }) => (
    <span key={word}>
      <a href={here.word(word)}>{word}</a> {number(count)} (<a href={here.word(`${counted.term}|${word}`)}>join</a>)
    </span>
  ));
  return items.length ? (
    <p class="quiet">
      Counted apart: <Commas items={items} />
    </p>
  ) : null;
}
