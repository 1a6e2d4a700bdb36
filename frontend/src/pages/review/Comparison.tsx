import type { ReactNode } from "react";
import type { ComparedFragment } from "@/api/generated/graphql";
import { stringifyJson } from "@/api/json";
import { linkLabels } from "@/config/recordLabel";
import { useConfig } from "@/config/useConfig";
import { Badge, Chips } from "@/ui/Badge";
import { identityName } from "@/ui/format";
import { RecordLink } from "@/ui/links";
import { Value } from "@/ui/Value";
import { comparedFields, type ComparedField } from "./comparedFields";
import { Weight } from "./Weight";

interface Props {
  records: ComparedFragment[];
  evidence?: { field: string; weight: number }[];
  /** What a merge would give. Its record is missing while it loads. */
  outcome?: { keep: string; record: ComparedFragment | undefined };
}

const padding = "px-3 py-2.5 text-left align-top first:pl-4 last:pr-4";

function Heading({ className = "", children }: { className?: string; children: ReactNode }) {
  return (
    <th scope="col" className={`${padding} ${className} font-medium`}>
      {children}
    </th>
  );
}

/** Records side by side, field by field. */
export function Comparison({ records, evidence, outcome }: Props) {
  const { published } = useConfig();
  const links = records.flatMap((record) => record.links);
  const labels = linkLabels(published, links);
  const fields = comparedFields(published, records[0]?.shape).filter(({ valueIn }) =>
    records.some(({ data }) => valueIn(data) !== undefined),
  );

  function row(name: string, cell: (record: ComparedFragment) => ReactNode, differs = false) {
    const weight = evidence?.find(({ field }) => field === name)?.weight;
    return (
      <tr key={name}>
        <th scope="row" className={`${padding} font-normal text-muted`}>
          {name} {differs && <span className="sr-only">(differs)</span>}
        </th>
        {records.map((record) => (
          <td key={record.hiveId} className={`${padding} ${differs ? "bg-warn-soft/60" : ""}`}>
            {cell(record)}
          </td>
        ))}
        {evidence && <td className={padding}>{weight !== undefined && <Weight bits={weight} />}</td>}
        {outcome && <td className={`${padding} border-l bg-sunken`}>{outcome.record && cell(outcome.record)}</td>}
      </tr>
    );
  }

  return (
    <div role="group" aria-label="Comparison" tabIndex={0} className="card overflow-x-auto">
      <table aria-label="Comparison" className={`w-full table-fixed wrap-anywhere ${outcome ? "min-w-3xl" : ""}`}>
        <thead className="border-b bg-sunken text-xs text-muted">
          <tr>
            <Heading className="w-44">{records[0]?.shape}</Heading>
            {records.map(({ hiveId }) => (
              <Heading key={hiveId}>
                <RecordLink hiveId={hiveId} /> {hiveId === outcome?.keep && <Badge>Kept</Badge>}
              </Heading>
            ))}
            {evidence && <Heading className="w-40">Evidence, in bits</Heading>}
            {outcome && <Heading className="border-l">After a merge</Heading>}
          </tr>
        </thead>
        <tbody className="divide-y">
          {row("Known as", ({ identities }) => (
            <Chips items={identities.map(identityName)} />
          ))}
          {fields.map((compared) =>
            row(
              compared.path,
              ({ data }) => <Value value={compared.valueIn(data)} field={compared.field} labels={labels} />,
              differIn(compared, records),
            ),
          )}
        </tbody>
      </table>
    </div>
  );
}

/** A value that only one record has is no difference. */
function differIn({ valueIn }: ComparedField, records: ComparedFragment[]): boolean {
  const values = records.map(({ data }) => valueIn(data) ?? null).filter((value) => value !== null);
  return new Set(values.map((value) => stringifyJson(value))).size > 1;
}
