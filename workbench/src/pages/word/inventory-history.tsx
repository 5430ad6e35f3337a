// Every change of a word's recorded senses, with the senses that it left, and a way back.

import { post, type Schemas } from "@/api/client";
import { refresh, useGet } from "@/api/reads";
import { Allowed } from "@/shared/access";
import { useAddress } from "@/shared/address";
import { Confirmed } from "@/shared/dialog";
import { dotted, moment } from "@/shared/format";
import { Pager, Panel, Table } from "@/shared/layout";
import type { Headword } from "./revising";

const SHOWN = 20;

export function InventoryHistory({ headword }: { headword: Headword }) {
  const here = useAddress();
  const { cursor } = here.query;
  const page = useGet("~/words/{word}/inventory/history", { ...headword, cursor, limit: SHOWN }).data;
  if (!page?.total) return null;
  const row = (change: Schemas["InventoryChange"]) => [
    <a key="state" href={here.with({ recorded: change.version, cursor })} title="Show the senses after this change">
      Version {change.version}
    </a>,
    change.undone ? [<s key="summary">{change.summary}</s>, " (undone)"] : change.summary,
    dotted(change.editor, moment(change.created_at)),
    !change.undone && (
      <Allowed>
        <Confirmed
          label="Undo"
          question={`Undo change ${change.version}?`}
          consequence={`${change.summary} Later changes stay.`}
          onConfirm={() => post("~/words/{word}/inventory/undo", headword, { change: change.version }).then(refresh)}
        />
      </Allowed>
    ),
  ];
  return (
    <Panel title="History of the recorded senses">
      <Table headings={["State", "Change", "By whom, and when", "Action"]} rows={page.items.map(row)} stacks />
      <Pager page={page} size={SHOWN} />
    </Panel>
  );
}
