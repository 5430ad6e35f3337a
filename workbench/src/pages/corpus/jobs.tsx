// The jobs of a corpus or of the whole service, with what came of each.

import { useGet } from "@/api/reads";
import { isActive, type Job } from "@/jobs/following";
import { jobTitle, KINDS, Outcome } from "@/jobs/outcome";
import { Progress } from "@/jobs/progress";
import { useAddress } from "@/shared/address";
import { Choice } from "@/shared/fields";
import { dotted, moment, number, oneOf } from "@/shared/format";
import { Filters } from "@/shared/forms";
import { Disclosure, Pager, Title } from "@/shared/layout";
import { Badge, Empty, Loaded } from "@/shared/messages";

const SHOWN = 20;
const POLL_MS = 1500;
const STATUSES = {
  queued: "Queued",
  running: "Running",
  succeeded: "Succeeded",
  failed: "Failed",
  cancelled: "Cancelled",
};

function JobItem({ job, namesCorpus }: { job: Job; namesCorpus: boolean }) {
  const { words = [], word_count: count = 0 } = job.subject ?? {};
  return (
    <li class="panel">
      <div class="heading">
        <h2>
          {jobTitle(job)} <Badge>{job.status}</Badge>
        </h2>
        <p class="quiet">{dotted(namesCorpus && job.corpus, moment(job.created_at))}</p>
      </div>
      {isActive(job) ? <Progress job={job} /> : <Outcome job={job} />}
      {count > 1 && (
        <Disclosure summary="The words that it was given">
          <p>
            {words.join(", ")}
            {count > words.length && ` and ${number(count - words.length)} more`}
          </p>
        </Disclosure>
      )}
    </li>
  );
}

export function JobsPage() {
  const { corpus, query } = useAddress();
  const status = query.status ? oneOf(STATUSES, query.status) : undefined;
  const asked = { corpus, status, kind: query.kind, cursor: query.cursor, limit: SHOWN };
  const jobs = useGet("/v1/jobs", asked, { again: () => POLL_MS });
  const filters = (
    <Filters shown={{ kind: query.kind, status }}>
      <Choice name="kind" label="Kind" options={{ "": "All", ...KINDS }} />
      <Choice name="status" label="Status" options={{ "": "All", ...STATUSES }} />
    </Filters>
  );
  return (
    <>
      <Title title="Jobs" aside={filters}>
        Everybody’s long work, the newest first.
      </Title>
      <Loaded from={jobs}>
        {(page) => (
          <>
            {page.total === 0 && <Empty>There is no such job.</Empty>}
            <ol class="plain">
              {page.items.map((job) => (
                <JobItem key={job.id} job={job} namesCorpus={!corpus} />
              ))}
            </ol>
            <Pager page={page} size={SHOWN} />
          </>
        )}
      </Loaded>
    </>
  );
}
