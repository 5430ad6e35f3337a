// Lexical change: replacements, acronyms and tacit terms.

import type { Schemas } from "@/api/client";
import { useGet } from "@/api/reads";
import { useAddress } from "@/shared/address";
import { Text } from "@/shared/fields";
import { dotted, number, oneOf, plural, when } from "@/shared/format";
import { Filters, Submit } from "@/shared/forms";
import { Pager, Tabs, Title } from "@/shared/layout";
import { Empty, Loaded, PREPARING } from "@/shared/messages";
import { Quotation } from "@/shared/quotations";
import { linesOf } from "./trends";

const SHOWN = 12;
const KINDS = { replacements: "Replacements", acronyms: "Acronyms", tacit: "Tacit terms" };

type Finding = Schemas["Replacement"] | Schemas["Acronym"] | Schemas["Tacit"];

const turn = ({ before, after }: Schemas["BeforeAndAfter"]) => `${number(before)} to ${number(after)}`;

/** The terms to draw for a finding, its title and its figures. */
function captionOf(finding: Finding): { terms: string[]; title: string; figures: string } {
  if ("old" in finding) {
    return {
      terms: [finding.old, finding.new],
      title: `${finding.old} → ${finding.new}${finding.sure ? "" : "?"}`,
      figures: dotted(
        !finding.sure && "weak evidence",
        finding.synonymy > 0 && "synonyms in WordNet",
        `about ${when(finding.date)}`,
        `uses before and after: ${turn(finding.old_counts)}, and ${turn(finding.new_counts)}`,
        `score ${finding.score.toFixed(2)}`,
      ),
    };
  }
  if ("acronym" in finding) {
    return {
      terms: [finding.expansion, finding.acronym_term],
      title: `${finding.expansion} → ${finding.acronym}`,
      figures: finding.overtook_date === null ? "did not overtake" : `overtook in ${when(finding.overtook_date)}`,
    };
  }
  return {
    terms: [finding.term, ...finding.implied_by.slice(0, 1)],
    title: `${finding.term}, implied by ${finding.implied_by.slice(0, 3).join(", ")}`,
    figures: dotted(
      `about ${when(finding.date)}`,
      `uses before and after: ${turn(finding.counts)}`,
      `score ${finding.score.toFixed(2)}`,
    ),
  };
}

function FindingItem({ finding }: { finding: Finding }) {
  const { terms, title, figures } = captionOf(finding);
  const here = useAddress();
  const curves = here.page(["trends"], { terms: terms.join(", "), exact: true });
  return (
    <li class="panel">
      <div class="heading">
        <h2>
          <a href={curves}>{title}</a>
        </h2>
        <p class="quiet">
          {figures}
          {"acronym" in finding && (
            <>
              {" · "}
              <a href={linesOf(here, finding.expansion, true)}>{plural(finding.expansion_count, "long form")}</a>,{" "}
              <a href={linesOf(here, finding.acronym_term)}>{plural(finding.acronym_count, "short form")}</a>
            </>
          )}
        </p>
      </div>
      {finding.quotations.map((use, place) => (
        <Quotation key={place} use={use} />
      ))}
    </li>
  );
}

function Findings({ kind }: { kind: keyof typeof KINDS }) {
  const here = useAddress();
  const { term, cursor } = here.query;
  const findings = useGet(`~/${kind}`, { ...here.scope, term, cursor, limit: SHOWN });
  return (
    <Loaded from={findings} warnings={(page) => page.warnings} waiting={PREPARING}>
      {(page) => (
        <>
          {page.total === 0 && (
            <Empty>{term ? `Nothing was found for “${term}”.` : "Nothing stands out from chance here."}</Empty>
          )}
          <ol class="plain">
            {page.items.map((finding, place) => (
              <FindingItem key={place} finding={finding} />
            ))}
          </ol>
          <Pager page={page} size={SHOWN} />
        </>
      )}
    </Loaded>
  );
}

export function FindingsPage() {
  const here = useAddress();
  const kind = oneOf(KINDS, here.query.kind);
  return (
    <>
      <Title title="Terms that gave way">
        Candidates for an editor to check: what came to be called something else, was abbreviated, or went unsaid.
      </Title>
      <div class="heading">
        <Tabs label="Kind of change" options={KINDS} chosen={kind} href={(other) => here.with({ kind: other })} />
        <Filters shown={{ term: here.query.term }}>
          <Text name="term" label="Term" type="search" placeholder="One term, or all" />
          <Submit>Find</Submit>
        </Filters>
      </div>
      <Findings key={kind} kind={kind} />
    </>
  );
}
