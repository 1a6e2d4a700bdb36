import { hubQuery } from "@/api/cache";
import { graphql } from "@/api/generated";
import { pageArguments } from "@/ui/paging";
import { groupingOf, listingOf, momentOf } from "./question";
import type { ExplorerSearch } from "./route";

const recordsDocument = graphql(`
  query Records(
    $shape: String!
    $where: JSON
    $timeZone: String
    $search: String
    $orderBy: [Order!]
    $integrationKey: String
    $includeDeleted: Boolean
    $first: Int!
    $after: String
    $viewer: String!
    $hasViewer: Boolean!
    $asOf: Time!
    $isPast: Boolean!
  ) {
    records(
      shape: $shape
      where: $where
      timeZone: $timeZone
      search: $search
      orderBy: $orderBy
      integrationKey: $integrationKey
      includeDeleted: $includeDeleted
      first: $first
      after: $after
    ) {
      totalCount
      nodes {
        ...RecordRow
        asOf(time: $asOf) @include(if: $isPast) {
          ...RecordRow
        }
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

export function recordsQuery(shape: string, search: ExplorerSearch) {
  const { integration, page } = search;
  const asOf = momentOf(search);
  return hubQuery(recordsDocument, {
    ...listingOf(shape, search),
    ...pageArguments(page),
    viewer: integration ?? "",
    hasViewer: Boolean(integration),
    asOf: asOf ?? new Date(0).toISOString(),
    isPast: Boolean(asOf),
  });
}

const groupsDocument = graphql(`
  query Groups(
    $shape: String!
    $where: JSON
    $timeZone: String
    $search: String
    $integrationKey: String
    $groupBy: [String!]
    $sum: [String!]
    $average: [String!]
    $minimum: [String!]
    $maximum: [String!]
  ) {
    aggregate(
      shape: $shape
      where: $where
      timeZone: $timeZone
      search: $search
      integrationKey: $integrationKey
      groupBy: $groupBy
      sum: $sum
      average: $average
      minimum: $minimum
      maximum: $maximum
    ) {
      group
      count
      sum
      average
      minimum
      maximum
    }
  }
`);

export function groupsQuery(shape: string, search: ExplorerSearch) {
  return hubQuery(groupsDocument, groupingOf(shape, search));
}

/** The same question, of all those records as one group. */
export function totalQuery(shape: string, search: ExplorerSearch) {
  return groupsQuery(shape, { ...search, group: undefined, then: undefined });
}

export const csvDocument = graphql(`
  query Csv($header: [String!]!, $rows: [[JSON]!]!) {
    csv(header: $header, rows: $rows)
  }
`);
