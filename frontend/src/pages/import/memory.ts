import { parseJson } from "@/api/json";
import { copyDocument, type ConfigDocument } from "@/config/document";
import { addName } from "@/config/names";
import { publishEdit } from "@/config/saving";
import { findShape, type Config } from "@/config/useConfig";
import type { ImportRequest, InspectedColumn } from "./calls";

// Columns that were mapped by hand are kept for the next file: in the sender's `names`, or else in this browser.

const storageKey = ({ integration, shape }: ImportRequest) => `skep.columns ${JSON.stringify([integration, shape])}`;

export function recall(request: ImportRequest): InspectedColumn[] {
  return parseJson(localStorage.getItem(storageKey(request)) ?? "[]") as unknown as InspectedColumn[];
}

/** Adds the columns that `names` can hold, and returns these. Such a one leads to a field of the object that it lies in. */
function addNames(document: ConfigDocument, config: Config, request: ImportRequest, chosen: InspectedColumn[]) {
  return chosen.filter(({ name, path }) => {
    const [outer = "", outerPath = ""] =
      Object.entries(request.map ?? {}).findLast(([other]) => isInside(name, other)) ?? [];
    const steps = path.split(".");
    const ours = steps.pop() ?? "";
    if (steps.join(".") !== outerPath || (outer !== "" && outerPath === "")) return false;
    const shape = steps.reduce(
      (owner, step) => findShape(config, owner)?.fields.find((field) => field.name === step)?.ref ?? "",
      request.shape,
    );
    const theirs = outer === "" ? name : name.slice(name.indexOf(".", outer.length) + 1);
    return addName(document, request.integration, shape, theirs, ours);
  });
}

export const isInside = (inner: string, outer: string) =>
  inner.startsWith(`${outer}.`) || inner.startsWith(`${outer}[].`);

export function nameable(config: Config, request: ImportRequest, chosen: InspectedColumn[]) {
  return addNames(copyDocument(config.document), config, request, chosen);
}

export async function remember(
  config: Config,
  request: ImportRequest,
  chosen: InspectedColumn[],
  named: InspectedColumn[],
) {
  if (named.length > 0) await publishEdit((document) => addNames(document, config, request, named));
  const ofOtherFiles = recall(request).filter(({ name }) => !chosen.some((column) => column.name === name));
  const unnamed = chosen.filter((column) => !named.includes(column));
  // The examples are the file's data, which must not stay behind.
  const kept = [...ofOtherFiles, ...unnamed].map((column) => ({ ...column, examples: [] }));
  localStorage.setItem(storageKey(request), JSON.stringify(kept));
}
