// A dictionary's senses against the corpus: what it lacks, and what fell out of use.

import { useState } from "preact/hooks";
import { post, type Schemas, withFile } from "@/api/client";
import { refresh, useGet } from "@/api/reads";
import { startJob } from "@/jobs/following";
import { Allowed } from "@/shared/access";
import { type Changes, useAddress } from "@/shared/address";
import { FilePicker, More, Text } from "@/shared/fields";
import { dotted, number, percent, plural, when } from "@/shared/format";
import { Form, type Sent, Submit, type Values } from "@/shared/forms";
import { Pager, Panel, Title } from "@/shared/layout";
import { Badge, Empty, Loaded, Warnings } from "@/shared/messages";
import { Quotation } from "@/shared/quotations";
import { TrainingForm } from "./training";

const SHOWN = 15;

function InventoryUpload() {
  const { corpus } = useAddress();
  const [report, setReport] = useState<Schemas["InventoryReport"]>();
  async function upload({ encoding }: Values, { file }: Sent) {
    setReport(undefined);
    setReport(await post("~/inventories/files", { corpus }, await withFile(file, { encoding })));
    await refresh();
  }
  return (
    <Panel title="Add a dictionary">
      <p class="quiet">
        TEI, LIFT, a table with the columns word, definition and example, or Wiktionary’s JSON Lines from kaikki.org, of
        which only the corpus’s words are kept. Its senses replace those that its words have here, which each word’s
        history keeps. A single word gets senses on its own page.
      </p>
      <Form onSubmit={upload}>
        <FilePicker label="Dictionary file" />
        <Submit>Upload</Submit>
        <More>
          <Text name="encoding" label="Encoding" placeholder="Found by itself" />
        </More>
      </Form>
      <p role="status">
        {report && `Stored ${plural(report.senses, "sense")} of ${plural(report.words, "word")}.`}
        {report && report.replaced > 0 && ` ${plural(report.replaced, "word")} had senses before.`}
      </p>
      <Warnings texts={report?.warnings ?? []} />
      {report && report.skipped_count > 0 && (
        <details open={report.skipped_count <= SHOWN}>
          <summary>Headwords and senses left out: {number(report.skipped_count)}</summary>
          <Warnings texts={report.skipped.map(({ word, reason }) => `Skipped ${word}: ${reason}`)} />
        </details>
      )}
    </Panel>
  );
}

function Coverage({ coverage }: { coverage: Schemas["Coverage"] }) {
  const here = useAddress();
  const opened = (query: Changes = {}) => here.word(coverage.word, { ...query, where: null });
  const { word, evidence, unrecorded = [], out_of_use = [], unattested = [] } = coverage;
  const figures = dotted(
    plural(coverage.recorded_senses, "recorded sense"),
    unrecorded.length > 0 && evidence != null && `an unrecorded one in at least ${percent(evidence)} of its documents`,
  );
  return (
    <li class="panel">
      <div class="heading">
        <h2>
          <a href={opened()}>{word}</a> {!coverage.followed && <Badge>not trained on these senses</Badge>}
        </h2>
        <p class="quiet">{figures}</p>
      </div>
      {unrecorded.map((sense) => (
        <div key={sense.sense}>
          <p>
            <Badge>unrecorded</Badge> {sense.label}:{" "}
            <a href={opened({ sense: sense.sense })}>{plural(sense.uses, "use")}</a>
            {sense.first_date !== null && ` since ${when(sense.first_date)}`}
            {sense.suggestion && `. WordNet suggests: ${sense.suggestion}`}
          </p>
          <Quotation use={sense.quotation} />
        </div>
      ))}
      {out_of_use.map((sense) => (
        <p key={sense.sense}>
          <Badge>out of use</Badge> {sense.label}:{" "}
          <a href={opened({ sense: sense.sense, sub_senses: true, order: "latest" })}>{plural(sense.uses, "use")}</a>
          {sense.last_date !== null && `, with only strays after ${when(sense.last_date)}`}
        </p>
      ))}
      {unattested.map((sense) => (
        <p key={sense.sense}>
          <Badge>unattested</Badge> {sense.label}
        </p>
      ))}
    </li>
  );
}

export function DictionaryPage() {
  const { corpus, query } = useAddress();
  const words = useGet("~/inventories", { corpus, limit: SHOWN, cursor: query.cursor });
  return (
    <>
      <Title title="Dictionary">Words with recorded senses, by the evidence for a sense that is not recorded.</Title>
      <Loaded from={words}>
        {(page) => (
          <>
            {page.total === 0 && <Empty>No word has recorded senses yet.</Empty>}
            <ol class="plain">
              {page.items.map((coverage) => (
                <Coverage key={coverage.word} coverage={coverage} />
              ))}
            </ol>
            <Pager page={page} size={SHOWN} />
            {page.total > 0 && (
              <Allowed>
                <Panel title={`Train on the recorded senses of ${plural(page.total, "word")}`}>
                  <TrainingForm
                    isForMany
                    onTrain={(settings) => startJob("~/inventories/models", { corpus }, settings)}
                  />
                </Panel>
              </Allowed>
            )}
          </>
        )}
      </Loaded>
      <Allowed>
        <InventoryUpload />
      </Allowed>
    </>
  );
}
