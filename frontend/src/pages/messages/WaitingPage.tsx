import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { CircleCheck } from "lucide-react";
import { live, steady } from "@/api/cache";
import type { WaitingGroupsQuery } from "@/api/generated/graphql";
import { useIsAdmin } from "@/api/session";
import { integrationKeys, useConfig } from "@/config/useConfig";
import { plural } from "@/ui/format";
import { useSetSearch } from "@/ui/search";
import { Filter } from "@/ui/Select";
import { Empty, Loaded } from "@/ui/states";
import { Table, type Column } from "@/ui/Table";
import { Time } from "@/ui/Time";
import { MessagesFrame } from "./MessagesFrame";
import { groupsAtMost, waitingGroupsQuery } from "./queries";
import { waitingRoute } from "./route";
import { SettleAll } from "./SettleAll";

type Group = WaitingGroupsQuery["waitingGroups"][number];

const columns: Column<Group>[] = [
  {
    header: "What is lacking",
    cell: ({ shape, identifier }) => (
      <span className="flex flex-wrap items-center gap-x-2">
        <span className="font-medium">{shape ?? "Something other than a record"}</span>
        <span className="wrap-anywhere text-muted">{identifier}</span>
      </span>
    ),
  },
  { header: "Integration", cell: (group) => group.integrationKey },
  {
    header: "Waiting",
    cell: ({ id, count }) => (
      <Link to="/messages" search={{ group: id }} className="link whitespace-nowrap">
        {plural(count, "message")}
      </Link>
    ),
  },
  { header: "Oldest", cell: (group) => <Time at={group.oldestAt} /> },
];

const actionsColumn: Column<Group> = {
  header: "Actions",
  heading: null,
  cell: ({ id }) => <SettleAll filter={{ waitingGroup: id, status: "WAITING" }} isInRow />,
};

export default function WaitingPage() {
  const { integration } = waitingRoute.useSearch();
  const setSearch = useSetSearch();
  const { published } = useConfig();
  const isAdmin = useIsAdmin();
  const query = useQuery({ ...waitingGroupsQuery(integration), ...live, ...steady });

  return (
    <MessagesFrame>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <Filter
          label="Integration"
          options={integrationKeys(published)}
          value={integration}
          onChange={(chosen) => setSearch({ integration: chosen })}
        />
        <p className="text-muted">A waiting message goes in by itself as soon as what it lacks arrives.</p>
      </div>
      <Loaded query={query}>
        {({ waitingGroups: groups }) =>
          groups.length === 0 ? (
            <Empty icon={CircleCheck} title="Nothing is waiting">
              Messages wait here when a Retry rule finds no record for one of their objects.
            </Empty>
          ) : (
            <>
              <Table
                label="Waiting messages, by what they lack"
                columns={isAdmin ? [...columns, actionsColumn] : columns}
                rows={groups}
                rowKey={(group) => group.id}
                hasRowAction
              />
              {groups.length === groupsAtMost && (
                <p className="text-xs text-muted">These are the {groupsAtMost} largest groups.</p>
              )}
            </>
          )
        }
      </Loaded>
    </MessagesFrame>
  );
}
