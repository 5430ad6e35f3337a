// Reading from the API in a component. Answers are kept, so that going back shows a page at once.

import { keepPreviousData, QueryClient, type UseQueryResult, useQuery } from "@tanstack/preact-query";
import { type Answer, type Asked, type Body, get, post, type Route } from "./client";
import { hasStatus, UnreachableError } from "./errors";

const RETRIES = 4;

export const queries = new QueryClient({
  defaultOptions: {
    queries: {
      retry: (failures, error) => failures < RETRIES && isPassing(error),
      retryDelay: (failures) => 400 * 2 ** failures,
      placeholderData: keepPreviousData,
      refetchOnWindowFocus: false, // senses must not shift under an editor who comes back from another window
      networkMode: "always", // a service on this machine answers without a network
    },
  },
});

export type Read<Value> = UseQueryResult<Value>;

/** Whether a failure may go away by itself. */
export function isPassing(error: unknown): boolean {
  return error instanceof UnreachableError || hasStatus(error, 429, 502, 503, 504);
}

/** Read everything on screen again, after a change. Kept answers of other pages are dropped. */
export function refresh(): Promise<void> {
  queries.removeQueries({ type: "inactive" });
  return queries.invalidateQueries();
}

interface Options<Value> {
  enabled?: boolean;
  /** The page has read this already, so it is not asked for again. */
  isKnown?: boolean;
  /** The milliseconds after which to read again, given the last answer; or false. */
  again?: (answer: Value | undefined) => number | false;
}

export function useGet<R extends Route<"get">>(
  route: R,
  asked: Asked<"get", R>,
  { enabled, isKnown, again }: Options<Answer<"get", R>> = {},
): Read<Answer<"get", R>> {
  return useQuery<Answer<"get", R>>({
    queryKey: [route, asked],
    queryFn: ({ signal }) => get(route, asked, signal),
    refetchInterval: (query) => again?.(query.state.data) ?? false,
    refetchOnMount: !isKnown,
    enabled,
  });
}

/** The same, for the routes that take a question by POST and change nothing. */
export function usePosted<R extends Route<"post">>(
  route: R,
  asked: Asked<"post", R>,
  body: Body<"post", R>,
): Read<Answer<"post", R>> {
  return useQuery<Answer<"post", R>>({ queryKey: [route, asked, body], queryFn: () => post(route, asked, body) });
}
