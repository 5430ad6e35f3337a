import { useGet } from "@/api/reads";
import { Allowed } from "@/shared/access";
import { link, useAddress } from "@/shared/address";
import { plural } from "@/shared/format";
import { Pager, Panel, Title } from "@/shared/layout";
import { Empty, Loaded } from "@/shared/messages";
import { Finder, facts, type InCorpus, Tiles } from "./overview";

const SHOWN = 10;
const TILES_IN_A_ROW = 6;

function CorpusCard({ info, rows }: InCorpus & { rows: number }) {
  const corpus = info.name;
  const href = link(["corpora", corpus]);
  const asked = { corpus, trained: true, limit: rows * TILES_IN_A_ROW };
  const words = useGet("~/words", asked, { enabled: info.documents > 0 });
  return (
    <Panel title={<a href={href}>{corpus}</a>} aside={info.documents > 0 && <Finder corpus={corpus} />}>
      <p class="quiet">{facts(info)}</p>
      {info.documents > 0 && (
        <Loaded from={words} waiting="">
          {({ items, total }) =>
            total > 0 && (
              <>
                <Tiles corpus={corpus} words={items} />
                <a href={href}>{plural(total, "trained word")} →</a>
              </>
            )
          }
        </Loaded>
      )}
    </Panel>
  );
}

export function FrontPage() {
  const corpora = useGet("/v1/corpora", { limit: SHOWN, cursor: useAddress().query.cursor });
  const actions = (
    <div class="actions">
      <a href="#/jobs">All jobs</a>
      <Allowed to="admin">
        <a class="button" href="#/upload">
          New corpus
        </a>
      </Allowed>
    </div>
  );
  return (
    <>
      <Title title="How words changed their meanings" aside={actions}>
        Follow a word’s senses through a dated corpus. Every number opens onto its quotations.
      </Title>
      <Loaded from={corpora}>
        {(page) => (
          <>
            {page.total === 0 && <Empty>There is no corpus yet.</Empty>}
            {page.items.map((info) => (
              <CorpusCard key={info.name} info={info} rows={page.total > 1 ? 1 : 3} />
            ))}
            <Pager page={page} size={SHOWN} />
          </>
        )}
      </Loaded>
    </>
  );
}
