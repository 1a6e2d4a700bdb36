import { graphql } from "@/api/generated";
import type { OutcomeFragment, PartingFragment } from "@/api/generated/graphql";
import { isObject, property, type Json } from "@/api/json";
import { findShape, useConfig, type Field } from "@/config/useConfig";
import { Chips } from "@/ui/Badge";
import { identityName, plural } from "@/ui/format";
import { Table } from "@/ui/Table";
import { Value } from "@/ui/Value";

graphql(`
  fragment Outcome on Record {
    hiveId
    shape
    data
    identities {
      integrationKey
      externalId
    }
  }
`);

graphql(`
  fragment Parting on SplitPreview {
    isReturn
    referrersMoved
    from {
      ...Outcome
    }
    to {
      ...Outcome
    }
  }
`);

/** The two records that a split, or taking a merge back, would leave. */
export function Parting({ parting: { from, to, isReturn, referrersMoved } }: { parting: PartingFragment }) {
  return (
    <>
      <Outcome
        records={[
          ["Stays here", from],
          [isReturn ? `Returns as ${to.hiveId}` : "Moves to a new record", to],
        ]}
      />
      {referrersMoved > 0 && <p>References in {plural(referrersMoved, "record")} move with it.</p>}
    </>
  );
}

/** Records as a repair would leave them, side by side under their headings. */
export function Outcome({ records }: { records: [heading: string, record: OutcomeFragment][] }) {
  const { published } = useConfig();
  const fields = (findShape(published, records[0]?.[1].shape)?.fields ?? []).filter(({ name }) =>
    records.some(([, { data }]) => property(data, name) !== undefined),
  );
  return (
    <Table
      label="Outcome"
      rows={[undefined, ...fields]}
      rowKey={(_, index) => index}
      columns={[
        { header: "Field", cell: (field) => <span className="text-muted">{field?.name ?? "Known as"}</span> },
        ...records.map(([header, { data, identities }]) => ({
          header,
          cell: (field: Field | undefined) =>
            field ? (
              <Cell field={field} value={property(data, field.name)} />
            ) : (
              <Chips items={identities.map(identityName)} />
            ),
        })),
      ]}
    />
  );
}

/** A part's hiveId may be a stand-in here, so parts are told by their values or their number. */
function Cell({ field, value }: { field: Field; value: Json | undefined }) {
  if (field.isOwned && Array.isArray(value)) return plural(value.length, "part");
  if (field.isOwned && isObject(value)) {
    return <Value value={Object.entries(value).flatMap(([name, own]) => (name === "hiveId" ? [] : [own]))} />;
  }
  return (
    <span className="wrap-anywhere">
      <Value value={value} field={field} />
    </span>
  );
}
