// What a count is made of: its written forms, and like words that are counted apart.

import type { Schemas } from "@/api/client";
import { Button } from "./actions";
import { useAddress } from "./address";
import { number, toggled } from "./format";
import { Commas, Disclosure } from "./layout";

const SHOWN = 12;

interface FormsProps {
  counted: Pick<Schemas["Counted"], "forms" | "left_out">;
  /** The forms that the page leaves out, beside those that training did. */
  without?: string[];
  /** If given, the reader can change that choice. */
  onChoose?: (without: string[]) => void;
}

export function WrittenForms({ counted: { forms, left_out }, without = [], onChoose }: FormsProps) {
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
