import { queryOptions } from "@tanstack/react-query";
import { hubQuery } from "@/api/cache";
import { request } from "@/api/client";
import { graphql } from "@/api/generated";
import type { ConfigChoice, PreviewQuery } from "@/api/generated/graphql";

const diffDocument = graphql(`
  query Diff($from: ConfigChoice!, $to: ConfigChoice!) {
    configDiff(from: $from, to: $to) {
      before
      after
      changes {
        ...Change
      }
    }
  }
`);

export function diffQuery(from: ConfigChoice, to: ConfigChoice) {
  return hubQuery(diffDocument, { from, to });
}

const previewDocument = graphql(`
  query Preview {
    previewDraft {
      refusal
      needsAllowDrop
      messagesTried
      messages {
        message {
          id
          integrationKey
          shape
        }
        published {
          ...PreviewedFate
        }
        draft {
          ...PreviewedFate
        }
      }
      valueCount
      values {
        hiveId
        shape
        field
        before
        after
        sourceBefore
        sourceAfter
      }
    }
  }

  fragment PreviewedFate on Message {
    status
    problems {
      message
    }
    objects {
      path
      outcome
      fields {
        field
        verdict
      }
    }
  }
`);

/** A preview is costly, so it runs once for each revision of the draft. */
export function previewQuery(revision: number) {
  return queryOptions({
    queryKey: ["preview", revision],
    queryFn: ({ signal }) => request(previewDocument, {}, signal),
    refetchOnWindowFocus: false,
  });
}

/** Whether the preview has found a refusal that no choice in the dialog lifts. */
export function isRefused(preview: PreviewQuery["previewDraft"] | undefined): boolean {
  return Boolean(preview?.refusal && !preview.needsAllowDrop);
}

export const versionsQuery = hubQuery(
  graphql(`
    query Versions {
      configVersions(first: 1000) {
        version
        savedAt
        savedBy
      }
    }
  `),
  {},
);

export const publishDraft = graphql(`
  mutation PublishDraft($revision: Int!, $redecide: Boolean!, $allowDrop: Boolean!) {
    publishDraft(revision: $revision, redecide: $redecide, allowDrop: $allowDrop) {
      version
    }
  }
`);

export const discardDraft = graphql(`
  mutation DiscardDraft($revision: Int!) {
    discardDraft(revision: $revision) {
      version
    }
  }
`);

export const restoreVersion = graphql(`
  mutation RestoreVersion($version: Int!, $revision: Int!) {
    restoreVersion(version: $version, revision: $revision) {
      version
    }
  }
`);
