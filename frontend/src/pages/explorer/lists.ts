import { parseJson, stringifyJson, type Json } from "@/api/json";

// A field's name can hold any separator, so a list in the URL is JSON.

/** The list in a URL's parameter. Anyone can edit that, so what is no list counts as an empty one. */
export function listIn(parameter: string | undefined): Json[] {
  try {
    const list = parseJson(parameter ?? "[]");
    return Array.isArray(list) ? list : [];
  } catch {
    return [];
  }
}

export function listParameter(list: unknown[]): string | undefined {
  return list.length > 0 ? stringifyJson(list) : undefined;
}
