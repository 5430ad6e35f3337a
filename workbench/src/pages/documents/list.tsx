import { remove } from "@/api/client";
import { refresh, useGet } from "@/api/reads";
import { facts, type InCorpus } from "@/pages/corpus/overview";
import { Allowed } from "@/shared/access";
import { Button, notify } from "@/shared/actions";
import { go, useAddress } from "@/shared/address";
import { Confirmed, openDialog } from "@/shared/dialog";
import { Span } from "@/shared/fields";
import { number, plural } from "@/shared/format";
import { Filters, Submit } from "@/shared/forms";
import { Pager, Panel, Table, Title } from "@/shared/layout";
import { Empty, Loaded } from "@/shared/messages";
import { categoryOf, DocumentLink, NewDocumentDialog } from "./document";

const SHOWN = 50;

function Actions({ info }: InCorpus) {
  async function deleteCorpus() {
    await remove("~", { corpus: info.name });
    addEventListener("hashchange", () => requestAnimationFrame(refresh), { once: true });
    go("#/");
    notify(`Deleted ${info.name}.`);
  }
  return (
    <div class="actions">
      <Allowed>
        <Button onPress={() => openDialog(<NewDocumentDialog corpus={info.name} />)}>Type a document…</Button>
      </Allowed>
      <Allowed to="admin">
        <Confirmed
          label="Delete the corpus"
          question={`Delete ${info.name}?`}
          consequence={`It has ${facts(info)}. They go for good, with all its models, edits, surveys and recorded senses.`}
          onConfirm={deleteCorpus}
        />
      </Allowed>
    </div>
  );
}

function DocumentTable() {
  const here = useAddress();
  const { years, cursor } = here.query;
  const documents = useGet("~/documents", { ...here.scope, years, cursor, limit: SHOWN });
  return (
    <Panel>
      <Filters shown={{ years }}>
        <Span />
        <Submit quiet>Show</Submit>
      </Filters>
      <Loaded from={documents}>
        {(page) => {
          const rows = page.items.map((item) => [
            item.date,
            <DocumentLink key="title" document={item} />,
            item.author,
            item.genre,
            categoryOf(item),
            number(item.tokens),
          ]);
          if (!page.total) return <Empty>There is no such document.</Empty>;
          return (
            <>
              <h2>{plural(page.total, "document")}</h2>
              <Table headings={["Date", "Document", "Author", "Genre", "Category", "#Words"]} rows={rows} stacks />
              <Pager page={page} size={SHOWN} />
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}

export function DocumentsPage({ info }: InCorpus) {
  return (
    <>
      <Title title="Documents" aside={<Actions info={info} />}>
        The corpus has {facts(info)}.
      </Title>
      {info.documents > 0 && <DocumentTable />}
    </>
  );
}
