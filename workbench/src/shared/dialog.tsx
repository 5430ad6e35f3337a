// One dialog at a time. It lives outside the page, so it keeps its typing while the page changes behind it.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./actions";
import { address } from "./address";
import { Form, type Sent, Submit, type Values } from "./forms";
import { Store, useStore } from "./store";

const opened = new Store<VNode | null>(null);
address.subscribe(() => opened.set(null));

export const openDialog = (dialog: VNode) => opened.set(dialog);
export const OpenedDialog = () => useStore(opened);

export interface DialogProps {
  title: string;
  /** The label of the button that does it. */
  action: string;
  initial?: Values;
  draft?: string;
  children?: ComponentChildren;
}

/** A form in a dialog, which closes only once its action has succeeded. */
export function Dialog(props: DialogProps & { onSubmit: (values: Values, sent: Sent) => unknown }) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => ref.current?.showModal(), []);
  function close() {
    ref.current?.close(); // this gives the focus back
    opened.set(null);
  }
  async function submit(values: Values, sent: Sent) {
    await props.onSubmit(values, sent);
    close();
  }
  return (
    <dialog ref={ref} aria-labelledby="dialog-title" onCancel={close}>
      <h2 id="dialog-title">{props.title}</h2>
      <Form initial={props.initial} draft={props.draft} onSubmit={submit}>
        {props.children}
        <div class="actions wide">
          <Submit>{props.action}</Submit>
          <Button onPress={close}>Cancel</Button>
        </div>
      </Form>
    </dialog>
  );
}

interface ConfirmedProps {
  label: string;
  question: string;
  consequence: string;
  onConfirm: () => Promise<unknown>;
}

/** A button for what cannot be taken back. It asks first. */
export function Confirmed({ label, question, consequence, onConfirm }: ConfirmedProps) {
  const dialog = (
    <Dialog title={question} action={label} onSubmit={onConfirm}>
      <p>{consequence}</p>
    </Dialog>
  );
  return <Button onPress={() => openDialog(dialog)}>{label}…</Button>;
}
