// The two spans of years that are compared.

import type { Schemas } from "@/api/client";
import { useAddress } from "@/shared/address";
import { Span } from "@/shared/fields";
import { spanText } from "@/shared/format";

export type Spans = { reference: string; focus: string };

/** The spans in the address. By default they are the first and the last third of the corpus. */
export function useSpans(info: Schemas["CorpusInfo"]): Spans {
  const { query } = useAddress();
  const first = info.usual_years?.start ?? 0;
  const last = info.usual_years?.end ?? 0;
  const third = Math.floor((last - first) / 3);
  return {
    reference: query.reference ?? spanText({ start: first, end: first + third }),
    focus: query.focus ?? spanText({ start: last - third, end: last }),
  };
}

export function SpanFields() {
  return (
    <>
      <Span name="reference" label="Earlier years" required />
      <Span name="focus" label="Later years" required />
    </>
  );
}
