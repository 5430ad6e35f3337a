// A form that keeps its input whatever happens, is sent once at a time, and says what went wrong.

import { type ComponentChildren, createContext, type TargetedSubmitEvent } from "preact";
import { useContext, useEffect, useMemo, useRef, useState } from "preact/hooks";
import { FileChangedError } from "@/api/errors";
import { useOneAtATime } from "./actions";
import { type Changes, go, useAddress } from "./address";
import { Failure } from "./messages";
import { keptStore, Store, useStore } from "./store";

export type Values = Record<string, string | undefined>;

export interface Sent {
  file?: File;
  /** The `value` of the button that was pressed. */
  button?: string;
}

interface FormState {
  values: Values;
  set: (changes: Values) => void;
  busy: boolean;
  /** Whether making a choice sends the form. */
  eager: boolean;
}

const FormContext = createContext({} as FormState);
export const useForm = () => useContext(FormContext);

interface FormProps {
  /** The values of the fields that the reader has not touched. */
  initial?: Values;
  /** A name under which typing outlives a reload, or a visit to another page, until it is sent. */
  draft?: string;
  /** Where to keep the typing, if the form's owner does that. */
  typing?: Store<Values>;
  /** Typing is dropped when this changes. */
  resetOn?: string;
  eager?: boolean;
  onSubmit: (values: Values, sent: Sent) => unknown;
  children: ComponentChildren;
  /** What comes after the place for a refusal, such as a long list to tick. */
  footer?: ComponentChildren;
}

/** Why a form was refused. It comes into view, or the button would seem dead. */
function Refusal({ error }: { error: unknown }) {
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => place.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={place} class="wide">
      <Failure error={error} />
    </div>
  );
}

/** The browser can point to a wrong field only if that is not folded away. */
function unfold({ target }: Event): void {
  (target as Element).closest("details")?.setAttribute("open", "");
}

export function Form({ initial, draft, typing, resetOn, eager = false, onSubmit, children, footer }: FormProps) {
  const typed = useMemo(
    () => typing ?? (draft ? keptStore<Values>(`draft ${draft}`, {}) : new Store<Values>({})),
    [draft, typing, resetOn],
  );
  const values = { ...initial, ...useStore(typed) };
  const set = (changes: Values) => typed.set({ ...typed.value, ...changes });
  const [error, setError] = useState<unknown>(null);
  const [busy, run] = useOneAtATime();

  function submit(event: TargetedSubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const picker = event.currentTarget.querySelector<HTMLInputElement>("input[type=file]");
    const sent = { file: picker?.files?.[0], button: (event.submitter as HTMLButtonElement | null)?.value };
    run(async () => {
      setError(null);
      try {
        await onSubmit({ ...initial, ...typed.value }, sent);
        if (draft) typed.set({});
      } catch (failure) {
        if (picker && failure instanceof FileChangedError) picker.value = "";
        setError(failure);
      }
    });
  }

  return (
    <form onSubmit={submit} onInvalidCapture={unfold} aria-busy={busy}>
      <FormContext.Provider value={{ values, set, busy, eager }}>
        {children}
        {error !== null && <Refusal error={error} />}
        {footer}
      </FormContext.Provider>
    </form>
  );
}

/** The answer to some values of a form. It is shown only while the fields hold them, and so never beside another text. */
export function Answered({ to, children }: { to?: Values; children: ComponentChildren }) {
  const { values } = useForm();
  const isSame = to && Object.keys({ ...to, ...values }).every((name) => (values[name] ?? "") === (to[name] ?? ""));
  return (
    <div class="wide" aria-live="polite">
      {isSame && children}
    </div>
  );
}

interface FiltersProps {
  /** What the view shows now. Sending the form puts these fields into the address. */
  shown: Values;
  /** Other changes of the address that go with that. */
  also?: Changes | ((values: Values) => Changes);
  children: ComponentChildren;
}

export function Filters({ shown, also, children }: FiltersProps) {
  const here = useAddress();
  const submit = (values: Values) =>
    go(here.with({ ...(typeof also === "function" ? also(values) : also), ...values }));
  return (
    <Form initial={shown} resetOn={JSON.stringify(shown)} onSubmit={submit} eager>
      {children}
    </Form>
  );
}

export function Submit({ children, value, quiet }: { children: ComponentChildren; value?: string; quiet?: boolean }) {
  return (
    <button type="submit" class={quiet ? "" : "primary"} value={value} aria-disabled={useForm().busy}>
      {children}
    </button>
  );
}
