import { cache } from "@/api/cache";
import { request } from "@/api/client";
import { graphql } from "@/api/generated";
import type { Json } from "@/api/json";
import { copyDocument, type ConfigDocument } from "./document";
import { configQuery, type Config } from "./useConfig";

/** Changes a copy of the document. It may throw an Error to refuse. */
export type Edit = (document: ConfigDocument) => void;

const saveDraft = graphql(`
  mutation SaveDraft($document: JSON!, $revision: Int!) {
    saveDraft(document: $document, revision: $revision) {
      revision
    }
  }
`);

const applyConfig = graphql(`
  mutation ApplyConfig($document: JSON!) {
    applyConfig(document: $document) {
      isPublished
    }
  }
`);

function edited(config: Config, edit: Edit): Json {
  const document = copyDocument(config.document);
  edit(document);
  return document as Json;
}

export function latestConfig() {
  return cache.query({ ...configQuery, staleTime: 0 });
}

/** The hub answers CONFLICT if anybody has saved or published since `base`. */
export async function saveToDraft(base: Config, edit: Edit) {
  await request(saveDraft, { document: edited(base, edit), revision: base.revision });
}

/** Publishes one edit at once. A draft stays unpublished, but gets the edit too, so that it will not take it back. */
export async function publishEdit(edit: Edit) {
  const { config, draft } = await latestConfig();
  if (draft) await saveToDraft(draft, edit);
  await request(applyConfig, { document: edited(config, edit) });
}
