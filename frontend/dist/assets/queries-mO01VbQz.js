import{Qt as e,Xt as t}from"./Callout-nwxeC-j5.js";var n=t(`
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
`),r=t=>e(n,{integrationKey:t}),i=t(`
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
`),a=t(`
  mutation RetryDeliveries($integrationKey: String!, $ids: [ID!], $state: FeedState) {
    retryDeliveries(integrationKey: $integrationKey, ids: $ids, state: $state)
  }
`),o=t(`
  mutation ReleaseDeliveries($integrationKey: String!, $ids: [ID!], $state: FeedState) {
    releaseDeliveries(integrationKey: $integrationKey, ids: $ids, state: $state)
  }
`),s=t(`
  mutation PauseIntegration($integrationKey: String!, $messages: Boolean, $deliveries: Boolean) {
    pauseIntegration(integrationKey: $integrationKey, messages: $messages, deliveries: $deliveries) {
      areMessagesPaused
    }
  }
`),c=t(`
  mutation RotateWebhookSecret($integrationKey: String!) {
    rotateWebhookSecret(integrationKey: $integrationKey)
  }
`),l=t(`
  mutation TestWebhook($integrationKey: String!) {
    testWebhook(integrationKey: $integrationKey) {
      status
      failure
    }
  }
`);export{a,o as i,i as n,c as o,s as r,l as s,r as t};