// Keeping a page to a subcorpus. The choice is in the address, and goes along from page to page.

import { useGet } from "@/api/reads";
import { Button } from "./actions";
import { go, useAddress } from "./address";
import { Dialog, openDialog } from "./dialog";
import { Choice } from "./fields";
import { plural, toggled } from "./format";
import { useForm, type Values } from "./forms";
import { Empty, Loaded } from "./messages";

export type Conditions = Record<string, string[]>;
const MOST = 1000;

/** An address's conditions as a request's body takes them. */
export function conditionsOf(where: string[]): Conditions {
  const conditions = new Map<string, string[]>();
  for (const condition of where) {
    const [field = "", ...value] = condition.split(":");
    conditions.set(field, [...(conditions.get(field) ?? []), value.join(":")]);
  }
  return Object.fromEntries(conditions);
}

export function whereOf(conditions: Conditions): string[] {
  return Object.entries(conditions).flatMap(([field, values]) => values.map((value) => `${field}:${value}`));
}

export function describe(conditions: Conditions): string {
  const parts = Object.entries(conditions).map(([field, values]) => `${field}: ${values.join(" or ")}`);
  return parts.join(", ");
}

/** A choice among the fields of the corpus's documents. `none` is the label of choosing none. */
export function FieldChoice({ name, label, none }: { name: string; label: string; none?: string }) {
  const fields = useGet("~/fields", { corpus: useAddress().corpus, limit: MOST });
  return (
    <Loaded from={fields} waiting="">
      {({ items }) => {
        if (!items.length && !none) return <Empty>The documents have no author, genre or other field to go by.</Empty>;
        const options = items.map(({ field }): [string, string] => [field, field]);
        return <Choice name={name} label={label} required={!none} options={[["", none ?? "Choose…"], ...options]} />;
      }}
    </Loaded>
  );
}

/** A choice among the commonest values of the field that the form has under the name `of`. */
export function ValueChoice({ name, label, of = "field" }: { name: string; label: string; of?: string }) {
  const field = useForm().values[of] ?? "";
  const asked = { corpus: useAddress().corpus, field, limit: MOST };
  const values = useGet("~/fields/{field}", asked, { enabled: field !== "" });
  const items = field && !values.isPlaceholderData ? (values.data?.items ?? []) : [];
  const options = items.map(({ value, documents }): [string, string] => [
    value,
    `${value} (${plural(documents, "document")})`,
  ]);
  return <Choice name={name} label={label} required options={[["", "Choose…"], ...options]} />;
}

export function SubcorpusBar() {
  const here = useAddress();
  const narrow = ({ field, value }: Values) =>
    go(here.with({ where: [...new Set([...here.where, `${field}:${value}`])] }));
  const dialog = (
    <Dialog title="Keep to a subcorpus" action="Keep to it" onSubmit={narrow}>
      <p class="quiet">Values of one field are alternatives. Conditions on different fields must all hold.</p>
      <FieldChoice name="field" label="Field" />
      <ValueChoice name="value" label="Value" />
    </Dialog>
  );
  return (
    <div class={here.where.length ? "subcorpus chosen" : "subcorpus"}>
      {here.where.length ? "Only documents with" : "All documents"}
      {here.where.map((condition) => (
        <a key={condition} class="button" href={here.with({ where: toggled(here.where, condition) })} title="Drop this">
          {condition.replace(":", ": ")} ×
        </a>
      ))}
      <Button onPress={() => openDialog(dialog)}>Subcorpus…</Button>
    </div>
  );
}
