import { useQuery } from "@tanstack/react-query";
import { Inbox, SearchX } from "lucide-react";
import { live, steady } from "@/api/cache";
import type { MessagesQuery } from "@/api/generated/graphql";
import { AdminOnly } from "@/ui/AdminOnly";
import { LinkButton } from "@/ui/Button";
import { MessageLink, RecordLink } from "@/ui/links";
import { Pager } from "@/ui/Pager";
import { Empty, Loaded } from "@/ui/states";
import { StatusBadge } from "@/ui/statuses";
import { Dash, Table, type Column } from "@/ui/Table";
import { Time } from "@/ui/Time";
import { MessageFilters } from "./MessageFilters";
import { MessagesFrame } from "./MessagesFrame";
import { filterOf, messagesQuery } from "./queries";
import { logRoute } from "./route";
import { SettleAll } from "./SettleAll";

type Row = MessagesQuery["messages"]["nodes"][number];

const columns: Column<Row>[] = [
  { header: "Message", cell: ({ id }) => <MessageLink id={id} /> },
  { header: "Status", cell: ({ status }) => <StatusBadge status={status} /> },
  { header: "Integration", cell: ({ integrationKey }) => integrationKey },
  { header: "Shape", cell: ({ shape }) => <div className="max-w-48 truncate">{shape}</div> },
  { header: "Result", cell: (row) => <Result {...row} /> },
  { header: "Received", isRightAligned: true, cell: ({ receivedAt }) => <Time at={receivedAt} /> },
];

function Result({ hiveId, problems: [first, ...others] }: Row) {
  if (!first) return hiveId ? <RecordLink hiveId={hiveId} /> : <Dash />;
  return (
    <div className="line-clamp-1 max-w-md min-w-32 wrap-anywhere text-muted" title={first.message}>
      {others.length > 0 && `${others.length + 1} problems. `}
      {first.message}
    </div>
  );
}

export default function LogPage() {
  const search = logRoute.useSearch();
  const query = useQuery({ ...messagesQuery(search), ...live, ...steady });
  const filter = filterOf(search);
  const isFiltered = Object.values(filter).some(Boolean);
  // It does not go by the rows on screen: new messages push those off the page, and would close an open dialog.
  const canSettle = isFiltered && filter.status !== "ACCEPTED" && Boolean(query.data?.messages.totalCount);

  return (
    <MessagesFrame>
      <div className="flex flex-wrap items-center gap-2">
        <MessageFilters search={search} />
        {canSettle && (
          <AdminOnly>
            <div className="ml-auto">
              <SettleAll filter={filter} />
            </div>
          </AdminOnly>
        )}
      </div>
      <Loaded query={query}>
        {({ messages }) =>
          messages.totalCount === 0 ? (
            <NoMessages isFiltered={isFiltered} />
          ) : (
            <>
              <Table label="Messages" columns={columns} rows={messages.nodes} rowKey={(row) => row.id} hasRowAction />
              <Pager noun="message" page={search.page} connection={messages} />
            </>
          )
        }
      </Loaded>
    </MessagesFrame>
  );
}

function NoMessages({ isFiltered }: { isFiltered: boolean }) {
  return isFiltered ? (
    <Empty icon={SearchX} title="No message fits" action={<LinkButton to="/messages">Clear the filters</LinkButton>} />
  ) : (
    <Empty icon={Inbox} title="No messages yet">
      Every message that an integration sends appears here as it arrives, whatever becomes of it.
    </Empty>
  );
}
