/** One page of a list, as the hub gives it. */
export interface Connection<Node> {
  totalCount: number;
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor?: string | null };
}

export const pageSize = 50;

/** The `page` parameter holds the cursor of every page so far, so that there is a way back. */
export function cursorsOf(page: string | undefined): string[] {
  return page?.split(" ") ?? [];
}

/** The `first` and `after` arguments for the URL's `page`. */
export function pageArguments(page: string | undefined) {
  return { first: pageSize, after: cursorsOf(page).at(-1) };
}
