import { Link } from "@tanstack/react-router";
import type { MessageStatus, OverviewQuery } from "@/api/generated/graphql";
import { formatCount, inWords } from "./format";
import { HealthBadge } from "./statuses";
import { Dash, type Column } from "./Table";
import { Time } from "./Time";

/** An integration that is only in the draft has no health yet. */
type Row = Partial<OverviewQuery["overview"]["integrations"][number]> & { integrationKey: string };

/** A number of messages, which leads to them in the log. */
export function countColumn(status: MessageStatus, countOf: (row: Row) => number | undefined): Column<Row> {
  return {
    header: inWords(status),
    isRightAligned: true,
    cell(row) {
      const count = countOf(row);
      if (!count) return <Dash />;
      return (
        <Link to="/messages" search={{ integration: row.integrationKey, status }} className="hover:underline">
          {formatCount(count)}
          <span className="sr-only"> {status.toLowerCase()}</span>
        </Link>
      );
    },
  };
}

export const healthColumns: Column<Row>[] = [
  { header: "Health", cell: ({ health }) => (health ? <HealthBadge health={health} /> : <Dash />) },
  { header: "Last message", cell: ({ lastMessageAt }) => (lastMessageAt ? <Time at={lastMessageAt} /> : <Dash />) },
  countColumn("WAITING", (row) => row.waiting),
  countColumn("REJECTED", (row) => row.rejected),
  countColumn("FAILED", (row) => row.failed),
];
