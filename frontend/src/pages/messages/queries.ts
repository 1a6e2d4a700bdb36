import { queryOptions } from "@tanstack/react-query";
import { hubQuery } from "@/api/cache";
import { request } from "@/api/client";
import { graphql } from "@/api/generated";
import type { MessageFilter, MessageStatus, ProblemCode } from "@/api/generated/graphql";
import { pageArguments } from "@/ui/paging";
import type { LogSearch } from "./route";

/** The hub checks what the URL says, and names what it does not know. */
export function filterOf(search: LogSearch): MessageFilter {
  return {
    integrationKey: search.integration,
    status: search.status as MessageStatus | undefined,
    shape: search.shape,
    problemCode: search.problem as ProblemCode | undefined,
    messageId: search.messageId,
    node: search.node,
    waitingGroup: search.group,
    since: search.since,
  };
}

const messagesDocument = graphql(`
  query Messages($filter: MessageFilter!, $first: Int!, $after: String) {
    messages(filter: $filter, first: $first, after: $after) {
      totalCount
      nodes {
        id
        status
        integrationKey
        shape
        hiveId
        receivedAt
        problems {
          message
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

export function messagesQuery(search: LogSearch) {
  return hubQuery(messagesDocument, { filter: filterOf(search), ...pageArguments(search.page) });
}

const countDocument = graphql(`
  query MessageCount($filter: MessageFilter!) {
    messages(filter: $filter, first: 1) {
      totalCount
    }
  }
`);

/** How many messages a replay or discard with this filter would act on. */
export function unsettledCountQuery(filter: MessageFilter) {
  const statuses = filter.status ? [filter.status] : (["WAITING", "REJECTED", "FAILED"] as const);
  return queryOptions({
    queryKey: ["unsettled", filter],
    async queryFn() {
      const answers = await Promise.all(
        statuses.map((status) => request(countDocument, { filter: { ...filter, status } })),
      );
      return answers.reduce((total, { messages }) => total + messages.totalCount, 0);
    },
  });
}

const messageDocument = graphql(`
  query Message($id: ID!) {
    message(id: $id) {
      ...Fate
      shape
      messageId
      payload
      retries
      receivedAt
      nextRetryAt
    }
  }

  fragment Fate on Message {
    id
    status
    integrationKey
    isDuplicate
    hiveId
    objects {
      path
      shape
      hiveId
      outcome
      fields {
        field
        verdict
      }
    }
    problems {
      code
      path
      message
      identifiers
      candidates
    }
  }
`);

export function messageQuery(id: string) {
  return hubQuery(messageDocument, { id });
}

export const groupsAtMost = 100;

const waitingGroupsDocument = graphql(`
  query WaitingGroups($integrationKey: String, $first: Int!) {
    waitingGroups(integrationKey: $integrationKey, first: $first) {
      id
      integrationKey
      shape
      identifier
      count
      oldestAt
    }
  }
`);

export function waitingGroupsQuery(integrationKey: string | undefined) {
  return hubQuery(waitingGroupsDocument, { integrationKey, first: groupsAtMost });
}

export const ingest = graphql(`
  mutation Ingest($meta: Meta!, $data: JSON!, $dryRun: Boolean!) {
    ingest(meta: $meta, data: $data, dryRun: $dryRun) {
      ...Fate
    }
  }
`);

export const replayMessages = graphql(`
  mutation ReplayMessages($filter: MessageFilter!) {
    replayMessages(filter: $filter) {
      total
      counts {
        accepted
      }
    }
  }
`);

export const discardMessages = graphql(`
  mutation DiscardMessages($filter: MessageFilter!) {
    discardMessages(filter: $filter) {
      total
    }
  }
`);
