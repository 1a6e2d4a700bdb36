import type { Rule, Strategy, Subscribe } from "@/api/generated/graphql";
import { parseJson, stringifyJson, type Json } from "@/api/json";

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

// Each of these returns its entry for editing, and adds it if it is missing.

export function shapeEntry(document: ConfigDocument, shape: string): ShapeEntry {
  return ((document.shapes ??= {})[shape] ??= {});
}

export function fieldEntry(document: ConfigDocument, shape: string, field: string): FieldEntry {
  const fields = (shapeEntry(document, shape).fields ??= {});
  const written = Object.hasOwn(fields, field) ? fields[field] : undefined;
  return (fields[field] = typeof written === "string" ? { type: written } : (written ?? {}));
}

export function integrationEntry(document: ConfigDocument, key: string): IntegrationEntry {
  return ((document.integrations ??= {})[key] ??= {});
}

export function mappingEntry(document: ConfigDocument, key: string, shape: string): MappingEntry {
  return ((integrationEntry(document, key).shapes ??= {})[shape] ??= {});
}

/** Leaves an empty list, object or string out of the document. */
export function unlessEmpty<Value extends object | string>(value: Value): Value | undefined {
  return Object.values(value).some((item) => item !== undefined) ? value : undefined;
}

/** Leaves a default out of the document. */
export function unlessDefault<Value>(value: Value, byDefault: Value): Value | undefined {
  return value === byDefault ? undefined : value;
}

/** The names in a place as the hub spells it: `integrations.shop.rules["Order.lines"]`. */
export function stepsOf(path: string): string[] {
  return [...path.matchAll(/\["(.*?)"]|[^.[]+/g)].map(([bare, quoted]) => quoted ?? bare);
}
