import { queryOptions, useSuspenseQuery } from "@tanstack/react-query";
import { cache, viewerKey } from "./cache";
import { callHub, postJson, request } from "./client";
import { graphql } from "./generated";
import { parseJson, property } from "./json";

const viewerDocument = graphql(`
  query Viewer {
    viewer {
      role
      name
      keyId
      hubVersion
    }
  }
`);

async function fetchViewer() {
  const session = parseJson(await (await callHub("/session")).text());
  return property(session, "role") ? (await request(viewerDocument, {})).viewer : null;
}

/** Who is signed in, or null. */
export const viewerQuery = queryOptions({ queryKey: viewerKey, queryFn: fetchViewer, staleTime: Infinity });

/** The token becomes an HttpOnly cookie. No script keeps it. */
export async function signIn(token: string) {
  await postJson("/session", { token: token.trim() });
  cache.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== viewerKey[0] });
}

export async function signOut() {
  await callHub("/session", { method: "DELETE" });
  location.assign("/");
}

export function useViewer() {
  return useSuspenseQuery(viewerQuery).data;
}

export function useIsAdmin(): boolean {
  return useViewer()?.role === "ADMIN";
}
