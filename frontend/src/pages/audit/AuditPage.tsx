import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { ScrollText, X } from "lucide-react";
import { hubQuery, live, steady } from "@/api/cache";
import { graphql } from "@/api/generated";
import type { AuditAction, AuditLogQuery } from "@/api/generated/graphql";
import { AdminPage } from "@/ui/AdminOnly";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { inWords, withLocalMoments } from "@/ui/format";
import { JobProgress } from "@/ui/jobs";
import { RecordLink } from "@/ui/links";
import { Page } from "@/ui/Page";
import { Pager } from "@/ui/Pager";
import { pageArguments } from "@/ui/paging";
import { keyOf, useSetSearch } from "@/ui/search";
import { Filter } from "@/ui/Select";
import { Empty, Loaded } from "@/ui/states";
import { Table, type Column } from "@/ui/Table";
import { Time } from "@/ui/Time";
import type { Tone } from "@/ui/tone";
import { auditRoute } from "./route";

const auditLog = graphql(`
  query AuditLog($action: AuditAction, $hiveId: ID, $first: Int!, $after: String) {
    auditLog(action: $action, hiveId: $hiveId, first: $first, after: $after) {
      totalCount
      pageInfo {
        hasNextPage
        endCursor
      }
      nodes {
        id
        at
        actor
        action
        summary
        hiveIds
        job {
          ...Job
        }
      }
    }
  }
`);

type Entry = AuditLogQuery["auditLog"]["nodes"][number];

const tones: Record<AuditAction, Tone> = {
  MERGE: "accent",
  SPLIT: "accent",
  KEEP_APART: "accent",
  PIN: "accent",
  UNPIN: "accent",
  UNDO: "warn",
  ERASE: "bad",
  PUBLISH: "neutral",
  KEY: "neutral",
  INTEGRATION: "neutral",
};

const actions = Object.keys(tones).map((value) => ({ value, label: inWords(value) }));

const columns: Column<Entry>[] = [
  { header: "When", cell: ({ at }) => <Time at={at} /> },
  { header: "Who", cell: ({ actor }) => <span className="font-medium">{actor}</span> },
  { header: "Action", cell: ({ action }) => <Badge tone={tones[action]}>{inWords(action)}</Badge> },
  { header: "What", cell: (entry) => <Summary {...entry} /> },
];

export default function AuditPage() {
  return (
    <Page title="Audit log" description="Every repair, publication and change of a key, with who did it.">
      <AdminPage>
        <Entries />
      </AdminPage>
    </Page>
  );
}

function Entries() {
  const { action, record, page } = auditRoute.useSearch();
  const setSearch = useSetSearch();
  const variables = { action: keyOf(tones, action), hiveId: record, ...pageArguments(page) };
  const query = useQuery({ ...hubQuery(auditLog, variables), ...live, ...steady });
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <Filter label="Action" options={actions} value={action} onChange={(chosen) => setSearch({ action: chosen })} />
        {record && (
          <Button icon={X} onPress={() => setSearch({ record: undefined })}>
            Only {record}
          </Button>
        )}
      </div>
      <Loaded query={query}>
        {({ auditLog: entries }) =>
          entries.totalCount === 0 ? (
            <Empty icon={ScrollText} title={(action ?? record) ? "No action fits" : "Nothing has been done here yet"} />
          ) : (
            <>
              <Table label="Audit log" columns={columns} rows={entries.nodes} rowKey={(entry) => entry.id} />
              <Pager noun="action" page={page} connection={entries} />
            </>
          )
        }
      </Loaded>
    </>
  );
}

/** The sentence with its hiveIds as links, and then what became of its job. */
function Summary({ summary, hiveIds, job }: Entry) {
  const pieces = withLocalMoments(summary).split(/\b([0-9A-F]{12})\b/);
  return (
    <div className="space-y-1 wrap-anywhere">
      <p>
        {pieces.map((piece, index) => (hiveIds.includes(piece) ? <RecordLink key={index} hiveId={piece} /> : piece))}{" "}
        {job?.integrationKey && (
          <Link
            to="/integrations/$integrationKey/undo"
            params={{ integrationKey: job.integrationKey }}
            search={{ job: job.id }}
            className="link"
          >
            See its effect
          </Link>
        )}
      </p>
      {job && !job.finishedAt && <JobProgress job={job} />}
    </div>
  );
}
