import { queryOptions } from "@tanstack/react-query";
import { request } from "@/api/client";
import { graphql } from "@/api/generated";
import { pageArguments } from "@/ui/search";
import type { ExplorerSearch } from "./route";

const recordsDocument = graphql(`
  query Records(
    $shape: String!
    $integrationKey: String
    $includeDeleted: Boolean!
    $first: Int!
    $after: String
    $viewer: String!
    $hasViewer: Boolean!
  ) {
    records(
      shape: $shape
      integrationKey: $integrationKey
      includeDeleted: $includeDeleted
      first: $first
      after: $after
    ) {
      totalCount
      nodes {
        ...RecordRow
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }

  fragment RecordRow on Record {
    hiveId
    shape
    isDeleted
    isPlaceholder
    data
    view(integrationKey: $viewer) @include(if: $hasViewer)
    identities {
      integrationKey
      externalId
      isDeleted
    }
    links {
      records {
        hiveId
        shape
        data
      }
    }
  }
`);

const findDocument = graphql(`
  query FindRecord(
    $shape: String!
    $id: String!
    $hiveId: ID!
    $holder: String!
    $viewer: String!
    $hasViewer: Boolean!
  ) {
    record(hiveId: $hiveId) {
      ...RecordRow
    }
    recordByExternalId(integrationKey: $holder, shape: $shape, externalId: $id) {
      ...RecordRow
    }
  }
`);

/** A page of a shape's records or, with `find`, those that have this hiveId or that one of `integrations` knows by it. */
export function recordsQuery(shape: string, search: ExplorerSearch, integrations: string[]) {
  const { integration, deleted, page } = search;
  const id = search.find?.trim();
  const shared = { shape, viewer: integration ?? "", hasViewer: Boolean(integration) };

  async function list() {
    const filter = { integrationKey: integration, includeDeleted: Boolean(deleted) };
    return (await request(recordsDocument, { ...shared, ...filter, ...pageArguments(page) })).records;
  }

  async function find(id: string) {
    const holders = integration ? [integration] : integrations;
    const answers = await Promise.all(
      holders.map((holder) => request(findDocument, { ...shared, id, hiveId: id, holder })),
    );
    const found = answers.flatMap((answer) => [answer.record ?? [], answer.recordByExternalId ?? []]).flat();
    const nodes = [...new Map(found.map((row) => [row.hiveId, row])).values()].filter((row) => row.shape === shape);
    return { nodes, totalCount: nodes.length, pageInfo: { hasNextPage: false, endCursor: null } };
  }

  return queryOptions({ queryKey: ["records", shape, search], queryFn: () => (id ? find(id) : list()) });
}
