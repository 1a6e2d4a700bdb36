import { useQuery } from "@tanstack/react-query";
import { Undo2 } from "lucide-react";
import { recordLabel } from "@/config/recordLabel";
import { findShape, useConfig } from "@/config/useConfig";
import { AdminOnly } from "@/ui/AdminOnly";
import { Chips } from "@/ui/Badge";
import { ErrorCallout } from "@/ui/Callout";
import { DialogButton } from "@/ui/Dialog";
import { identityName } from "@/ui/format";
import { Section } from "@/ui/Page";
import { Busy } from "@/ui/states";
import { Table } from "@/ui/Table";
import { useFirst } from "@/ui/useFirst";
import { Value } from "@/ui/Value";
import { mergesQuery, type HubRecord, type Merge } from "./queries";
import { Said } from "./Said";
import { TakeBackDialog } from "./TakeBack";

/** What the record has absorbed. Most have absorbed nothing, and then it takes no room. */
export function Merges({ record }: { record: HubRecord }) {
  const shape = findShape(useConfig().published, record.shape);
  const { data, error, isPending } = useQuery(mergesQuery(record));
  const { shown, showAll } = useFirst(10, data?.merges ?? [], "merge");
  if (isPending) return <Busy />;
  if (shown.length === 0) return <ErrorCallout error={error} />;

  const absorbed = (merge: Merge) => (
    <div className="flex flex-wrap items-baseline gap-x-2 wrap-anywhere">
      <span>
        <Value value={recordLabel(shape, merge.data)} />
      </span>
      <span className="code text-muted">{merge.hiveId}</span>
    </div>
  );
  const takeBack = (merge: Merge) => (
    <AdminOnly>
      <DialogButton
        isSmall
        icon={Undo2}
        aria-label={`Take back the merge of ${merge.hiveId}`}
        dialog={<TakeBackDialog record={record} merge={merge} />}
      >
        Take back
      </DialogButton>
    </AdminOnly>
  );
  return (
    <Section title="Merged into this record">
      <Table<Merge>
        label="Merges"
        rows={shown}
        rowKey={({ hiveId }) => hiveId}
        columns={[
          { header: "Record", cell: absorbed },
          { header: "IDs that came with it", cell: ({ identities }) => <Chips items={identities.map(identityName)} /> },
          { header: "Merged", cell: (merge) => <Occasion merge={merge} kept={record.hiveId} /> },
          { header: "Actions", heading: null, isRightAligned: true, cell: takeBack },
        ]}
      />
      {showAll}
    </Section>
  );
}

function Occasion({ merge: { at, actor, source, messageId, into }, kept }: { merge: Merge; kept: string }) {
  return (
    <div className="wrap-anywhere">
      <Said at={at} messageId={messageId} /> by {source ?? actor ?? "an admin"}
      {into !== kept && (
        <>
          , into <span className="code">{into}</span>
        </>
      )}
    </div>
  );
}
