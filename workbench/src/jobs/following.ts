// The jobs that this tab started. They are followed across pages and reloads, until they are dismissed.

import { useQuery } from "@tanstack/preact-query";
import { type Asked, type Body, get, post, type Route, remove, type Schemas } from "@/api/client";
import { hasStatus } from "@/api/errors";
import { useGet } from "@/api/reads";
import { notify } from "@/shared/actions";
import { keptStore } from "@/shared/store";

export type Job = Schemas["Job"];

interface Followed {
  id: string;
  /** What was asked, for as long as the job is under way. */
  request?: string;
  /** Whether it is an upload into a corpus that was made for it. */
  isFirstUpload?: boolean;
  /** Its last state, if it went with that corpus. */
  last?: Job;
}

const POLL_MS = 400;
const ACTIVE_POLL_MS = 4000;
const ACTIVE_SHOWN = 3;

export const followed = keptStore<Followed[]>("jobs", []);
export const isActive = (job: Job) => job.status === "queued" || job.status === "running";

function fingerprint(route: string, asked: unknown, body: unknown): string {
  const fields = body instanceof FormData ? [...body] : body;
  const named = (_: string, value: unknown) => (value instanceof File ? [value.name, value.lastModified] : value);
  return JSON.stringify([route, asked, fields], named);
}

/** Start a job and follow it, and give its id. While the same request is under way, no second job starts. */
export async function startJob<R extends Route<"post">>(route: R, asked: Asked<"post", R>, body?: Body<"post", R>) {
  const request = fingerprint(route, asked, body);
  const running = followed.value.find((job) => job.request === request);
  if (running) {
    notify("That is already under way.");
    return running.id;
  }
  const { id } = (await post(route, asked, body)) as Job;
  followed.set([...followed.value, { id, request }]);
  return id;
}

function update(id: string, changes: Partial<Followed>): void {
  followed.set(followed.value.map((job) => (job.id === id ? { ...job, ...changes } : job)));
}

export const markFirstUpload = (id: string) => update(id, { isFirstUpload: true });

/** Take back the making of a corpus, unless anything is stored in it or under way. */
export async function removeIfUnused(corpus: string): Promise<void> {
  try {
    await remove("~", { corpus, only_if_unused: true });
  } catch (error) {
    if (!hasStatus(error, 404, 409)) throw error;
  }
}

/** Note that a job has ended, and say whether that is news. A first upload that stored nothing leaves no corpus. */
export async function markEnded(job: Job): Promise<boolean> {
  const own = followed.value.find(({ id }) => id === job.id);
  if (!own?.request) return false;
  const leavesNothing = own.isFirstUpload && job.status !== "succeeded";
  update(job.id, { request: undefined, last: leavesNothing ? job : undefined });
  if (leavesNothing) await removeIfUnused(job.corpus);
  return true;
}

export function dismiss(id: string): void {
  followed.set(followed.value.filter((job) => job.id !== id));
}

/** A job as it goes. Polling goes on through failures, so progress resumes when the network does. */
export function useJob(id: string) {
  return useQuery<Job>({
    queryKey: ["job", id],
    queryFn: ({ signal }) => followed.value.find((job) => job.id === id)?.last ?? get("/v1/jobs/{id}", { id }, signal),
    refetchInterval: ({ state: { data: job } }) => (!job || isActive(job)) && POLL_MS,
    enabled: id !== "",
  });
}

/** A corpus's newest jobs that are under way, whoever started them. */
export function useActiveJobs(corpus: string): Job[] {
  const options = { enabled: corpus !== "", again: () => ACTIVE_POLL_MS };
  const running = useGet("/v1/jobs", { corpus, status: "running", limit: ACTIVE_SHOWN }, options);
  const queued = useGet("/v1/jobs", { corpus, status: "queued", limit: ACTIVE_SHOWN }, options);
  const jobs = [...(running.data?.items ?? []), ...(queued.data?.items ?? [])];
  return jobs.filter((job) => job.corpus === corpus).slice(0, ACTIVE_SHOWN);
}
