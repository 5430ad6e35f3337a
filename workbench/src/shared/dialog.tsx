// One dialog at a time. It lives outside the page, so it keeps its typing while the page changes behind it.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, notify } from "./actions";
import { address } from "./address";
import { Form, type Sent, Submit, type Values } from "./forms";
import { keptStore, Store, useStore } from "./store";

const opened = new Store<VNode | null>(null);
address.subscribe(() => opened.set(null));

export const openDialog = (dialog: VNode) => opened.set(dialog);
export const OpenedDialog = () => useStore(opened);

export interface DialogProps {
  title: string;
  /** The label of the button that does it. */
  action: string;
  initial?: Values;
  /** As for a form. Without it, typing outlives Escape and Back, but no reload. */
  draft?: string;
  children?: ComponentChildren;
}

const unsent = new Map<string, Store<Values>>();

/** The typing in a dialog. It is dropped once the values from which it began are no longer the present ones. */
function typingIn({ title, initial, draft }: DialogProps): Store<Values> {
  if (draft) return keptStore<Values>(`draft ${draft}`, {});
  const key = JSON.stringify([address.value.path, title, initial]);
  const typing = unsent.get(key) ?? new Store<Values>({});
  unsent.set(key, typing);
  return typing;
}

/** A form in a dialog. Its typing is kept until its action has succeeded, or Cancel is pressed. */
export function Dialog(props: DialogProps & { onSubmit: (values: Values, sent: Sent) => unknown }) {
  const ref = useRef<HTMLDialogElement>(null);
  const [typing] = useState(() => typingIn(props));
  useLayoutEffect(() => ref.current?.showModal(), []);
  function close() {
    ref.current?.close(); // this gives the focus back
    opened.set(null);
  }
  function putAside() {
    if (Object.values(typing.value).some(Boolean)) notify("Nothing was saved. Open it again to go on where you were.");
    close();
  }
  function finish() {
    typing.set({});
    close();
  }
  async function submit(values: Values, sent: Sent) {
    await props.onSubmit(values, sent);
    finish();
  }
  return (
    <dialog ref={ref} aria-labelledby="dialog-title" onCancel={putAside}>
      <h2 id="dialog-title">{props.title}</h2>
      <Form initial={props.initial} typing={typing} onSubmit={submit}>
        {props.children}
        <div class="actions wide">
          <Submit>{props.action}</Submit>
          <Button onPress={finish}>Cancel</Button>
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
