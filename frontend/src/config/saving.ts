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

const publishAhead = graphql(`
  mutation PublishAhead($document: JSON!, $draft: JSON, $revision: Int!) {
    publishAhead(document: $document, draft: $draft, revision: $revision) {
      revision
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
  draft?: Json;
}

/**
 * Publishes an edit at once, and leaves the rest of the draft unpublished. `base` must be read before the
 * publication is worked out: the hub answers CONFLICT if anybody has saved or published since.
 */
export async function publish(base: Config, { document, draft }: Publication) {
  await request(publishAhead, { document, draft, revision: base.revision });
}

export async function publishEdit(edit: Edit) {
  const { config, draft } = await latestConfig();
  await publish(config, {
    document: edited(config, edit),
    draft: draft ? edited(draft, edit) : undefined,
  });
}
