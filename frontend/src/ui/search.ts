import { useNavigate } from "@tanstack/react-router";

// Search parameters are plain text. The router's default would read them as JSON, and round a long ID.

export function parseSearch(query: string): Record<string, string> {
  return Object.fromEntries(new URLSearchParams(query));
}

export function stringifySearch(search: Record<string, string | undefined>): string {
  const given = Object.entries(search).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return given.length > 0 ? `?${new URLSearchParams(given).toString()}` : "";
}

/** A route's `validateSearch`, for these optional parameters. */
export function textParams<Name extends string>(...names: Name[]) {
  return {
    parse: (search: Record<string, unknown>) =>
      Object.fromEntries(names.map((name) => [name, search[name]])) as Partial<Record<Name, string>>,
  };
}

/** The text, if it is one of the table's keys. */
export function keyOf<Key extends string>(table: Record<Key, unknown>, text: string | undefined): Key | undefined {
  return text !== undefined && Object.hasOwn(table, text) ? (text as Key) : undefined;
}

/** Changes some of the URL's parameters. Unless `page` is among them, a list starts from its first page again. */
export function useSetSearch() {
  const navigate = useNavigate();
  return (changes: Record<string, string | undefined>, { replace = false } = {}) => {
    void navigate({ to: ".", search: (old) => ({ ...old, page: undefined, ...changes }), replace, resetScroll: false });
  };
}
