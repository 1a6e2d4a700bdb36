import { useQuery } from "@tanstack/react-query";
import { Compass, SearchX } from "lucide-react";
import { steady } from "@/api/cache";
import { integrationKeys, useConfig, type Shape } from "@/config/useConfig";
import { LinkButton } from "@/ui/Button";
import { Pager } from "@/ui/Pager";
import { AdminOnly, Empty, Loaded } from "@/ui/states";
import { Table } from "@/ui/Table";
import { agreedColumns, viewColumns } from "./columns";
import { recordsQuery } from "./queries";
import type { ExplorerSearch } from "./route";

export function RecordList({ shape, search }: { shape: Shape; search: ExplorerSearch }) {
  const { published } = useConfig();
  const query = useQuery({ ...recordsQuery(shape.name, search, integrationKeys(published)), ...steady });
  return (
    <Loaded query={query}>
      {(records) =>
        records.totalCount === 0 ? (
          <NoRecords shape={shape.name} search={search} />
        ) : (
          <>
            <Table
              label={`${shape.name} records`}
              rows={records.nodes}
              rowKey={(row) => row.hiveId}
              columns={records.nodes[0]?.view ? viewColumns(records.nodes) : agreedColumns(published, shape)}
              hasRowAction
            />
            <Pager noun="record" page={search.page} connection={records} />
          </>
        )
      }
    </Loaded>
  );
}

function NoRecords({ shape, search: { find, integration } }: { shape: string; search: ExplorerSearch }) {
  if (find ?? integration) {
    return (
      <Empty icon={SearchX} title="No record fits">
        {find ? `No ${shape} has the ID “${find}”` : `There is no ${shape}`}
        {integration && ` in ${integration}`}.
      </Empty>
    );
  }
  const compose = (
    <AdminOnly>
      <LinkButton to="/messages/new" search={{ shape }}>
        Compose a message
      </LinkButton>
    </AdminOnly>
  );
  return (
    <Empty icon={Compass} title={`No ${shape} records yet`} action={compose}>
      A record appears as soon as an integration sends one.
    </Empty>
  );
}
