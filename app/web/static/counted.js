// What a count is made of: its written forms, and like words that are counted apart.

import { button, h, link, number } from "./dom.js";

const SHOWN = 12;

// `chosen` are the forms that the page leaves out, beside those that training did. `leave` is given its next choice.
export function forms(found, leave, chosen = []) {
  if (!found.forms) return null;
  const toggle = (form) => leave(chosen.includes(form) ? chosen.filter((own) => own !== form) : [...chosen, form]);
  const item = ({ form, count }) => h("li", `${form} `, h("small", number(count)), leave && found.forms.length > 1 && button("×", () => toggle(form), { "aria-label": `Leave out ${form}`, title: `Leave out ${form}` }));
  const back = (form) => h("li", h("s", form), chosen.includes(form) && button("↩", () => toggle(form), { "aria-label": `Count ${form} again`, title: `Count ${form} again` }));
  const rest = found.forms.slice(SHOWN);
  return [
    h("ul.forms", { "aria-label": "Written forms" }, found.forms.slice(0, SHOWN).map(item), found.left_out.map(back)),
    rest.length > 0 && h("details", h("summary", `${number(rest.length)} rarer forms`), h("ul.forms", rest.map(item))),
  ];
}

export function suggestions(corpus, found) {
  const page = (word) => link(["corpora", corpus, "words", word]);
  const item = (own, at) => [at > 0 && ", ", h("a", { href: page(own.word) }, own.word), ` ${number(own.count)} (`, h("a", { href: page(`${found.term}|${own.word}`) }, "join"), ")"];
  return found.suggestions.length > 0 && h("p.quiet", "Counted apart: ", found.suggestions.map(item));
}

export const warnings = (found) => found.warnings.map((text) => h("p.warning", text));
