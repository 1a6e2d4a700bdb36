import { hubQuery } from "./cache";
import { graphql } from "./generated";

const overviewDocument = graphql(`
  query Overview($steps: Int!, $stepSeconds: Int!, $fit: Boolean!) {
    overview(steps: $steps, stepSeconds: $stepSeconds, fit: $fit) {
      hasMessages
      traffic {
        at
        counts {
          accepted
          waiting
          rejected
          failed
          discarded
        }
      }
      integrations {
        integrationKey
        health
        lastMessageAt
        waiting
        rejected
        failed
        recent {
          accepted
        }
      }
      attention {
        kind
        summary
        integrationKey
      }
    }
  }
`);

export const ranges = {
  /** A day, or less while the hub is younger. */
  auto: { label: "Auto", steps: 48, stepSeconds: 1800 },
  hour: { label: "Hour", steps: 60, stepSeconds: 60 },
  day: { label: "Day", steps: 48, stepSeconds: 1800 },
  week: { label: "Week", steps: 56, stepSeconds: 3 * 3600 },
  month: { label: "Month", steps: 30, stepSeconds: 86400 },
};

type Range = keyof typeof ranges;

/** Traffic and health. It counts the whole range, so it is asked less often than the live lists. */
export function overviewQuery(range: Range) {
  const { steps, stepSeconds } = ranges[range];
  return { ...hubQuery(overviewDocument, { steps, stepSeconds, fit: range === "auto" }), refetchInterval: 5000 };
}
