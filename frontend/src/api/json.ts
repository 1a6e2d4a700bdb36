import { isSafeNumber, LosslessNumber, stringify } from "lossless-json";
import { readJson } from "./readJson";

/** A JSON value. A number that JavaScript would round or respell, such as 19.90, is a LosslessNumber. */
export type Json = null | boolean | string | number | LosslessNumber | Json[] | JsonObject;

export interface JsonObject {
  [name: string]: Json;
}

function readNumber(text: string): number | LosslessNumber {
  return String(Number(text)) === text ? Number(text) : new LosslessNumber(text);
}

/** The hub writes a small or large GraphQL Float as 1e-07, and its type promises a number. */
const floatWithExponent = /^-?\d(\.\d*[1-9])?e[-+]\d\d$/;

export function parseGraphQLAnswer(text: string): Json {
  const read = (number: string) =>
    floatWithExponent.test(number) && isSafeNumber(number) ? Number(number) : readNumber(number);
  return readJson(text, read, { disallowComments: true }) as Json;
}

/** A mistake is thrown as a sentence, with its line and column. */
export function parseJson(text: string): Json {
  return readJson(text, readNumber, { disallowComments: true }) as Json;
}

export function stringifyJson(value: unknown, indent?: number): string {
  return stringify(value, null, indent) ?? "null";
}

function isNumber(value: Json | undefined): value is number | LosslessNumber {
  return typeof value === "number" || value instanceof LosslessNumber;
}

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !isNumber(value);
}

/** One property of a value, if that is an object and has it. A field may well be called "constructor". */
export function property(value: Json | undefined, name: string): Json | undefined {
  return isObject(value) && Object.hasOwn(value, name) ? value[name] : undefined;
}

/** A string as it is, and anything else as JSON. */
export function toText(value: Json): string {
  return typeof value === "string" ? value : stringifyJson(value);
}
