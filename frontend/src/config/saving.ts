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
  /** What both build on. The hub answers CONFLICT if anybody has saved or published since. */
  revision: number;
}

/** Publishes an edit at once, and leaves the rest of the draft unpublished. */
export async function publish({ document, draft, revision }: Publication) {
  await request(publishAhead, { document, draft, revision });
}

export async function publishEdit(change: (document: ConfigDocument, published: ConfigDocument) => void) {
  const { config, draft } = await latestConfig();
  const edit: Edit = (document) => change(document, copyDocument(config.document));
  await publish({
    revision: config.revision,
    document: edited(config, edit),
    draft: draft ? edited(draft, edit) : undefined,
  });
}
