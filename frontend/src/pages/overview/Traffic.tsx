import { Link } from "@tanstack/react-router";
import type { OverviewQuery } from "@/api/generated/graphql";
import type { Range } from "@/api/overview";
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
const labelFormats: Record<Range, Intl.DateTimeFormatOptions> = {
  minutes: { ...clock, second: "2-digit" },
  hour: clock,
  day: clock,
  week: { ...clock, weekday: "short" },
  month: { month: "short", day: "numeric" },
};

export function Traffic({ steps, range }: { steps: OverviewQuery["overview"]["traffic"]; range: Range }) {
  const labels = new Intl.DateTimeFormat("en", labelFormats[range]);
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
          series={[...series]}
          bars={steps.map(({ at, counts }) => ({
            label: labels.format(new Date(at)),
            values: series.map(({ status }) => counts[status]),
          }))}
        />
      </div>
    </section>
  );
}
