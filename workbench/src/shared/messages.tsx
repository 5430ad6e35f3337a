// What a page says while it waits, when it has nothing, and when something is wrong.

import type { ComponentChildren } from "preact";
import { explain, plain } from "@/api/errors";
import { isPassing, type Read } from "@/api/reads";
import { Button } from "./actions";

export const PREPARING = "Loading. The first look at a large corpus takes a little while…";

export const Empty = ({ children }: { children: ComponentChildren }) => <p class="empty">{children}</p>;

export const Badge = ({ children, hint }: { children: ComponentChildren; hint?: string }) => (
  <span class="badge" title={hint}>
    {children}
  </span>
);

export const Failure = ({ error, children }: { error: unknown; children?: ComponentChildren }) => (
  <p class="failure" role="alert">
    {explain(error)} {children}
  </p>
);

export function Warnings({ texts }: { texts: (string | false | null | undefined)[] }) {
  return (
    <>
      {texts.map(
        (text) =>
          text && (
            <p key={text} class="warning">
              {plain(text)}
            </p>
          ),
      )}
    </>
  );
}

interface LoadedProps<Value> {
  /** The warnings to show above an answer. */
  warnings?: (value: Value) => string[];
  from: Read<Value>;
  waiting?: string;
  children: (value: Value) => ComponentChildren;
}

/** What an answer shows, or why there is none. While the next is on its way, the last stays, dimmed. */
export function Loaded<Value>({ from: read, waiting = "Loading…", warnings, children }: LoadedProps<Value>) {
  const mayReturn = isPassing(read.error);
  const failure = read.error && (
    <Failure error={read.error}>{mayReturn && <Button onPress={() => read.refetch()}>Try again</Button>}</Failure>
  );
  const shown = read.error && !mayReturn ? undefined : read.data;
  return (
    <div aria-busy={read.isPending || read.isPlaceholderData}>
      {failure}
      {shown !== undefined && warnings && <Warnings texts={warnings(shown)} />}
      {shown !== undefined ? children(shown) : !failure && waiting && <p class="loading">{waiting}</p>}
    </div>
  );
}
