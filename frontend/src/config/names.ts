import { objectOf } from "@/api/readJson";
import { mappingEntry, type ConfigDocument } from "./document";

const systemProperties = ["externalId", "hiveId", "updatedAt", "isDeleted"];

/** Adds to an integration's `names`, and says whether it could: a name stands for one thing, and a thing has one name. */
export function addName(document: ConfigDocument, sender: string, shape: string, theirs: string, ours: string) {
  const names = Object.entries(document.integrations?.[sender]?.shapes?.[shape]?.names ?? {});
  const own = [...systemProperties, ...Object.keys(document.shapes?.[shape]?.fields ?? {})];
  if (!own.includes(ours) || own.includes(theirs) || names.some(([name, to]) => name === theirs || to === ours)) {
    return false;
  }
  mappingEntry(document, sender, shape).names = objectOf([...names, [theirs, ours]]);
  return true;
}
