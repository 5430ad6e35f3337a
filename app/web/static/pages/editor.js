// Making edits. Each names the model and version that the page shows, so none lands on what its editor has not seen.

import { post, wordPath } from "../api.js";
import { ask, field, go, h, input, notify, plural, select } from "../dom.js";

export function editor(corpus, timeline) {
  const others = (id) => timeline.senses.filter((own) => own.id !== id).map((own) => [own.id, own.label]);

  async function make(edit, done) {
    try {
      await post(`${wordPath(corpus, timeline.word)}/edits`, { model: timeline.model, version: timeline.version, ...edit });
    } catch (error) {
      if (error.status !== 409) throw error;
      go();
      return notify("Somebody else has just edited or retrained this word. The page now shows it as it is; make your edit again.", true);
    }
    notify(done);
    go();
  }

  return {
    make,
    name: (sense, name) => ask(
      "Name this sense", "Save", (values) => make({ action: "name", sense: sense.id, ...values }, "Saved."),
      field("Name", input("name", name, { placeholder: sense.label, maxlength: 200 })),
      field("Definition", h("textarea", { name: "definition", rows: 3 }, sense.definition)),
    ),
    merge: (sense) => ask(
      `Merge “${sense.label}”`, "Merge", ({ into }) => make({ action: "merge", senses: [into, sense.id] }, "Merged."),
      field("Into", select("into", others(sense.id))),
    ),
    reject: (sense) => make({ action: "reject", sense: sense.id }, `Rejected “${sense.label}”. Undo brings it back.`),
    move: (uses) => ask(
      `Move ${plural(uses.length, "use")}`, "Move", ({ sense }) => make({ action: "move", uses, sense }, "Moved."),
      field("To", select("sense", others())),
    ),
    split: (uses) => ask(
      `Make a new sense of ${plural(uses.length, "use")}`, "Split off", ({ name }) => make({ action: "split", uses, name }, "Split off."),
      field("Name", input("name", "", { maxlength: 200 })),
    ),
    redate: (uses) => ask(
      `Redate ${plural(uses.length, "use")}`, "Redate", ({ year }) => make({ action: "redate", uses, year: Number(year) }, "Redated."),
      field("Year", input("year", "", { type: "number", required: true })),
    ),
  };
}
