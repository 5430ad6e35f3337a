// The frame around every page: signing in, the sections of a corpus, and the tray.

import { QueryClientProvider } from "@tanstack/preact-query";
import { render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { checkKey } from "@/api/client";
import { hasStatus } from "@/api/errors";
import { signIn, signOut, storedKey } from "@/api/key";
import { queries, useGet } from "@/api/reads";
import { JobTray } from "@/jobs/tray";
import { Page, Sections } from "@/pages/sections";
import { ServiceContext } from "@/shared/access";
import { Button, ignoreDoubleClicks, Notice } from "@/shared/actions";
import { useAddress } from "@/shared/address";
import { OpenedDialog } from "@/shared/dialog";
import { Text } from "@/shared/fields";
import { Form, Submit, type Values } from "@/shared/forms";
import { Title } from "@/shared/layout";
import { Failure, Loaded } from "@/shared/messages";
import { followNavigation } from "@/shared/navigation";
import "./styles/index.css";

function SignIn({ error }: { error: unknown }) {
  async function submit({ key = "" }: Values) {
    await checkKey(key.trim());
    signIn(key.trim());
  }
  return (
    <>
      <Title title="Sign in">
        This service needs an API key. Its operator can make one for you. If you run it yourself, open the link that{" "}
        <code>sensescan keys link</code> prints.
      </Title>
      {storedKey() && <Failure error={error} />}
      <Form onSubmit={submit}>
        <Text name="key" label="API key" type="password" required size={40} />
        <Submit>Sign in</Submit>
      </Form>
    </>
  );
}

/** The page, or a message if drawing it fails. */
function GuardedPage() {
  const [error] = useErrorBoundary(console.error);
  return error ? <Failure error={new Error("This page could not be drawn. Reload it.")} /> : <Page />;
}

function Workbench() {
  const here = useAddress();
  const service = useGet("/v1/service", {});
  const caller = service.error ? undefined : service.data;
  return (
    <ServiceContext.Provider value={service.data}>
      <header class="masthead">
        <a class="brand" href="#/">
          <img src="static/icon.svg" alt="" width="24" height="24" />
          sensescan
        </a>
        <Button class="skip" onPress={() => document.querySelector("main")?.focus()}>
          Skip to the page
        </Button>
        {caller && here.corpus && <Sections />}
        <nav class="account" aria-label="Service">
          {caller?.key && <span class="quiet">{`${caller.key} (${caller.role})`}</span>}
          <a href="docs">API</a>
          {storedKey() && <Button onPress={signOut}>Sign out</Button>}
        </nav>
      </header>
      <main tabIndex={-1}>
        {hasStatus(service.error, 401) ? (
          <SignIn error={service.error} />
        ) : (
          <Loaded from={service}>{() => <GuardedPage key={here.path} />}</Loaded>
        )}
      </main>
      <aside class="tray" aria-label="Jobs and notices">
        {caller && <JobTray />}
        <Notice />
      </aside>
      <OpenedDialog />
    </ServiceContext.Provider>
  );
}

// A key may be revoked, or the first one made, while a page is open.
queries.getQueryCache().subscribe((event) => {
  const error = event.type === "updated" && event.action.type === "error" && event.action.error;
  const service = { queryKey: ["/v1/service", {}] };
  if (hasStatus(error, 401) && queries.getQueryState(service.queryKey)?.status === "success") {
    queries.invalidateQueries(service, { cancelRefetch: false });
  }
});
followNavigation();
ignoreDoubleClicks();
render(
  <QueryClientProvider client={queries}>
    <Workbench />
  </QueryClientProvider>,
  document.body,
);
