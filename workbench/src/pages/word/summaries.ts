// What an edit did, without the ids by which the service names senses.

import { withoutIds } from "@/api/errors";
import { queries } from "@/api/reads";
import { listedSense, type Word } from "./state";

const ID_OUTSIDE_QUOTES = /“[^”]*”|\b([se]\d+(?:\.\d+)?)\b/g;

/** A sense that had no name at the time goes by the number that it has on the page. */
export function summaryOf({ summary }: { summary: string }): string {
  const [[, word] = []] = queries.getQueriesData<Word>({ queryKey: ["word"], type: "active" });
  function named(id: string) {
    const number = word && listedSense(word.entry, id)?.number;
    return number ? `sense ${number}` : "a former sense";
  }
  return withoutIds(summary)
    .replace("into the sub-senses", "into")
    .replace(ID_OUTSIDE_QUOTES, (whole, id) => (id ? named(id) : whole));
}
