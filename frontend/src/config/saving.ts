import { cache } from "@/api/cache";
import { request } from "@/api/client";
import { graphql } from "@/api/generated";
import type { Json } from "@/api/json";
import { copyDocument, type ConfigDocument } from "./document";
import { configQuery, type Config } from "./useConfig";

/** Changes a copy of the document. It may throw an Error to refuse. */
export type Edit = (document: ConfigDocument) => void;

const saveDraft = graphql(`
  mutation SaveDraft($document: JSON!, $revision: Int) {
    saveDraft(document: $document, revision: $revision) {
      revision
    }
  }
`);

const applyConfig = graphql(`
  mutation ApplyConfig($document: JSON!) {
    applyConfig(document: $document) {
      isPublished
      config {
        revision
      }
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

/** The published document with one edit, and the draft with the same, so that it will not take the edit back. */
export interface Publication {
  document: Json;
  draft?: Pick<Config, "document" | "revision" | "isOutdated">;
}

/** Publishes an edit at once. The rest of the draft stays unpublished. */
export async function publish({ document, draft }: Publication) {
  const saved = draft && (await request(saveDraft, { document: draft.document, revision: draft.revision })).saveDraft;
  const { isPublished, config } = (await request(applyConfig, { document })).applyConfig;
  // If nobody came between, the draft lacks nothing of this version. Saved without a revision, it counts as begun on it.
  if (saved && !draft.isOutdated && isPublished && config.revision === saved.revision + 1) {
    await request(saveDraft, { document: draft.document });
  }
}

export async function publishEdit(edit: Edit) {
  const { config, draft } = await latestConfig();
  await publish({
    document: edited(config, edit),
    draft: draft ? { ...draft, document: edited(draft, edit) } : undefined,
  });
}
