import { readJson } from "../src/api/readJson.ts";

declare global {
  interface JSON {
    rawJSON(text: string): unknown;
  }
}

/**
 * Stands for a number that JavaScript would round or respell. GraphiQL prints an answer with JSON.stringify
 * and a table's cell with String, unless that is an object. A function is none, and can still have both methods.
 */
function exactNumber(digits: string) {
  const toString = () => digits;
  return Object.assign(toString, { toString, toJSON: () => JSON.rawJSON(digits) });
}

/** Parses an answer, or variables, which may have comments. */
export function parseExactly(text: string): unknown {
  const readNumber = (digits: string) => (String(Number(digits)) === digits ? Number(digits) : exactNumber(digits));
  return readJson(text, readNumber, { allowTrailingComma: true, allowEmptyContent: true });
}
