import type { Schemas } from "@/api/client";
import { when } from "./format";

/** A period's name, marked if the corpus covers only a part of it. */
export function Period({ label, partial }: Pick<Schemas["PeriodAmount"], "label" | "partial">) {
  return (
    <span class="period">
      {when(label)}
      {partial && <small title="The corpus covers only a part of this period."> (in part)</small>}
    </span>
  );
}
