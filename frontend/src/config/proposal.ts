import { graphql } from "@/api/generated";
import type { Json } from "@/api/json";
import { objectOf } from "@/api/readJson";
import { copyDocument, mappingEntry, shapeEntry, type ConfigDocument, type MappingEntry } from "./document";

export const proposeShapes = graphql(`
  query ProposeShapes($name: String!, $sample: JSON!) {
    proposeShapes(name: $name, sample: $sample) {
      shapes
      integrationShapes
    }
  }
`);

/** The answer of `proposeShapes`. */
export interface Proposal {
  shapes: Json;
  integrationShapes: Json;
}

/** The proposal as a document of its own, with the sender's settings under `sender`. */
export function readProposal({ shapes, integrationShapes }: Proposal) {
  const document = copyDocument({ shapes, integrations: { sender: { shapes: integrationShapes } } });
  const mappings: Record<string, MappingEntry | null> = document.integrations?.sender?.shapes ?? {};
  return { shapes: document.shapes ?? {}, mappings };
}

/** Adds what the document lacks. A field, key or name that it has already stays as it is. */
export function addProposal(document: ConfigDocument, proposal: Proposal, sender: string) {
  const { shapes, mappings } = readProposal(proposal);
  for (const [name, proposed] of Object.entries(shapes)) {
    const isNew = !Object.hasOwn(document.shapes ?? {}, name);
    const entry = shapeEntry(document, name);
    if (isNew) Object.assign(entry, proposed);
    else entry.fields = withMissing(entry.fields, proposed?.fields);
  }
  for (const [name, proposed] of Object.entries(mappings)) {
    const names = Object.entries(document.integrations?.[sender]?.shapes?.[name]?.names ?? {});
    const used = [...names.flat(), ...Object.keys(document.shapes?.[name]?.fields ?? {})];
    const missing = Object.entries(proposed?.names ?? {}).filter(
      ([theirs, ours]) => !used.includes(theirs) && !names.some(([, named]) => named === ours),
    );
    if (missing.length > 0) mappingEntry(document, sender, name).names = objectOf([...names, ...missing]);
  }
}

function withMissing<Value>(own: Record<string, Value> = {}, proposed: Record<string, Value> = {}) {
  const missing = Object.entries(proposed).filter(([name]) => !Object.hasOwn(own, name));
  return objectOf([...Object.entries(own), ...missing]);
}
