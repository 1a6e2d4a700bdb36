import { request } from "./client";
import { graphql } from "./generated";

const replay = graphql(`
  mutation ReplayMessage($id: ID!) {
    replayMessage(id: $id) {
      status
    }
  }
`);

const discard = graphql(`
  mutation DiscardMessage($id: ID!) {
    discardMessage(id: $id) {
      status
    }
  }
`);

export const replayMessage = async (id: string) => (await request(replay, { id })).replayMessage;
export const discardMessage = async (id: string) => (await request(discard, { id })).discardMessage;
