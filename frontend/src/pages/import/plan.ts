import { property, stringifyJson, type Json } from "@/api/json";
import { objectOf } from "@/api/readJson";
import { integrationEntry, shapeEntry, type ConfigDocument, type FieldEntry } from "@/config/document";
import { addName } from "@/config/names";
import { readProposal, type Proposal } from "@/config/proposal";
import { findIntegration, rootShapes, type Config } from "@/config/useConfig";

/** Stands before a shape's name, among the types. */
export const refMark = "ref:";

/** What a new shape is made for. */
export interface Setting {
  published: Config;
  /** The shapes' names, those of the draft too. */
  taken: string[];
  sender: string;
  sample: Json;
  columnNames: string[];
}

export interface Choices {
  id: string | undefined;
  key: string[];
  /** By path, which stays when the shapes get another name. */
  types: Map<string, string>;
}

export interface PlannedField {
  /** From the root, such as details.productID. */
  path: string;
  shape: string;
  name: string;
  entry: FieldEntry;
  /** What is chosen among the types. A field that holds objects has none. */
  type?: string;
}

export type Plan = ReturnType<typeof planShapes>;

const bare = (name: string) => name.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();

/** What an ID is called beside the name of its thing. Alone, these words say nothing of the shape. */
const idWord = /(externalid|[gu]uid|id|no|nr|number|code|key)$/;

/** All that would be published. It holds only new shapes: one that exists is referred to, and stays as it is. */
export function planShapes(proposal: Proposal, setting: Setting, choices: Choices) {
  const { shapes, mappings } = readProposal(proposal);
  const [root = ""] = Object.keys(shapes);
  const namesOf = (shape: string) => Object.entries(mappings[shape]?.names ?? {});
  const columnOf = (field: string) => namesOf(root).find(([, ours]) => ours === field)?.[0] ?? field;

  const singleValued = Object.entries(shapes[root]?.fields ?? {})
    .filter(([, type]) => typeof type === "string")
    .map(([field]) => field);
  const foundId = setting.columnNames.find((column) => column === columnOf("externalId"));
  const id = choices.id ?? singleValued.find((field) => isLikelyId(columnOf(field), root, setting));
  const chosenId = singleValued.find((field) => field === id && !foundId);

  const added = [root];
  const fields: PlannedField[] = [];
  const names: { shape: string; theirs: string; ours: string }[] = [];
  if (chosenId) names.push({ shape: root, theirs: columnOf(chosenId), ours: "externalId" });

  function addFields(proposed: string, shape: string, prefix: string) {
    names.push(...namesOf(proposed).map(([theirs, ours]) => ({ shape, theirs, ours })));
    for (const [name, written] of Object.entries(shapes[proposed]?.fields ?? {})) {
      const { type = "text", ref, ...rest }: FieldEntry = typeof written === "string" ? { type: written } : written;
      const place = { path: prefix + name, shape, name };
      if (place.path === chosenId) continue;
      if (ref === undefined) {
        const chosen = choices.types.get(place.path) ?? referenceFor(name, setting) ?? type;
        const kind = chosen.startsWith(refMark) ? { ref: chosen.slice(refMark.length) } : { type: chosen };
        fields.push({ ...place, type: chosen, entry: { ...kind, ...rest } });
      } else if (!rest.owned && rootShapes(setting.published).includes(ref)) {
        fields.push({ ...place, entry: { ref, ...rest } });
        const theirs = namesOf(ref).find(([, ours]) => ours === "externalId")?.[0];
        if (theirs) names.push({ shape: ref, theirs, ours: "externalId" });
      } else {
        const free = freeName(ref, [...setting.taken, ...added]);
        added.push(free);
        fields.push({ ...place, entry: { ref: free, ...rest } });
        addFields(ref, free, `${place.path}.`);
      }
    }
  }
  addFields(root, root, "");

  // Under another name, a field that was chosen may have become the ID: customerID, for Customer.
  const keyOptions = singleValued.filter((field) => field !== chosenId);
  const key = choices.key.filter((field) => keyOptions.includes(field));
  return { root, added, fields, names, singleValued, foundId, chosenId, keyOptions, key };
}

/** Takes "Member No." for a Member's ID, but not for a Payment's, where it may be unique by chance. */
function isLikelyId(column: string, shape: string, { sample }: Setting): boolean {
  const thing = bare(column).replace(idWord, "");
  if (thing === "" || thing === bare(column) || !new RegExp(`${thing}s?$`).test(bare(shape))) return false;
  const values = Array.isArray(sample) ? sample.map((row) => property(row, column) ?? "") : [];
  return !values.includes("") && new Set(values.map((value) => stringifyJson(value))).size === values.length;
}

/** The type for a name by which the sender calls the IDs of one shape. */
function referenceFor(name: string, { published, sender }: Setting): string | undefined {
  const [found, rival] = (findIntegration(published, sender)?.shapes ?? []).filter(
    ({ shape, names }) =>
      names.some(({ theirs, ours }) => ours === "externalId" && bare(theirs) === bare(name)) &&
      rootShapes(published).includes(shape),
  );
  return found && !rival && bare(name).replace(idWord, "") !== "" ? refMark + found.shape : undefined;
}

function freeName(name: string, taken: string[]): string {
  let free = name;
  for (let number = 2; taken.includes(free); number++) free = `${name}${number}`;
  return free;
}

export function addPlan(document: ConfigDocument, { root, added, fields, names, key }: Plan, sender: string) {
  for (const shape of added) {
    if (Object.hasOwn(document.shapes ?? {}, shape)) throw new Error(`The name “${shape}” is taken.`);
    const own = fields.filter((field) => field.shape === shape);
    shapeEntry(document, shape).fields = objectOf(
      own.map(({ name, entry }) => [name, entry.type && !entry.list ? entry.type : entry]),
    );
  }
  if (key.length > 0) shapeEntry(document, root).keys = [{ fields: key }];
  for (const { shape, theirs, ours } of names) addName(document, sender, shape, theirs, ours);
  const { sends } = integrationEntry(document, sender);
  if (Array.isArray(sends)) sends.push(root);
}
