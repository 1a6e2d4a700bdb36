import { hubQuery } from "@/api/cache";
import { graphql } from "@/api/generated";
import type { ProblemCode } from "@/api/generated/graphql";
import { pageArguments } from "@/ui/paging";

export const reviewQuery = hubQuery(
  graphql(`
    query Review {
      scoredShapes
      ambiguous: messages(filter: { status: REJECTED, problemCode: AMBIGUOUS_MATCH }, first: 0) {
        totalCount
      }
      conflicts: messages(filter: { status: REJECTED, problemCode: IDENTITY_CONFLICT }, first: 0) {
        totalCount
      }
    }
  `),
  {},
);

const suggestionsDocument = graphql(`
  query Suggestions($shape: String!, $minProbability: Float!, $first: Int!, $after: String) {
    suggestions(shape: $shape, minProbability: $minProbability, first: $first, after: $after) {
      isScoring
      scoredAt
      totalCount
      nodes {
        id
        probability
        evidence {
          field
          weight
        }
        records {
          ...Compared
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }

  fragment Compared on Record {
    hiveId
    shape
    data
    identities {
      integrationKey
      externalId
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

export function suggestionsQuery(shape: string, minProbability: number, page: string | undefined) {
  return hubQuery(suggestionsDocument, { shape, minProbability, ...pageArguments(page) });
}

const disputesDocument = graphql(`
  query Disputes($code: ProblemCode!, $first: Int!, $after: String) {
    messages(filter: { status: REJECTED, problemCode: $code }, first: $first, after: $after) {
      totalCount
      nodes {
        id
        integrationKey
        shape
        receivedAt
        problems {
          code
          message
          candidates
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

export function disputesQuery(code: ProblemCode, page: string | undefined) {
  return hubQuery(disputesDocument, { code, ...pageArguments(page) });
}

export const disputeDocument = graphql(`
  query Dispute($first: ID!, $second: ID!) {
    first: record(hiveId: $first) {
      ...Compared
    }
    second: record(hiveId: $second) {
      ...Compared
    }
  }
`);

export const findDuplicatesDocument = graphql(`
  mutation FindDuplicates($shape: String!) {
    findDuplicates(shape: $shape)
  }
`);

export const dismissDocument = graphql(`
  mutation DismissSuggestion($id: ID!) {
    dismissSuggestion(id: $id)
  }
`);

export const mergeDocument = graphql(`
  mutation MergePair($keep: ID!, $absorb: ID!, $dryRun: Boolean!) {
    mergeRecords(keep: $keep, absorb: $absorb, dryRun: $dryRun) {
      ...Compared
    }
  }
`);

export const keepApartDocument = graphql(`
  mutation KeepDisputeApart($id: ID!, $dryRun: Boolean!) {
    keepApart(messageId: $id, dryRun: $dryRun) {
      status
    }
  }
`);
