// The jobs at the foot of every page: the reader's own, and those that others have running on this corpus.

import { useEffect } from "preact/hooks";
import { hasStatus } from "@/api/errors";
import { refresh } from "@/api/reads";
import { Button } from "@/shared/actions";
import { address, useAddress } from "@/shared/address";
import { useStore } from "@/shared/store";
import { dismiss, followed, isActive, markEnded, useActiveJobs, useJob } from "./following";
import { jobTitle, needsAttention, Outcome, Trained, wordsDone } from "./outcome";
import { Progress } from "./progress";

const SEEN_MS = 2000;

function TrackedJob({ id, isOwn }: { id: string; isOwn: boolean }) {
  const { data: job, error, failureCount } = useJob(id);
  const hasEnded = job !== undefined && !isActive(job);
  const isSettled = hasEnded && !needsAttention(job);
  const isGone = hasStatus(error, 404);

  useEffect(() => {
    if (hasEnded) markEnded(job).then((isNews) => (isNews ? refresh() : undefined), refresh);
    if (!hasEnded && !isOwn) return refresh; // another's job may leave the tray before its end is seen here
  }, [hasEnded, id, isOwn]);
  useEffect(() => {
    if (isGone) dismiss(id);
  }, [isGone, id]);
  useEffect(() => {
    if (!isSettled) return;
    const since = Date.now(); // once it has been seen, good news need not follow the reader around
    return address.subscribe(() => Date.now() - since > SEEN_MS && dismiss(id));
  }, [isSettled, id]);

  if (!job || (hasEnded && !isOwn)) return null;
  return (
    <div class={job.status === "failed" ? "job failure" : "job"}>
      <b>{jobTitle(job)}</b>
      {hasEnded ? (
        <>
          <div role="status">
            <Outcome job={job} />
          </div>
          <Button onPress={() => dismiss(id)}>Dismiss</Button>
        </>
      ) : (
        <>
          <Progress job={job} isCutOff={failureCount > 0 || error !== null} />
          {wordsDone(job) > 0 && (
            <div>
              <Trained job={job} />
            </div>
          )}
        </>
      )}
    </div>
  );
}

export function JobTray() {
  const started = useStore(followed).map((job) => job.id);
  const active = useActiveJobs(useAddress().corpus).map((job) => job.id);
  return (
    <>
      {[...new Set([...started, ...active])].map((id) => (
        <TrackedJob key={id} id={id} isOwn={started.includes(id)} />
      ))}
    </>
  );
}
