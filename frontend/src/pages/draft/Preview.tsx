import { useQuery } from "@tanstack/react-query";
import type { PreviewQuery } from "@/api/generated/graphql";
import type { Json } from "@/api/json";
import { BeforeAfter } from "@/ui/BeforeAfter";
import { Callout } from "@/ui/Callout";
import { formatCount, plural } from "@/ui/format";
import { MessageLink, RecordLink } from "@/ui/links";
import { Section } from "@/ui/Page";
import { Loaded } from "@/ui/states";
import { StatusBadge } from "@/ui/statuses";
import { Table, type Column } from "@/ui/Table";
import { useFirst } from "@/ui/useFirst";
import { Value } from "@/ui/Value";
import { differences } from "./differences";
import { previewQuery } from "./queries";

type Result = PreviewQuery["previewDraft"];

const rowsAtFirst = 5;

const messageColumns: Column<Result["messages"][number]>[] = [
  { header: "Message", cell: ({ message }) => <MessageLink id={message.id} /> },
  { header: "Integration", cell: ({ message }) => message.integrationKey },
  { header: "Shape", cell: ({ message }) => message.shape },
  {
    header: "Status",
    cell: ({ published, draft }) => (
      <span className="whitespace-nowrap">
        <BeforeAfter
          before={published.status !== draft.status && <StatusBadge status={published.status} />}
          after={<StatusBadge status={draft.status} />}
        />
      </span>
    ),
  },
  {
    header: "Under the draft",
    cell: ({ published, draft }) => (
      <div className="line-clamp-2 wrap-anywhere">{differences(published, draft).join(" ")}</div>
    ),
  },
];

function sourced(value: Json, source: string | null) {
  return (
    <span className="wrap-anywhere">
      <Value value={value} /> {source && <span className="text-xs text-muted">from {source}</span>}
    </span>
  );
}

const valueColumns: Column<Result["values"][number]>[] = [
  { header: "Record", cell: ({ hiveId }) => <RecordLink hiveId={hiveId} /> },
  { header: "Field", cell: ({ shape, field }) => `${shape}.${field}` },
  { header: "Now", cell: ({ before, sourceBefore }) => sourced(before, sourceBefore) },
  { header: "Judged again", cell: ({ after, sourceAfter }) => sourced(after, sourceAfter) },
];

export function Preview({ revision }: { revision: number }) {
  const query = useQuery(previewQuery(revision));
  return (
    <Section title="Preview" description="Recent messages are run under both versions. Nothing is stored.">
      <Loaded query={query}>
        {({ previewDraft: preview }) => (
          <>
            {preview.refusal && (
              <Callout
                tone={preview.needsAllowDrop ? "warn" : "bad"}
                title={preview.needsAllowDrop ? "This draft drops data" : "This draft cannot be published"}
              >
                {preview.refusal}
              </Callout>
            )}
            {!preview.refusal && <Messages {...preview} />}
            <Values {...preview} />
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Messages({ messages, messagesTried }: Result) {
  const keepsStatus = ({ published, draft }: Result["messages"][number]) => Number(published.status === draft.status);
  const gravestFirst = messages.toSorted((a, b) => keepsStatus(a) - keepsStatus(b));
  const { shown, showAll } = useFirst(rowsAtFirst, gravestFirst, "message");
  if (messagesTried === 0) return <Callout tone="neutral">There are no messages to try yet.</Callout>;
  const tried = `of the last ${plural(messagesTried, "message")} would fare differently.`;
  if (messages.length === 0) return <Callout tone="good">None {tried}</Callout>;
  return (
    <>
      <Callout tone="warn">
        {formatCount(messages.length)} {tried}
      </Callout>
      <Table
        label="Messages that would fare differently"
        columns={messageColumns}
        rows={shown}
        rowKey={(row) => row.message.id}
      />
      {showAll}
    </>
  );
}

function Values({ values, valueCount }: Result) {
  const { shown, showAll } = useFirst(rowsAtFirst, values, "value");
  if (valueCount === 0) return null;
  return (
    <>
      <Callout tone="accent">
        {plural(valueCount, "stored value")} would change, if you choose to judge stored values again when you publish.
        {values.length < valueCount && ` These are the first ${formatCount(values.length)}.`}
      </Callout>
      <Table label="Stored values that would change" columns={valueColumns} rows={shown} rowKey={(_, index) => index} />
      {showAll}
    </>
  );
}
