import { queryOptions } from "@tanstack/react-query";
import { once } from "@/api/cache";
import { callHub, HubError, type Cause } from "@/api/client";
import { parseJson, type Json } from "@/api/json";
import { readLines } from "./readLines";

/** What a file may leave open. An empty string leaves it to the file. */
export interface Reading {
  encoding: string;
  sheet: string;
  decimal: string;
  dates: string;
  firstYear: string;
  listSeparator: string;
}

export interface ImportRequest extends Partial<Reading> {
  integration: string;
  shape: string;
  /** Each column's path. An empty one leaves the column out. */
  map?: Record<string, string>;
  /** A column that holds the row's ID as well as its field's value. */
  alsoId?: string | undefined;
  exportedAt?: string | undefined;
  dryRun?: boolean;
  complete?: boolean;
  yes?: boolean;
}

export interface InspectedColumn {
  name: string;
  examples: string[];
  path: string;
  isGuess: boolean;
  /** The path that it must stay under, if any. */
  within: string;
  /** The columns inside it depend on its path. */
  holdsObjects: boolean;
}

export interface Inspection {
  rows: number;
  sheet?: string;
  isJson: boolean;
  /** Empty if no shape fits. */
  shape: string;
  /** Only then is the shape chosen unasked. */
  isNamedAfterShape: boolean;
  paths: string[];
  columns: InspectedColumn[];
  /** A name for a shape of the file's own. */
  newShape: string;
  sample: Json;
}

export interface Progress {
  done: number;
  /** 0 while the file is being read. */
  total: number;
}

export interface Rejection {
  place: string;
  reason: string;
  /** Its piece of the file of rejected rows. */
  text: string;
}

export interface Summary {
  rows: number;
  created: number;
  updated: number;
  unchanged: number;
  deleted: number;
  waiting: number;
  rejected: number;
  /** Those of the rejected rows that speak of an erased record. */
  erased?: number;
  overruled: number;
  missing: number;
  /** Waiting rows of earlier imports that a complete file lacks. */
  discarded?: number;
  /** Records that lost an ID to a complete file, and stay since they have another, or another holder. */
  recordsKept?: number;
  withheld?: string;
  needsYes?: boolean;
}

export interface Outcome {
  summary: Summary;
  /** Each as its lines. */
  notes: Cause[][];
  rejections: Rejection[];
}

interface ImportEvent {
  progress?: Progress;
  note?: string;
  rejection?: Rejection;
  summary?: Summary;
  error?: string;
  causes?: Cause[];
}

async function upload(path: string, file: File, request: ImportRequest, signal: AbortSignal): Promise<Response> {
  // A browser refuses to read a file that has been saved again, and fetch would blame the network.
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch((cause: unknown) => {
      throw new Error(`${file.name} has changed or moved since it was chosen. Choose it again: your choices stay.`, {
        cause,
      });
    });
  const body = new FormData();
  body.append("options", JSON.stringify({ ...request, firstYear: Number(request.firstYear ?? "") }));
  body.append("file", file);
  return callHub(path, { method: "POST", body, signal });
}

export function inspectionQuery(file: File, request: ImportRequest) {
  return queryOptions({
    queryKey: ["inspection", file.name, file.size, file.lastModified, request],
    queryFn: async ({ signal }) => {
      const response = await upload("/import/inspect", file, request, signal);
      return parseJson(await response.text()) as unknown as Inspection;
    },
    ...once, // A refresh would upload the file again.
  });
}

export const importKey = ["import"];

export async function importFile(
  file: File,
  request: ImportRequest,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<Outcome> {
  const response = await upload("/import", file, request, signal);
  const notes: Cause[][] = [];
  const rejections: Rejection[] = [];
  for await (const line of readLines(response)) {
    const { progress, note, rejection, summary, error, causes } = parseJson(line) as ImportEvent;
    if (error) throw new HubError(error, undefined, [], causes);
    if (summary) return { summary, notes, rejections };
    if (progress) onProgress(progress);
    if (note) notes.push(causes ?? [{ text: note }]);
    if (rejection) rejections.push(rejection);
  }
  throw new Error("The import broke off. What went in stays, and it is safe to import the file again.");
}
