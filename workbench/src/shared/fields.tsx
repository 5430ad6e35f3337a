// The fields of a form. None has a `maxlength`, which would cut pasted text without a word.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useForm } from "./forms";

interface FieldProps {
  name: string;
  label: string;
  required?: boolean;
}

function Labelled({
  id,
  label,
  wide,
  children,
}: {
  id: string;
  label: string;
  wide?: boolean;
  children: ComponentChildren;
}) {
  return (
    <div class={wide ? "field wide" : "field"}>
      <label for={id}>{label}</label>
      {children}
    </div>
  );
}

interface TextProps extends FieldProps {
  type?: "text" | "search" | "password" | "number";
  placeholder?: string;
  title?: string;
  size?: number;
  min?: number;
  max?: number;
  list?: string;
}

export function Text({ name, label, type = "text", ...attributes }: TextProps) {
  const { values, set } = useForm();
  const id = useId();
  return (
    <Labelled id={id} label={label}>
      <input
        id={id}
        type={type as "text"}
        value={values[name] ?? ""}
        onInput={(event) => set({ [name]: event.currentTarget.value })}
        autocomplete={type === "password" ? "current-password" : "off"}
        {...attributes}
      />
    </Labelled>
  );
}

export const Whole = (props: TextProps) => <Text type="number" {...props} />;

export function Span({ name = "years", label = "Dates", required }: Partial<FieldProps>) {
  const hint = "Years, months or days, such as 1900..1919, 2020-03 or 2020-03-16..2021";
  return <Text name={name} label={label} required={required} placeholder="1900..1919" title={hint} size={16} />;
}

export function LongText({ name, label, required, rows = 3 }: FieldProps & { rows?: number }) {
  const { values, set } = useForm();
  const id = useId();
  return (
    <Labelled id={id} label={label} wide>
      <textarea
        id={id}
        rows={rows}
        required={required}
        value={values[name] ?? ""}
        onInput={(event) => set({ [name]: event.currentTarget.value })}
      />
    </Labelled>
  );
}

/** Values with their labels. Pairs keep their order even if the values are numbers. */
export type Options = Record<string, string> | [string, string][];

export function Choice({ name, label, options, required }: FieldProps & { options: Options }) {
  const { values, set, eager } = useForm();
  const id = useId();
  const pairs = Array.isArray(options) ? options : Object.entries(options);
  function choose(select: HTMLSelectElement) {
    set({ [name]: select.value });
    if (eager && select.form?.matches(":valid")) select.form.requestSubmit();
  }
  return (
    <Labelled id={id} label={label}>
      <select id={id} required={required} value={values[name] ?? ""} onChange={(event) => choose(event.currentTarget)}>
        {pairs.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

/** Its value is "true" or empty. */
export function Check({ name, label }: FieldProps) {
  const { values, set, eager } = useForm();
  function toggle(box: HTMLInputElement) {
    set({ [name]: box.checked ? "true" : "" });
    if (eager && box.form?.matches(":valid")) box.form.requestSubmit();
  }
  return (
    <label class="check">
      <input type="checkbox" checked={Boolean(values[name])} onChange={(event) => toggle(event.currentTarget)} />
      {label}
    </label>
  );
}

/** The form's one file. The value `file` tells one choice from another; `onSubmit` gets the file itself. */
export function FilePicker({ label = "File", onPick }: { label?: string; onPick?: (file: File) => void }) {
  const { set } = useForm();
  const id = useId();
  function pick(file?: File) {
    set({ file: file && `${file.name} ${file.lastModified}` });
    if (file) onPick?.(file);
  }
  return (
    <Labelled id={id} label={label}>
      <input id={id} type="file" required onChange={(event) => pick(event.currentTarget.files?.[0])} />
    </Labelled>
  );
}

/** Fields that most readers leave alone. */
export function More({ children }: { children: ComponentChildren }) {
  return (
    <details class="wide">
      <summary>Options</summary>
      <div class="fields">{children}</div>
    </details>
  );
}
