import { graphql } from "@/api/generated";

graphql(`
  fragment Effect on Effect {
    recordsChanged
    recordsDeleted
    recordsRestored
    identitiesWithdrawn
    messagesDiscarded
    toDelete {
      hiveId
      shape
      isDeleted
      data
    }
    reviewCount
    review(first: 1000) {
      hiveId
      shape
      isDeleted
      data
    }
  }
`);

export const tryUndo = graphql(`
  mutation TryUndo($integrationKey: String!, $since: Time!) {
    undo(integrationKey: $integrationKey, since: $since, dryRun: true) {
      ...Effect
    }
  }
`);

export const startUndo = graphql(`
  mutation StartUndo($integrationKey: String!, $since: Time!) {
    undo(integrationKey: $integrationKey, since: $since) {
      jobId
    }
  }
`);

export const undoJob = graphql(`
  query UndoJob($id: ID!) {
    job(id: $id) {
      ...Job
      actor
      since
      startedAt
      effect {
        ...Effect
      }
    }
  }
`);
