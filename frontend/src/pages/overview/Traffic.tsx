import { Link } from "@tanstack/react-router";
import type { OverviewQuery } from "@/api/generated/graphql";

import { BarChart } from "@/ui/BarChart";
import { formatCount } from "@/ui/format";

const series = [
  { status: "accepted", label: "Accepted", fill: "bg-good-fill" },
  { status: "waiting", label: "Waiting", fill: "bg-warn-fill" },
  { status: "rejected", label: "Rejected", fill: "bg-bad-fill" },
  { status: "failed", label: "Failed", fill: "bg-bad" },
  { status: "discarded", label: "Discarded", fill: "bg-line-strong" },
] as const;

const clock = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" } as const;
type Steps = OverviewQuery["overview"]["traffic"];

/** As much of a step's start as tells it from the others. */
function labelFormat([first, second]: Steps): Intl.DateTimeFormatOptions {
  const minutes = (Date.parse(second?.at ?? "") - Date.parse(first?.at ?? "")) / 60_000;
  if (minutes < 1) return { ...clock, second: "2-digit" };
  if (minutes < 60) return clock;
  return minutes < 24 * 60 ? { ...clock, weekday: "short" } : { month: "short", day: "numeric" };
}

const fewestSteps = 16;

/** The steps from the first message on, but enough of them to make a chart. */
function fromFirstMessage(steps: Steps): Steps {
  const first = steps.findIndex(({ counts }) => series.some(({ status }) => counts[status] > 0));
  return steps.slice(Math.max(0, Math.min(first, steps.length - fewestSteps)));
}

export function Traffic({ traffic, isFitted }: { traffic: Steps; isFitted: boolean }) {
  const steps = isFitted ? fromFirstMessage(traffic) : traffic;
  const labels = new Intl.DateTimeFormat("en", labelFormat(steps));
  return (
    <section aria-label="Messages over time" className="card overflow-hidden">
      <div className="grid grid-cols-5 divide-x border-b">
        {series.map(({ status, label, fill }) => (
          <Link
            key={status}
            to="/messages"
            search={{ status: status.toUpperCase(), since: steps[0]?.at }}
            className="px-4 py-3 -outline-offset-2 hover:bg-sunken"
          >
            <span className="flex items-center gap-1.5 text-muted">
              <span className={`size-2 rounded-xs ${fill}`} />
              {label}
            </span>
            <span className="mt-0.5 block text-2xl font-semibold tracking-tight tabular-nums">
              {formatCount(steps.reduce((total, { counts }) => total + counts[status], 0))}
            </span>
          </Link>
        ))}
      </div>
      <div className="px-4 pt-6 pb-3">
        <BarChart
          label="Messages by status"
          series={series}
          cutsSpikes
          bars={steps.map(({ at, counts }) => ({
            label: labels.format(new Date(at)),
            values: series.map(({ status }) => counts[status]),
          }))}
        />
      </div>
    </section>
  );
}
