import { post, type Schemas } from "@/api/client";
import { refresh } from "@/api/reads";
import { Allowed } from "@/shared/access";
import { Button } from "@/shared/actions";
import { dotted, number, plural } from "@/shared/format";
import type { Job } from "./following";

const HOUR = 3600;

/** A time in round words. */
function about(seconds: number): string {
  if (seconds < 5) return "a few seconds";
  if (seconds < 90) return `about ${5 * Math.round(seconds / 5)} seconds`;
  if (seconds < 2 * HOUR) return `about ${Math.round(seconds / 60)} minutes`;
  return `about ${number(Math.round(seconds / HOUR))} hours`;
}

function size({ uses, uses_to_read: unread }: Schemas["Estimate"]): string {
  return plural(uses, "use") + (unread > 0 ? `, ${number(unread)} to read` : "");
}

export const estimateText = (estimate: Schemas["Estimate"]) =>
  `Training ${plural(estimate.words, "word")} will take ${about(estimate.seconds)}, for up to ${size(estimate)}.`;

function outlook({ status, downloading, estimate, seconds_left: seconds }: Job): string {
  if (downloading) return "downloading the sense encoder";
  const time = seconds !== null && seconds >= 5 && about(seconds);
  if (status === "queued") return dotted("waiting for a worker", estimate && size(estimate), time);
  return dotted(estimate && size(estimate), time && `${time} left`);
}

/** How far a job is, with the button that cancels it. */
export function Progress({ job, isCutOff }: { job: Job; isCutOff?: boolean }) {
  const cancel = () => post("/v1/jobs/{id}/cancel", { id: job.id }).then(refresh);
  return (
    <div class="progress">
      <progress max={1} value={job.progress} aria-label="Progress" />
      <span class="quiet">{isCutOff ? "The service does not answer. Trying again…" : outlook(job)}</span>
      <Allowed>
        <Button onPress={cancel}>Cancel</Button>
      </Allowed>
    </div>
  );
}
