import { isObject, type Json } from "@/api/json";
import { objectOf } from "@/api/readJson";
import { shapeEntry, unlessEmpty, type ConfigDocument, type MappingEntry, type Selection } from "./document";

// The hub refuses a document with a dangling name, so a rename or removal must reach every mention.
// Mentions whose loss would change who wins or who is sent what (an authority's source, a `where`) are
// renamed but never removed: the hub then names them, and the admin decides.

/** A new name, or null to remove the thing. */
type NewName = string | null;
type Respell = (name: string) => NewName;

function replacing(from: string, to: NewName): Respell {
  return (name) => (name === from ? to : name);
}

function inList(names: string[], respell: Respell): string[] {
  return names.map(respell).filter((name) => name !== null);
}

function inSelection(selection: Selection, respell: Respell): Selection {
  return selection === "ALL" ? selection : inList(selection, respell);
}

function inKeys<Value>(entries: Record<string, Value>, respell: Respell): Record<string, Value> {
  return objectOf(
    Object.entries(entries).flatMap(([name, value]) => {
      const respelt = respell(name);
      return respelt === null ? [] : [[respelt, value]];
    }),
  );
}

function entriesOf<Entry>(entries: Record<string, Entry | null> | undefined): Entry[] {
  return Object.values(entries ?? {}).filter((entry) => entry !== null);
}

function longFields(document: ConfigDocument) {
  return entriesOf(document.shapes)
    .flatMap((shape) => entriesOf(shape.fields))
    .filter((field) => typeof field !== "string");
}

function targetOf(document: ConfigDocument, shape: string | undefined, name: string): string | undefined {
  const field = shape === undefined ? undefined : document.shapes?.[shape]?.fields?.[name];
  return typeof field === "object" ? field.ref : undefined;
}

/** Sets `was`, so that what is stored under the published name, if there is one, follows the new name. */
export function markRenamed(entry: { was?: string }, published: string | undefined, to: string) {
  entry.was = published === to ? undefined : published;
}

/** Returns the key that a published integration has in a document, if any. A `was` that is published has done its work. */
export function keyAfterRenames(document: ConfigDocument, published: ConfigDocument, key: string): string | undefined {
  const entries = Object.entries(document.integrations ?? {}).map(([name, entry]) => ({
    name,
    was: entry?.was === published.integrations?.[name]?.was ? undefined : entry?.was,
  }));
  return (entries.find(({ was }) => was === key) ?? entries.find(({ name, was }) => name === key && !was))?.name;
}

/** Another admin may have taken the name since the form was opened. */
function inOwnTable<Entry>(entries: Record<string, Entry>, from: string, to: NewName): Record<string, Entry> {
  if (to !== null && to !== from && Object.hasOwn(entries, to)) throw new Error(`The name “${to}” is taken.`);
  return inKeys(entries, replacing(from, to));
}

export function renameIntegration(document: ConfigDocument, from: string, to: NewName) {
  const respell = replacing(from, to);
  document.integrations &&= inOwnTable(document.integrations, from, to);
  for (const shape of entriesOf(document.shapes)) {
    shape.deletedBy &&= unlessEmpty(inList(shape.deletedBy, respell));
  }
  for (const { authority } of longFields(document)) {
    if (authority?.source && to !== null) authority.source = inList([authority.source].flat(), respell);
  }
}

export function renameShape(document: ConfigDocument, from: string, to: NewName) {
  const respell = replacing(from, to);
  document.shapes &&= inOwnTable(document.shapes, from, to);
  for (const field of longFields(document)) {
    if (field.ref === from && to !== null) field.ref = to;
  }
  for (const integration of entriesOf(document.integrations)) {
    integration.sends &&= inSelection(integration.sends, respell);
    integration.shapes &&= inKeys(integration.shapes, respell);
    integration.rules &&= inKeys(integration.rules, (path) => {
      const [root = "", ...steps] = path.split(".");
      return joinSteps([respell(root), ...steps]);
    });
  }
}

function joinSteps(steps: NewName[]): NewName {
  return steps.includes(null) ? null : steps.join(".");
}

/** Respells a dotted path that starts at a shape. */
type RespellPath = (start: string | undefined, path: string) => NewName;

export function renameField(document: ConfigDocument, shape: string, from: string, to: NewName) {
  const respellPath: RespellPath = (start, path) => {
    let at = start;
    return joinSteps(
      path.split(".").map((step) => {
        const respelt = at === shape && step === from ? to : step;
        at = targetOf(document, at, step);
        return respelt;
      }),
    );
  };

  for (const integration of entriesOf(document.integrations)) {
    integration.rules &&= inKeys(integration.rules, (path) => {
      const [root = "", ...steps] = path.split(".");
      return steps.length === 0 ? path : joinSteps([root, respellPath(root, steps.join("."))]);
    });
    for (const [start, mapping] of Object.entries(integration.shapes ?? {})) {
      if (!mapping) continue;
      respellMapping(mapping, (path) => respellPath(start, path));
      mapping.where &&= respellFilter(document, mapping.where, start, respellPath);
    }
  }

  // The fields come last, because the paths above are followed through their old names.
  const respell = replacing(from, to);
  const entry = shapeEntry(document, shape);
  entry.fields &&= inOwnTable(entry.fields, from, to);
  // What remains of a key would match records that the whole key kept apart, so it goes too.
  entry.keys &&= unlessEmpty(
    entry.keys
      .filter((key) => to !== null || !key.fields.includes(from))
      .map((key) => ({ ...key, fields: inList(key.fields, respell) })),
  );
}

function respellMapping(mapping: MappingEntry, respell: Respell) {
  mapping.sees &&= inSelection(mapping.sees, respell);
  mapping.writes &&= inSelection(mapping.writes, respell);
  mapping.values &&= inKeys(mapping.values, respell);
  mapping.names &&= objectOf(
    Object.entries(mapping.names).flatMap(([theirs, ours]) => inList([ours], respell).map((name) => [theirs, name])),
  );
}

function respellFilter(document: ConfigDocument, filter: Json, shape: string | undefined, respell: RespellPath): Json {
  if (Array.isArray(filter)) return filter.map((branch) => respellFilter(document, branch, shape, respell));
  if (!isObject(filter) || shape === undefined) return filter;
  return objectOf(
    Object.entries(filter).map(([name, condition]) => {
      const isJunction = ["and", "or", "not"].includes(name);
      const inner = isJunction
        ? shape
        : name.split(".").reduce<string | undefined>((at, step) => targetOf(document, at, step), shape);
      return [respell(shape, name) ?? name, respellFilter(document, condition, inner, respell)];
    }),
  );
}
