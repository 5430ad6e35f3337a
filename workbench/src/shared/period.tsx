import { useGet } from "@/api/reads";
import { useAddress } from "./address";
import { span, type Years } from "./format";

/** A period's years. The one in which the corpus ends is cut off there, as it is in the charts. */
export function Period({ start, end }: Years) {
  const last = useGet("~", { corpus: useAddress().corpus }, { isKnown: true }).data?.last_year ?? end;
  return <span class="period">{span({ start, end: start <= last ? Math.min(end, last) : end })}</span>;
}
