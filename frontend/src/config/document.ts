import type { Rule, Strategy, Subscribe } from "@/api/generated/graphql";
import { parseJson, stringifyJson, type Json } from "@/api/json";
import { objectOf } from "@/api/readJson";

/** The configuration as it is written and saved. What it leaves out has its default. */
export interface ConfigDocument {
  shapes?: Record<string, ShapeEntry | null>;
  integrations?: Record<string, IntegrationEntry | null>;
}

export type Selection = "ALL" | string[];

export interface ShapeEntry {
  was?: string;
  fields?: Record<string, string | FieldEntry>;
  keys?: KeyEntry[];
  deletedBy?: string[];
}

export interface FieldEntry {
  was?: string;
  type?: string;
  ref?: string;
  list?: boolean;
  owned?: boolean;
  whole?: boolean;
  dropsTime?: boolean;
  indexed?: boolean;
  authority?: AuthorityEntry;
}

export interface AuthorityEntry {
  strategy?: Strategy;
  source?: string | string[];
  rejectEmptyValues?: boolean;
  rejectEmptyStrings?: boolean;
}

export interface KeyEntry {
  fields: string[];
  ignoreCase?: boolean;
  ignore?: string[];
}

export interface IntegrationEntry {
  was?: string;
  timeZone?: string;
  nulls?: string[];
  ignoreIds?: string[];
  merges?: boolean;
  sends?: Selection;
  rules?: Record<string, Rule>;
  retry?: { limit?: number; first?: string; longest?: string };
  unknownFields?: "REJECT" | "IGNORE";
  webhook?: string;
  echoWindow?: string;
  shapes?: Record<string, MappingEntry | null>;
}

/** How one integration deals with one shape. */
export interface MappingEntry {
  subscribe?: Subscribe;
  where?: Json;
  sees?: Selection;
  writes?: Selection;
  names?: Record<string, string>;
  values?: Record<string, Record<string, string> | null>;
}

/** A copy that may be edited. A property that is set to undefined is left out when it is saved. */
export function copyDocument(document: Json): ConfigDocument {
  return (parseJson(stringifyJson(document)) ?? {}) as ConfigDocument;
}

/** The entry with this name in one of the owner's tables, added at its end if it is missing. Any name will do. */
function entryIn<Table extends string>(owner: Partial<Record<Table, object>>, table: Table, name: string): object {
  const entries = new Map<string, object | string | null>(Object.entries(owner[table] ?? {}));
  const written = entries.get(name);
  const entry = typeof written === "string" ? { type: written } : (written ?? {}); // a field's short form
  owner[table] = objectOf(entries.set(name, entry));
  return entry;
}

export function shapeEntry(document: ConfigDocument, shape: string): ShapeEntry {
  return entryIn(document, "shapes", shape);
}

export function fieldEntry(document: ConfigDocument, shape: string, field: string): FieldEntry {
  return entryIn(shapeEntry(document, shape), "fields", field);
}

export function integrationEntry(document: ConfigDocument, key: string): IntegrationEntry {
  return entryIn(document, "integrations", key);
}

export function mappingEntry(document: ConfigDocument, key: string, shape: string): MappingEntry {
  return entryIn(integrationEntry(document, key), "shapes", shape);
}

/** Leaves an empty list, object or string out of the document. */
export function unlessEmpty<Value extends object | string>(value: Value): Value | undefined {
  return Object.values(value).some((item) => item !== undefined) ? value : undefined;
}

/** Leaves a default out of the document. */
export function unlessDefault<Value>(value: Value, byDefault: Value): Value | undefined {
  return value === byDefault ? undefined : value;
}
