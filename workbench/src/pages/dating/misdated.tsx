// The corpus's documents whose text disagrees with their stated date.

import { useGet } from "@/api/reads";
import { DocumentLink } from "@/pages/documents/document";
import { useAddress } from "@/shared/address";
import { plural, when } from "@/shared/format";
import { Pager, Panel, Table } from "@/shared/layout";
import { Badge, Loaded } from "@/shared/messages";
import { interval } from "./answer";

const SHOWN = 15;

export function Misdated({ checked }: { checked: number }) {
  const here = useAddress();
  const misdated = useGet("~/dater/misdated", { corpus: here.corpus, limit: SHOWN, cursor: here.query.cursor });
  return (
    <Panel title="Documents that may be misdated">
      <Loaded from={misdated}>
        {(page) => (
          <>
            <p class="quiet">
              The dater compared {plural(checked, "document")} with their dates.{" "}
              {page.total
                ? "These disagree most. An entry flags its quotations from a suspect one."
                : "None disagrees."}
            </p>
            {page.total > 0 && (
              <Table
                headings={["Document", "#Stated date", "#Reads like", "#80% interval"]}
                rows={page.items.map(({ document, by_text, suspect }) => [
                  <>
                    <DocumentLink document={document} /> {suspect && <Badge>suspect</Badge>}
                  </>,
                  document.date,
                  when(by_text.date ?? ""),
                  interval(by_text),
                ])}
              />
            )}
            <Pager page={page} size={SHOWN} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
