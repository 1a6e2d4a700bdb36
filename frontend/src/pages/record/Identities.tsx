import { useQuery } from "@tanstack/react-query";
import { Badge } from "@/ui/Badge";
import { identityName } from "@/ui/format";
import { Section } from "@/ui/Page";
import { Nothing } from "@/ui/states";
import { mergeThatBrought } from "./identity";
import { mergesQuery, type HubRecord } from "./queries";
import { SplitButton } from "./Split";

export function Identities({ record }: { record: HubRecord }) {
  const merges = useQuery(mergesQuery(record)).data?.merges ?? [];
  const canSplit = !record.owner && (record.identities.length > 1 || record.views.length > 1);
  return (
    <Section title="Identities">
      {record.identities.length === 0 && <Nothing>No system has given this record an ID of its own.</Nothing>}
      <ul className="flex flex-wrap gap-2 empty:hidden">
        {record.identities.map(({ isDeleted, ...identity }) => {
          const merge = mergeThatBrought(identity, merges);
          return (
            <li key={identityName(identity)} className="card flex min-w-44 items-center gap-4 px-4 py-2">
              <div className="min-w-0 flex-1">
                <p className="text-xs text-muted">{identity.integrationKey}</p>
                <p className="font-mono wrap-anywhere">{identity.externalId}</p>
              </div>
              {merge && <Badge tone="accent">Came with {merge.hiveId}</Badge>}
              {isDeleted && <Badge tone="bad">Deleted there</Badge>}
              {canSplit && <SplitButton record={record} identity={identity} merges={merges} />}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
