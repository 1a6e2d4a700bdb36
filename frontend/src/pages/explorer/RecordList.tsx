import { useQuery } from "@tanstack/react-query";
import { Compass, SearchX } from "lucide-react";
import { steady } from "@/api/cache";
import { useConfig } from "@/config/useConfig";
import { AdminOnly } from "@/ui/AdminOnly";
import { LinkButton } from "@/ui/Button";
import { Pager } from "@/ui/Pager";
import { Empty, Loaded } from "@/ui/states";
import { Table } from "@/ui/Table";
import { agreedColumns, rowOf, viewColumns } from "./columns";
import { recordsQuery } from "./queries";
import type { ExplorerProps } from "./route";

export function RecordList({ shape, search }: ExplorerProps) {
  const { published } = useConfig();
  const query = useQuery({ ...recordsQuery(shape.name, search), ...steady });
  return (
    <Loaded query={query}>
      {({ records }) => {
        if (records.totalCount === 0) return <NoRecords shape={shape} search={search} />;
        const rows = records.nodes.map(rowOf);
        const hasViews = Boolean(records.nodes[0]?.view);
        return (
          <>
            <Table
              label={`${shape.name} records`}
              rows={rows}
              rowKey={(row) => row.hiveId}
              columns={hasViews ? viewColumns(rows) : agreedColumns(published, shape, search)}
              hasRowAction
            />
            <Pager noun="record" page={search.page} connection={records} />
          </>
        );
      }}
    </Loaded>
  );
}

function NoRecords({ shape, search: { find, filter, integration } }: ExplorerProps) {
  if (find ?? filter ?? integration) {
    return (
      <Empty icon={SearchX} title="No record fits">
        {find
          ? "A search finds whole words and their beginnings, in values and IDs."
          : `No ${shape.name} meets these conditions.`}
      </Empty>
    );
  }
  const compose = !shape.isPart && (
    <AdminOnly>
      <LinkButton to="/messages/new" search={{ shape: shape.name }}>
        Compose a message
      </LinkButton>
    </AdminOnly>
  );
  return (
    <Empty icon={Compass} title={`No ${shape.name} records yet`} action={compose}>
      A record appears as soon as an integration sends one.
    </Empty>
  );
}
