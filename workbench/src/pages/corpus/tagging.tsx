// The sense of every trained word in a new text.

import { useState } from "preact/hooks";
import { post, type Schemas } from "@/api/client";
import { plain } from "@/api/errors";
import { useAddress } from "@/shared/address";
import { LongText, Text } from "@/shared/fields";
import { percent } from "@/shared/format";
import { Answered, Form, Submit, type Values } from "@/shared/forms";
import { Panel, Table, Title } from "@/shared/layout";
import { Empty } from "@/shared/messages";
import { marked } from "@/shared/quotations";

interface Tagged extends Pick<Schemas["TaggedText"], "uses" | "reason"> {
  text: string;
}

function verdict(use: Schemas["Tag"]): string {
  return use.none_of_these ? "none of its senses" : (use.label ?? plain(use.reason ?? ""));
}

function Tags({ text, uses, reason }: Tagged) {
  const here = useAddress();
  if (uses.length === 0) return <Empty>{reason ? plain(reason) : "This text holds no trained word."}</Empty>;
  const rows = uses.map((use) => [
    use.match,
    <a key="sense" href={here.word(use.word, { sense: use.sense, where: null })}>
      {verdict(use)}
    </a>,
    use.probability == null ? "" : percent(use.probability),
  ]);
  return (
    <Panel title="Its senses">
      <blockquote dir="auto">
        {marked(text, uses, (part, use) => (
          <mark title={verdict(use)}>{part}</mark>
        ))}
      </blockquote>
      <Table headings={["Use", "Sense", "#Probability"]} rows={rows} />
    </Panel>
  );
}

export function TaggingPage() {
  const { corpus } = useAddress();
  const [tagged, setTagged] = useState<Tagged>();
  const [sent, setSent] = useState<Values>();
  async function tag({ text = "", date = "" }: Values) {
    setTagged(undefined);
    const { items } = await post("~/tags", { corpus }, { snippets: [{ text, date: date || null }] });
    setSent({ text, date });
    setTagged(items[0] && { ...items[0], text });
  }
  return (
    <>
      <Title title="Tag a text">Which sense does each trained word have in it?</Title>
      <Form initial={sent} draft={`tagging ${corpus}`} onSubmit={tag}>
        <LongText name="text" label="Text" rows={4} required />
        <Text name="date" label="Its date, if known" size={10} />
        <Submit>Tag it</Submit>
        <Answered to={sent}>{tagged && <Tags {...tagged} />}</Answered>
      </Form>
    </>
  );
}
