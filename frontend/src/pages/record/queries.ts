import { infiniteQueryOptions, queryOptions } from "@tanstack/react-query";
import { hubQuery } from "@/api/cache";
import { request } from "@/api/client";
import { graphql } from "@/api/generated";
import type { MergesQuery, RecordQuery } from "@/api/generated/graphql";

export type HubRecord = NonNullable<RecordQuery["record"]>;

const recordDocument = graphql(`
  query Record($hiveId: ID!) {
    record(hiveId: $hiveId) {
      hiveId
      shape
      version
      isDeleted
      isErased
      isPlaceholder
      data
      owner {
        hiveId
        shape
      }
      identities {
        integrationKey
        externalId
        isDeleted
      }
      views {
        integrationKey
        view
      }
      links {
        field
        isOwned
        records {
          hiveId
          shape
          isDeleted
          data
          links {
            records {
              hiveId
              shape
              data
            }
          }
        }
      }
      lineage {
        field
        value
        source
        pinnedBy
        messageId
        updatedAt
        strategy
        claims {
          integrationKey
          externalIds
          value
          updatedAt
          messageId
          verdict
          reason
        }
        otherCopies {
          integrationKey
          externalIds
          value
          updatedAt
          messageId
          verdict
          reason
        }
      }
    }
  }
`);

export function recordQuery(hiveId: string) {
  return hubQuery(recordDocument, { hiveId });
}

export type Merge = MergesQuery["merges"][number];

const mergesDocument = graphql(`
  query Merges($hiveId: ID!) {
    merges(hiveId: $hiveId) {
      hiveId
      into
      at
      actor
      source
      messageId
      data
      identities {
        integrationKey
        externalId
      }
    }
  }
`);

/** It reads the record's whole history, so it is not polled, but asked again when the record changes. */
export function mergesQuery({ hiveId, version, identities }: HubRecord) {
  const query = hubQuery(mergesDocument, { hiveId });
  return queryOptions({
    ...query,
    queryKey: [...query.queryKey, `${version} ${identities.length}`],
    // The old answer stays meanwhile, and with it an open dialog.
    placeholderData: (old, oldQuery) => (oldQuery?.queryKey[1] === query.queryKey[1] ? old : undefined),
  });
}

const historyDocument = graphql(`
  query History($hiveId: ID!, $first: Int!, $before: Int) {
    record(hiveId: $hiveId) {
      history(first: $first, before: $before) {
        version
        at
        cause
        actor
        source
        messageId
        changes {
          field
          before
          after
        }
      }
    }
  }
`);

const versionsAtOnce = 10;

export function historyQuery({ hiveId, version }: HubRecord) {
  return infiniteQueryOptions({
    queryKey: ["history", hiveId, version],
    initialPageParam: version + 1,
    queryFn: async ({ pageParam: before }) =>
      (await request(historyDocument, { hiveId, first: versionsAtOnce, before })).record?.history ?? [],
    getNextPageParam(page) {
      const oldest = page[versionsAtOnce - 1]?.version;
      return oldest === 1 ? undefined : oldest;
    },
  });
}
