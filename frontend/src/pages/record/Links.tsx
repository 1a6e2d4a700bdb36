import { property } from "@/api/json";
import { linkLabels } from "@/config/recordLabel";
import { findShape, useConfig } from "@/config/useConfig";
import { Section } from "@/ui/Page";
import { hiveIdColumn, RecordTable } from "@/ui/RecordTable";
import { Table } from "@/ui/Table";
import { useFirst } from "@/ui/useFirst";
import { Value } from "@/ui/Value";
import type { HubRecord } from "./queries";

type Link = HubRecord["links"][number];
type Linked = Link["records"][number];

/** The record's parts, a table for each field, and then the records that it refers to. */
export function Links({ record }: { record: HubRecord }) {
  return (
    <>
      {record.links.map((link) => link.isOwned && link.records.length > 0 && <Parts key={link.field} link={link} />)}
      <References record={record} />
    </>
  );
}

export function References({ record, description }: { record: HubRecord; description?: string }) {
  const references = record.links
    .filter((link) => !link.isOwned)
    .flatMap(({ field, records }) => records.map((linked) => ({ ...linked, field })));
  if (references.length === 0) return null;
  return (
    <Section title="References" description={description}>
      <RecordTable label="References" records={references} columns={[{ header: "Field", cell: (row) => row.field }]} />
    </Section>
  );
}

function Parts({ link }: { link: Link }) {
  const { published } = useConfig();
  const { shown, showAll } = useFirst(50, link.records, "part");
  const fields = findShape(published, link.records[0]?.shape)?.fields ?? [];
  return (
    <Section title={`Parts in ${link.field}`}>
      <Table
        label={link.field}
        rows={shown}
        rowKey={(part) => part.hiveId}
        hasRowAction
        columns={[
          hiveIdColumn,
          ...fields.map((field) => ({
            header: field.name,
            cell: (part: Linked) => (
              <Value value={property(part.data, field.name)} field={field} labels={linkLabels(published, part.links)} />
            ),
          })),
        ]}
      />
      {showAll}
    </Section>
  );
}
