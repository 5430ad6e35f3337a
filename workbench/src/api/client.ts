// The public API, typed by its own OpenAPI document. As in the manual, `~` stands for `/v1/corpora/{corpus}`.

import { FileChangedError, ServiceError, UnreachableError } from "./errors";
import { storedKey } from "./key";
import type { components, paths } from "./schema";

export type Schemas = components["schemas"];

type Short<Path> = Path extends `/v1/corpora/{corpus}${infer Rest}` ? `~${Rest}` : Path;
type Routes = { [Path in keyof paths as Short<Path>]: paths[Path] };
type Method = "get" | "post" | "put" | "patch" | "delete";
type OrNothing<Part> = [NonNullable<Part>] extends [never] ? unknown : NonNullable<Part>;
type Json<Response> = Response extends { content: { "application/json": infer Value } } ? Value : never;

export type Route<M extends Method> = {
  [R in keyof Routes]: Routes[R][M] extends { responses: unknown } ? R : never;
}[keyof Routes];

/** The parameters of a route's path and of its query, in one object. */
export type Asked<M extends Method, R extends keyof Routes> = Routes[R][M] extends {
  parameters: { path?: infer Path; query?: infer Query };
}
  ? OrNothing<Path> & OrNothing<Query>
  : never;

export type Answer<M extends Method, R extends keyof Routes> = Routes[R][M] extends { responses: infer Responses }
  ? Json<Responses[keyof Responses & (200 | 201 | 202)]>
  : never;

export type Body<M extends Method, R extends keyof Routes> = Routes[R][M] extends { requestBody?: infer Request }
  ? Json<NonNullable<Request>> | FormData
  : never;

const DOWNLOAD_LIFETIME_MS = 60_000;

/** A relative URL, so that the workbench also runs under a prefix. Parameters without a value are left out. */
export function urlOf(route: string, asked: unknown): string {
  const parameters = new Map(Object.entries(asked as object));
  const path = route.replace("~", "/v1/corpora/{corpus}").replace(/{(\w+)}/g, (_, name) => {
    const value = parameters.get(name);
    parameters.delete(name);
    return encodeURIComponent(value);
  });
  const query = new URLSearchParams();
  for (const [name, values] of parameters) {
    for (const value of [values].flat()) {
      if (value != null && value !== "") query.append(name, value);
    }
  }
  return `.${path}?${query}`;
}

async function request(method: Method, route: string, asked: unknown, body?: unknown, signal?: AbortSignal) {
  const headers = bearing(storedKey());
  const isJson = body !== undefined && !(body instanceof FormData);
  if (isJson) headers.set("Content-Type", "application/json");
  const options = { method: method.toUpperCase(), headers, signal, body: isJson ? JSON.stringify(body) : body };
  return answerTo(urlOf(route, asked), options);
}

/** Refuse a key that the service does not accept. */
export async function checkKey(key: string) {
  await answerTo(urlOf("/v1/service", {}), { headers: bearing(key) });
}

function bearing(key: string | null): Headers {
  return new Headers(key ? { Authorization: `Bearer ${encodeURIComponent(key)}` } : {});
}

/** A successful answer. The browser stores none, since it would outlast signing out. */
async function answerTo(url: string, options: RequestInit) {
  const response = await fetch(url, { ...options, cache: "no-store" }).catch(() => {
    throw new UnreachableError();
  });
  if (response.ok) return response;
  const withoutProblem = { detail: `The service answered with the status ${response.status}. Try again in a moment.` };
  throw new ServiceError(response.status, await response.json().catch(() => withoutProblem));
}

export async function get<R extends Route<"get">>(route: R, asked: Asked<"get", R>, signal?: AbortSignal) {
  return (await request("get", route, asked, undefined, signal)).json() as Promise<Answer<"get", R>>;
}

export async function post<R extends Route<"post">>(route: R, asked: Asked<"post", R>, body?: Body<"post", R>) {
  return (await request("post", route, asked, body)).json() as Promise<Answer<"post", R>>;
}

export async function put<R extends Route<"put">>(route: R, asked: Asked<"put", R>, body: Body<"put", R>) {
  return (await request("put", route, asked, body)).json() as Promise<Answer<"put", R>>;
}

export async function patch<R extends Route<"patch">>(route: R, asked: Asked<"patch", R>, body: Body<"patch", R>) {
  return (await request("patch", route, asked, body)).json() as Promise<Answer<"patch", R>>;
}

export async function remove<R extends Route<"delete">>(route: R, asked: Asked<"delete", R>) {
  await request("delete", route, asked);
}

/** Save a route's answer as a file. It is fetched first, since a link could not carry the key. */
export async function download<R extends Route<"get">>(route: R, asked: Asked<"get", R>) {
  await save(await request("get", route, asked));
}

export async function downloadPosted<R extends Route<"post">>(
  route: R,
  asked: Asked<"post", R>,
  body: Body<"post", R>,
) {
  await save(await request("post", route, asked, body));
}

async function save(response: Response) {
  const link = document.createElement("a");
  link.download = decodeURIComponent(response.headers.get("Content-Disposition")?.split("''")[1] ?? "");
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME_MS);
}

/** The body that sends a file with its options. A browser cannot read a file that changed after it was chosen. */
export async function withFile(file: File | undefined, options: Record<string, string | undefined> = {}) {
  if (!file) throw new Error("Choose a file first.");
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    throw new FileChangedError(file.name);
  }
  const body = new FormData();
  body.set("file", file);
  for (const [name, value] of Object.entries(options)) {
    if (value?.trim()) body.set(name, value.trim());
  }
  return body;
}
