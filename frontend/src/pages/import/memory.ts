import { cache } from "@/api/cache";
import { parseJson } from "@/api/json";
import { publish } from "@/config/saving";
import type { ImportRequest, InspectedColumn } from "./calls";
import { namesQuery } from "./choices";

// Columns that were mapped by hand or by a guess are kept for the next file: in the sender's `names`, or else in this browser.

const storageKey = ({ integration, shape }: ImportRequest) => `skep.columns ${JSON.stringify([integration, shape])}`;

export function recall(request: ImportRequest): InspectedColumn[] {
  return parseJson(localStorage.getItem(storageKey(request)) ?? "[]") as unknown as InspectedColumn[];
}

const alsoIdKey = (request: ImportRequest) => `${storageKey(request)} alsoId`;

/** The column that is the ID as well as a field, or "" for none. It is undefined until that was chosen. */
export const recallAlsoId = (request: ImportRequest) => localStorage.getItem(alsoIdKey(request)) ?? undefined;

export function rememberAlsoId(request: ImportRequest, column: string) {
  localStorage.setItem(alsoIdKey(request), column);
}

export const isInside = (inner: string, outer: string) =>
  inner.startsWith(`${outer}.`) || inner.startsWith(`${outer}[].`);

export async function remember(request: ImportRequest, chosen: InspectedColumn[], named: string[]) {
  if (named.length > 0) {
    await publish(await cache.query(namesQuery(request, named)));
  }
  const ofOtherFiles = recall(request).filter(({ name }) => !chosen.some((column) => column.name === name));
  const unnamed = chosen.filter(({ name }) => !named.includes(name));
  // The examples are the file's data, which must not stay behind.
  const kept = [...ofOtherFiles, ...unnamed].map((column) => ({ ...column, examples: [] }));
  localStorage.setItem(storageKey(request), JSON.stringify(kept));
}
