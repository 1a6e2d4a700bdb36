import { hubQuery } from "@/api/cache";
import { graphql } from "@/api/generated";
import type { DeliveryStatusQuery, FeedsQuery } from "@/api/generated/graphql";

export type DeliveryStatus = DeliveryStatusQuery["deliveryStatus"];
export type Feed = FeedsQuery["feeds"]["nodes"][number];

const deliveryStatus = graphql(`
  query DeliveryStatus($integrationKey: String!) {
    deliveryStatus(integrationKey: $integrationKey) {
      areMessagesPaused
      areDeliveriesPaused
      isCatchingUp
      secretRotatedAt
      counts {
        state
        count
      }
    }
  }
`);

export const deliveryStatusQuery = (integrationKey: string) => hubQuery(deliveryStatus, { integrationKey });

export const feeds = graphql(`
  query Feeds($integrationKey: String!, $state: FeedState, $first: Int, $after: String) {
    feeds(integrationKey: $integrationKey, state: $state, first: $first, after: $after) {
      nodes {
        id
        shape
        hiveId
        messageId
        state
        action
        at
        waitsFor
        withheldBy
        attempts
        failures {
          at
          reason
        }
        delivery {
          id
          payload
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

export const retryDeliveries = graphql(`
  mutation RetryDeliveries($integrationKey: String!, $ids: [ID!], $state: FeedState) {
    retryDeliveries(integrationKey: $integrationKey, ids: $ids, state: $state)
  }
`);

export const releaseDeliveries = graphql(`
  mutation ReleaseDeliveries($integrationKey: String!, $ids: [ID!], $state: FeedState) {
    releaseDeliveries(integrationKey: $integrationKey, ids: $ids, state: $state)
  }
`);

export const pauseIntegration = graphql(`
  mutation PauseIntegration($integrationKey: String!, $messages: Boolean, $deliveries: Boolean) {
    pauseIntegration(integrationKey: $integrationKey, messages: $messages, deliveries: $deliveries) {
      areMessagesPaused
    }
  }
`);

export const rotateWebhookSecret = graphql(`
  mutation RotateWebhookSecret($integrationKey: String!) {
    rotateWebhookSecret(integrationKey: $integrationKey)
  }
`);

export const testWebhook = graphql(`
  mutation TestWebhook($integrationKey: String!) {
    testWebhook(integrationKey: $integrationKey) {
      status
      failure
    }
  }
`);
