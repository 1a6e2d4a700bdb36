import { useQuery } from "@tanstack/react-query";
import { isObject, property, toText, type Json } from "@/api/json";
import { BarChart } from "@/ui/BarChart";
import { formatCount, plural } from "@/ui/format";
import { Loaded, Nothing } from "@/ui/states";
import { Table, type Column } from "@/ui/Table";
import { Value } from "@/ui/Value";
import { aligningDecimals } from "./decimals";
import { GroupControls } from "./GroupControls";
import { arrange, type Group } from "./groupTable";
import { groupsQuery, totalQuery } from "./queries";
import type { ExplorerProps } from "./route";

const mostRows = 500;

export function Groups({ shape, search }: ExplorerProps) {
  const query = useQuery(groupsQuery(shape.name, search));
  const total = useQuery(totalQuery(shape.name, search));
  return (
    <>
      <GroupControls shape={shape} search={search} />
      <Loaded query={query}>
        {({ aggregate }) =>
          aggregate.length === 0 ? (
            <Nothing>No record fits.</Nothing>
          ) : (
            <Loaded query={total}>
              {({ aggregate: [all] }) => <Answer shape={shape} search={search} groups={aggregate} all={all} />}
            </Loaded>
          )
        }
      </Loaded>
    </>
  );
}

function Answer({ shape, search, groups, all }: ExplorerProps & { groups: Group[]; all: Group | undefined }) {
  const { groupBy, measure, title, resultOf, sizeOf, isInTime, sorted } = arrange(shape.name, search, groups);
  const rows = sorted.slice(0, mostRows);
  const total = groupBy.length > 0 ? all : undefined; // Otherwise the only row is the total.
  const aligned = aligningDecimals([...rows, ...(total ? [total] : [])].map(resultOf));
  const sizes = rows.map(sizeOf);
  const range = { low: Math.min(0, ...sizes), high: Math.max(0, ...sizes) };

  const figure = (header: string, cell: Column<Group>["cell"]) => ({
    header,
    isRightAligned: true,
    cell,
    footer: total && cell(total),
  });
  const columns: Column<Group>[] = [
    ...groupBy.map((path, index) => ({
      header: path,
      footer: total && index === 0 ? "Total" : undefined,
      cell: ({ group }: Group) => <GroupValue value={property(group, path)} />,
    })),
    figure("Records", ({ count }) => formatCount(count)),
    ...(measure ? [figure(title, (group) => <Value value={aligned(resultOf(group))} />)] : []),
    { header: "Chart", heading: null, cell: (group) => <Bar size={sizeOf(group)} {...range} /> },
  ];
  const bars = rows.map((row) => ({
    label: toText(property(row.group, groupBy[0] ?? "") ?? "None"),
    values: [sizeOf(row)],
  }));
  return (
    <>
      {isInTime && groupBy.length === 1 && range.low === 0 && (
        <div className="card p-4">
          <BarChart label={title} series={[{ label: title, fill: "bg-accent" }]} bars={bars} />
        </div>
      )}
      <Table label={`${shape.name} groups`} rows={rows} rowKey={(_, index) => index} columns={columns} />
      <p className="text-xs text-muted">
        {rows.length < groups.length && `The first ${formatCount(rows.length)} of `}
        {plural(groups.length, "group")}
      </p>
    </>
  );
}

function GroupValue({ value }: { value: Json | undefined }) {
  return <Value value={value} field={isObject(value) ? { ref: "any" } : undefined} />;
}

/** A bar from zero to `size`, on a scale from `low` to `high`. */
function Bar({ size, low, high }: { size: number; low: number; high: number }) {
  const share = (length: number) => `${(length / (high - low || 1)) * 100}%`;
  return (
    <div aria-hidden className="w-[min(24rem,25vw)]">
      <div
        className={`h-3 rounded-xs ${size < 0 ? "bg-bad-fill" : "bg-accent"}`}
        style={{ marginLeft: share(Math.min(size, 0) - low), width: share(Math.abs(size)) }}
      />
    </div>
  );
}
