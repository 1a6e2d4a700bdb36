import { Link } from "@tanstack/react-router";
import { Download } from "lucide-react";
import { Button } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { Figures } from "@/ui/Figures";
import { plural } from "@/ui/format";
import { saveFile } from "@/ui/saveFile";
import { Table, type Column } from "@/ui/Table";
import type { ImportRequest, Outcome, Rejection, Summary } from "./calls";
import { Causes } from "./Causes";
import { confirmLabel } from "./options";

const mostRejectionsShown = 50;

const rejectionColumns: Column<Rejection>[] = [
  { header: "Where", cell: ({ place }) => <span className="whitespace-nowrap">{place}</span> },
  {
    header: "Why it is rejected",
    cell: ({ reason }) => <span className="wrap-anywhere">{reason}</span>,
  },
];

interface Props {
  outcome: Outcome;
  request: ImportRequest;
  fileName: string;
}

export function ImportOutcome({ outcome: { summary, notes, rejections }, request, fileName }: Props) {
  return (
    <div role="status" className="space-y-3">
      {request.dryRun ? (
        <Callout tone="accent" title="This is what would happen. Nothing is stored yet." />
      ) : (
        <Callout tone={summary.rejected > 0 ? "warn" : "good"} title="The import is done.">
          <Link to="/explorer/{-$shape}" params={{ shape: request.shape }} className="link">
            See the records
          </Link>
        </Callout>
      )}
      <Counts summary={summary} />
      <JoinedRows summary={summary} />
      {summary.withheld && (
        <Callout tone="warn">
          Nothing counts as deleted: {summary.withheld}{" "}
          {summary.needsYes && `If that is right, tick “${confirmLabel}”.`}
        </Callout>
      )}
      {summary.recordsKept !== undefined && (
        <p className="text-muted">
          Deleted only for {request.integration}, and kept under another ID or holder:{" "}
          {plural(summary.recordsKept, "record")}.
        </p>
      )}
      {summary.discarded !== undefined && (
        <Callout tone="warn">
          Left waiting by earlier imports, missing from this file, and so discarded: {plural(summary.discarded, "row")}.
        </Callout>
      )}
      {summary.erased !== undefined && (
        <Callout tone="warn">
          About erased records, and so rejected: {plural(summary.erased, "row")}. Mending does not help. Remove those
          records in {request.integration}.
        </Callout>
      )}
      {summary.overruled > 0 && (
        <p className="text-muted">
          Stale, outranked or read-only, and so without effect: {plural(summary.overruled, "value")}.
        </p>
      )}
      {notes.map((causes, index) => (
        <Callout key={index} tone="warn">
          <Causes causes={causes} />
        </Callout>
      ))}
      {rejections.length > 0 && (
        <>
          <Table
            label="Rejected rows"
            columns={rejectionColumns}
            rows={rejections.slice(0, mostRejectionsShown)}
            rowKey={(_, index) => index}
          />
          <Button icon={Download} onPress={() => download(rejections, fileName)}>
            Download {plural(rejections.length, "rejected row")}
            {summary.erased === undefined && " to mend"}
          </Button>
        </>
      )}
    </div>
  );
}

function Counts({ summary }: { summary: Summary }) {
  const counts = {
    Created: summary.created,
    Updated: summary.updated,
    Unchanged: summary.unchanged,
    Deleted: summary.deleted,
    ...(summary.missing > 0 && { "Missing IDs, deleted": summary.missing }),
    Waiting: summary.waiting,
    "Rejected rows": summary.rejected,
  };
  return <Figures counts={counts} />;
}

function JoinedRows({ summary }: { summary: Summary }) {
  const rows = summary.rows - summary.rejected;
  const records = summary.created + summary.updated + summary.unchanged + summary.deleted + summary.waiting;
  if (rows === records) return null;
  return (
    <p className="text-muted">
      Rows with one ID are joined: {plural(rows, "row")} into {plural(records, "record")}.
    </p>
  );
}

function download(rejections: Rejection[], fileName: string) {
  const pieces = rejections.map(({ text }) => text);
  const isCsv = pieces[0]?.startsWith("\uFEFF");
  saveFile(`${fileName.replace(/\.[^.]*$/, "")}-rejected.${isCsv ? "csv" : "ndjson"}`, pieces);
}
