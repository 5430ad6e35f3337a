// The public API, and the progress of its jobs.

import { button, fill, h } from "./dom.js";

export const key = {
  get: () => localStorage.getItem("sensescan-key"),
  set: (value) => (value ? localStorage.setItem("sensescan-key", value) : localStorage.removeItem("sensescan-key")),
};

export const corpusPath = (corpus) => `v1/corpora/${encodeURIComponent(corpus)}`;
export const wordPath = (corpus, word) => `${corpusPath(corpus)}/words/${encodeURIComponent(word)}`;

async function send(method, path, query = {}, body = undefined) {
  const pairs = Object.entries(query).flatMap(([name, value]) => [value].flat().map((own) => [name, own]));
  const search = new URLSearchParams(pairs.filter(([, value]) => value != null && value !== ""));
  const headers = key.get() ? { Authorization: `Bearer ${key.get()}` } : {};
  if (body && !(body instanceof FormData)) [headers["Content-Type"], body] = ["application/json", JSON.stringify(body)];
  const response = await fetch(`${path}?${search}`, { method, headers, body }).catch(() => {
    throw new Error("The service does not answer. Check that it is running, then reload this page.");
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({ detail: `The service answered ${response.status}.` }));
  throw Object.assign(new Error(problem.detail), { status: response.status });
}

export const get = async (path, query) => (await send("GET", path, query)).json();
export const post = async (path, body, query) => (await send("POST", path, query, body)).json();

// A link could not carry the key, so the file is fetched and then handed over.
export async function save(path, query, body) {
  const response = await send(body ? "POST" : "GET", path, query, body);
  const name = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function timeLeft(seconds) {
  if (seconds == null || seconds < 5) return "";
  return seconds < 90 ? `about ${5 * Math.round(seconds / 5)} seconds left` : `about ${Math.round(seconds / 60)} minutes left`;
}

// Show a job's progress in an element, and give its result.
export async function follow(job, title, place) {
  const bar = h("progress", { max: 1, "aria-label": title }), left = h("span.quiet");
  fill(place, h(".job", h("span", title), bar, left, button("Cancel", () => post(`v1/jobs/${job.id}/cancel`))));
  try {
    while (["queued", "running"].includes(job.status)) {
      await new Promise((resume) => setTimeout(resume, place.isConnected ? 300 : 2000));
      job = await get(`v1/jobs/${job.id}`);
      if (job.progress) bar.value = job.progress;
      left.textContent = timeLeft(job.seconds_left);
    }
  } finally {
    fill(place);
  }
  if (job.status !== "succeeded") throw new Error(job.error ?? `${title} was cancelled.`);
  return job.result;
}
