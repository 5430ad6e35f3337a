// What refreshes found to be new in the text, and the way to start them.

import { patch, type Schemas, urlOf } from "@/api/client";
import { refresh, useGet } from "@/api/reads";
import { startJob } from "@/jobs/following";
import type { InCorpus } from "@/pages/corpus/overview";
import { Allowed } from "@/shared/access";
import { Button } from "@/shared/actions";
import { useAddress } from "@/shared/address";
import { Check, Choice, Text } from "@/shared/fields";
import { moment, oneOf, plural, withDates } from "@/shared/format";
import { Filters, Submit } from "@/shared/forms";
import { Pager, Panel, Title } from "@/shared/layout";
import { Badge, Empty, Loaded } from "@/shared/messages";
import { Quotations } from "@/shared/quotations";

type Alert = Schemas["Alert"];

const SHOWN = 20;
const QUOTED = 3;
const KINDS = {
  born: "New sense",
  rose: "Rising sense",
  died: "Lost sense",
  unrecognised: "Unrecognised uses",
  new_word: "New word",
};
const ORDERS = { strongest: "Strongest first", newest: "Last raised first" };

export function RefreshButton() {
  const { corpus } = useAddress();
  return (
    <Allowed>
      <Button onPress={() => startJob("~/refresh", { corpus })}>Refresh the words</Button>
    </Allowed>
  );
}

function Refreshing({ info }: InCorpus) {
  async function toggle() {
    await patch("~", { corpus: info.name }, { auto_refresh: !info.auto_refresh });
    await refresh();
  }
  return (
    <div class="actions">
      <span>{info.auto_refresh ? "Words are refreshed after each upload." : "Words are refreshed when you ask."}</span>
      <RefreshButton />
      <Allowed>
        <Button onPress={toggle}>{info.auto_refresh ? "Refresh only when asked" : "Refresh after each upload"}</Button>
      </Allowed>
    </div>
  );
}

function Dismissal({ alert }: { alert: Alert }) {
  const { corpus } = useAddress();
  async function toggle() {
    await patch("~/alerts/{id}", { corpus, id: alert.id }, { dismissed: !alert.dismissed });
    await refresh();
  }
  return (
    <Allowed>
      <Button onPress={toggle}>{alert.dismissed ? "Bring back" : "Dismiss the alert"}</Button>
    </Allowed>
  );
}

function Heading({ alert }: { alert: Alert }) {
  const here = useAddress();
  return (
    <>
      <a href={here.word(alert.word, { sense: alert.sense, where: null })}>{alert.word}</a>{" "}
      <Badge hint={`Raised ${moment(alert.raised_at)}`}>{KINDS[alert.kind]}</Badge>
    </>
  );
}

function Listed({ alert }: { alert: Alert }) {
  const here = useAddress();
  return (
    <Panel title={<Heading alert={alert} />} aside={<Dismissal alert={alert} />}>
      <p>{withDates(alert.summary)}</p>
      <Quotations uses={alert.quotations} />
      <a href={here.page(["alerts", alert.id])}>
        {alert.kind === "died" ? "Its last" : "All"} {plural(alert.uses, "use")}
      </a>
    </Panel>
  );
}

export function AlertsPage({ info }: InCorpus) {
  const here = useAddress();
  const { since = "", kind = "", order = "strongest", dismissed = "", cursor } = here.query;
  const filters = { since, kind: kind ? oneOf(KINDS, kind) : null, order: oneOf(ORDERS, order) };
  const asked = { ...filters, dismissed: Boolean(dismissed), cursor, limit: SHOWN, quotations: QUOTED };
  const alerts = useGet("~/alerts", { corpus: here.corpus, ...asked });
  const feed = <a href={urlOf("~/alerts/feed", { corpus: here.corpus })}>Atom feed</a>;
  return (
    <>
      <Title title="Alerts" aside={feed}>
        What is new in the text: in the senses of the trained words, and among all words.
      </Title>
      <Panel>
        <Refreshing info={info} />
      </Panel>
      <Panel>
        <Filters shown={{ since, kind, order, dismissed }}>
          <Text name="since" label="Begun since" placeholder="2020-03" size={10} />
          <Choice name="kind" label="Kind" options={{ "": "All", ...KINDS }} />
          <Choice name="order" label="Order" options={ORDERS} />
          <Check name="dismissed" label="Dismissed ones" />
          <Submit quiet>Show</Submit>
        </Filters>
      </Panel>
      <Loaded from={alerts}>
        {(page) => (
          <>
            {page.total === 0 && <Empty>There is no such alert. Alerts are raised when words are refreshed.</Empty>}
            {page.items.map((alert) => (
              <Listed key={alert.id} alert={alert} />
            ))}
            <Pager page={page} size={SHOWN} />
          </>
        )}
      </Loaded>
    </>
  );
}

export function AlertPage() {
  const { corpus, name: id, query } = useAddress();
  const alert = useGet("~/alerts/{id}", { corpus, id });
  const uses = useGet("~/alerts/{id}/uses", { corpus, id, cursor: query.cursor, limit: SHOWN });
  return (
    <>
      <Title title="An alert">{alert.data && withDates(alert.data.summary)}</Title>
      <Loaded from={alert}>
        {(shown) => (
          <Panel title={<Heading alert={shown} />} aside={<Dismissal alert={shown} />}>
            <Loaded from={uses}>
              {(page) => (
                <>
                  <h3>{plural(page.total, "use")}</h3>
                  <Quotations uses={page.items} />
                  <Pager page={page} size={SHOWN} />
                </>
              )}
            </Loaded>
          </Panel>
        )}
      </Loaded>
    </>
  );
}
