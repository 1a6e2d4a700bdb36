import { Link } from "@tanstack/react-router";
import { strategies } from "@/config/labels";
import { plural, withLocalMoments } from "@/ui/format";
import { Section } from "@/ui/Page";
import { Nothing } from "@/ui/states";
import { VerdictBadge } from "@/ui/statuses";
import { Dash } from "@/ui/Table";
import { FieldValue } from "./FieldValue";
import { PinButton, Pinned } from "./Pin";
import type { HubRecord } from "./queries";
import { Said } from "./Said";

type Lineage = HubRecord["lineage"][number];

/** The integration and, if several of its copies have spoken, which of them. */
function speaker({ integrationKey, externalIds }: Lineage["claims"][number]) {
  return externalIds.length > 0 ? `${integrationKey} ${externalIds.join(" and ")}` : integrationKey;
}

/** Each field's agreed value and its source, with the claims that lost beneath it. */
export function Values({ record }: { record: HubRecord }) {
  return (
    <Section title="Values" actions={<PinButton record={record} />}>
      {record.lineage.length === 0 ? (
        <Nothing>Nobody has given this record a value yet.</Nothing>
      ) : (
        <div className="card overflow-x-auto">
          <table
            aria-label="Values and their sources"
            className="w-full [&_:is(td,th)]:px-2.5 lg:[&_:is(td,th)]:px-4 [&_:is(td,th)]:text-left"
          >
            <thead className="bg-sunken text-xs text-muted">
              <tr>
                {["Field", "Value", "Source", "Said", "Authority"].map((header) => (
                  <th key={header} scope="col" className="h-9 font-medium">
                    {header}
                  </th>
                ))}
              </tr>
            </thead>
            {record.lineage.map((lineage) => (
              <FieldRows key={lineage.field} record={record} lineage={lineage} />
            ))}
          </table>
        </div>
      )}
    </Section>
  );
}

function FieldRows({ record, lineage }: { record: HubRecord; lineage: Lineage }) {
  const { field, value, source, pinnedBy, strategy } = lineage;
  const claims = [...lineage.claims, ...lineage.otherCopies];
  const lost = claims.filter(({ verdict }) => verdict !== "WRITTEN" && verdict !== "SAME");
  const isParts = record.links.some((link) => link.field === field && link.isOwned); // They have a table of their own.
  const counting = claims.find(({ verdict }) => verdict === "WRITTEN");
  // Copies with no ID would repeat their integration's name.
  const shownSource = counting ? speaker(counting) : source;
  const agreeing = [...new Set(claims.filter(({ verdict }) => verdict === "SAME").map(speaker))].filter(
    (name) => name !== shownSource,
  );

  return (
    <tbody className="border-t align-baseline">
      <tr className="*:py-2.5">
        <th scope="rowgroup" rowSpan={1 + lost.length} className="font-normal text-muted">
          {field}
        </th>
        <td className="w-2/5 font-medium wrap-anywhere whitespace-pre-wrap">
          {isParts && Array.isArray(value) ? (
            plural(value.length, "part")
          ) : (
            <FieldValue record={record} field={field} value={value} />
          )}
        </td>
        <td>
          {pinnedBy ? <Pinned record={record} field={field} by={pinnedBy} /> : (shownSource ?? <Dash />)}
          {agreeing.length > 0 && <p className="min-w-24 text-xs text-muted">Same in {agreeing.join(", ")}</p>}
        </td>
        <td>
          <Said at={lineage.updatedAt} messageId={lineage.messageId} />
        </td>
        <td>
          <Link
            to="/shapes/$shape"
            params={{ shape: record.shape }}
            search={{ field }}
            className="text-muted hover:underline lg:whitespace-nowrap"
          >
            {strategies[strategy].label}
          </Link>
        </td>
      </tr>
      {lost.map((claim, index) => (
        <tr key={index} className="text-muted *:pb-2.5">
          <td className="wrap-anywhere">
            <s className="mr-2 decoration-muted/60">
              <FieldValue record={record} field={field} value={claim.value} />
            </s>
            <VerdictBadge verdict={claim.verdict} />
            <p className="mt-0.5 text-xs">{withLocalMoments(claim.reason ?? "")}</p>
          </td>
          <td>{speaker(claim)}</td>
          <td colSpan={2}>
            <Said at={claim.updatedAt} messageId={claim.messageId} />
          </td>
        </tr>
      ))}
    </tbody>
  );
}
