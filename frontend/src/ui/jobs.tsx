import { graphql } from "@/api/generated";
import type { JobFragment } from "@/api/generated/graphql";
import { Badge } from "./Badge";
import { Progress } from "./Progress";

graphql(`
  fragment Job on Job {
    id
    kind
    integrationKey
    finishedAt
    progress
  }
`);

function activityOf({ kind, integrationKey }: JobFragment): string {
  return {
    UNDO: `Undoing messages of ${integrationKey ?? ""}`,
    REDECIDE: "Judging stored values again",
    SCRUB: "Clearing the database file of erased values",
  }[kind];
}

/** A bar while a job runs, and then a mark. */
export function JobProgress({ job }: { job: JobFragment }) {
  if (job.finishedAt) return <Badge tone="good">Done</Badge>;
  return <Progress label={activityOf(job)} fraction={job.kind === "SCRUB" ? undefined : job.progress} />;
}
