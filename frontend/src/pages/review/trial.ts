import { queryOptions } from "@tanstack/react-query";
import { once } from "@/api/cache";
import { request } from "@/api/client";
import { graphql } from "@/api/generated";
import type { DisputesQuery } from "@/api/generated/graphql";
import { isObject, property } from "@/api/json";

export type DisputedMessage = DisputesQuery["messages"]["nodes"][number];

const payloadDocument = graphql(`
  query DisputedPayload($id: ID!) {
    message(id: $id) {
      payload
    }
  }
`);

const trialDocument = graphql(`
  mutation TryDisputed($meta: Meta!, $data: JSON!) {
    ingest(meta: $meta, data: $data, dryRun: true) {
      problems {
        code
        message
        candidates
      }
    }
  }
`);

/**
 * A rejected message's payload, and the problems that it would have now: the logged ones may name records that its
 * identifiers no longer find. An analyst gets no payload, and so the logged ones.
 */
export function trialQuery({ id, integrationKey, shape, problems }: DisputedMessage) {
  return queryOptions({
    queryKey: ["trial", id, problems],
    async queryFn({ signal }) {
      const payload = (await request(payloadDocument, { id }, signal)).message?.payload ?? undefined;
      const [meta, data] = [property(payload, "meta"), property(payload, "data")];
      if (!isObject(meta) || data === undefined) return { payload, problems };
      // The sender or the shape may have been renamed since.
      const { ingest } = await request(trialDocument, { meta: { ...meta, integrationKey, shape }, data }, signal);
      return { payload, problems: ingest.problems };
    },
    ...once,
  });
}
