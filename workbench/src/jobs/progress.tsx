import { post } from "@/api/client";
import { refresh } from "@/api/reads";
import { Allowed } from "@/shared/access";
import { Button } from "@/shared/actions";
import type { Job } from "./following";

function timeLeft({ status, seconds_left: seconds }: Job): string {
  if (status === "queued") return "waiting for a worker";
  if (seconds === null || seconds < 5) return "";
  return seconds < 90
    ? `about ${5 * Math.round(seconds / 5)} seconds left`
    : `about ${Math.round(seconds / 60)} minutes left`;
}

/** How far a job is, with the button that cancels it. */
export function Progress({ job, isCutOff }: { job: Job; isCutOff?: boolean }) {
  const cancel = () => post("/v1/jobs/{id}/cancel", { id: job.id }).then(refresh);
  return (
    <div class="progress">
      <progress max={1} value={job.progress} aria-label="Progress" />
      <span class="quiet">{isCutOff ? "The service does not answer. Trying again…" : timeLeft(job)}</span>
      <Allowed>
        <Button onPress={cancel}>Cancel</Button>
      </Allowed>
    </div>
  );
}
