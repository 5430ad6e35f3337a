// Buttons that act once, and the short notices that tell what came of it.

import type { ButtonHTMLAttributes } from "preact";
import { useRef, useState } from "preact/hooks";
import { explain } from "@/api/errors";
import { Store, useStore } from "./store";

const NOTICE_MS = 6000;
const notice = new Store<{ text: string; failed: boolean } | null>(null);

/** Tell the reader something. A failure stays until it is dismissed, or the next notice comes. */
export function notify(text: string, failed = false): void {
  const shown = { text, failed };
  notice.set(shown);
  if (!failed) setTimeout(() => notice.value === shown && notice.set(null), NOTICE_MS);
}

export function Notice() {
  const shown = useStore(notice);
  return (
    <div role="status">
      {shown && (
        <div class={shown.failed ? "notice failure" : "notice"}>
          <p>{shown.text}</p>
          <Button onPress={() => notice.set(null)}>Dismiss</Button>
        </div>
      )}
    </div>
  );
}

/** Have a double click on any button count as one click, even if the first is answered before the second comes. */
export function ignoreDoubleClicks(): void {
  function swallow(event: MouseEvent) {
    if (event.detail > 1 && (event.target as Element).closest("button")) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  addEventListener("click", swallow, { capture: true });
}

/** Whether some work is under way, and a function that starts work only when none is. */
export function useOneAtATime(): [boolean, (work: () => unknown) => Promise<void>] {
  const running = useRef(false); // state alone would let two events of one moment through
  const [busy, setBusy] = useState(false);
  async function run(work: () => unknown) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    try {
      await work();
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return [busy, run];
}

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  onPress: () => unknown;
  /** Unlike `disabled`, this lets the button keep the focus. */
  off?: boolean;
}

export function Button({ onPress, off = false, ...attributes }: ButtonProps) {
  const [busy, run] = useOneAtATime();
  const press = () => off || run(onPress).catch((error) => notify(explain(error), true));
  return <button type="button" aria-disabled={off || busy} onClick={press} {...attributes} />;
}

export const TABLE_FORMATS = { csv: "CSV", xlsx: "Excel" };

interface DownloadsProps<Format extends string> {
  label: string;
  formats: Record<Format, string>;
  save: (format: Format) => Promise<void>;
}

export function Downloads<Format extends string>({ label, formats, save }: DownloadsProps<Format>) {
  return (
    <div class="downloads">
      {label}:
      {(Object.keys(formats) as Format[]).map((format) => (
        <Button key={format} onPress={() => save(format)}>
          {formats[format]}
        </Button>
      ))}
    </div>
  );
}
