import { useQuery } from "@tanstack/react-query";
import { hubQuery } from "@/api/cache";
import { graphql } from "@/api/generated";
import { JobProgress } from "@/ui/jobs";

const runningJobs = hubQuery(
  graphql(`
    query RunningJobs {
      jobs(isRunning: true) {
        ...Job
      }
    }
  `),
  {},
);

/** Shows the long work that the hub is at, on every page. */
export function JobBar() {
  const { data } = useQuery({
    ...runningJobs,
    refetchInterval: ({ state }) => (state.data?.jobs.length ? 1000 : 10_000),
  });
  const job = data?.jobs.at(-1);
  if (!job) return null;
  return (
    <aside aria-label="Running job" className="shrink-0 border-t bg-sunken px-5 py-2.5 lg:px-8">
      <JobProgress job={job} />
    </aside>
  );
}
