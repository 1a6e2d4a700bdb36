import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { History } from "lucide-react";
import type { VersionsQuery } from "@/api/generated/graphql";
import { useConfig } from "@/config/useConfig";
import { AdminOnly } from "@/ui/AdminOnly";
import { Badge } from "@/ui/Badge";
import { DialogButton } from "@/ui/Dialog";
import { useSetSearch } from "@/ui/search";
import { Select } from "@/ui/Select";
import { Empty, Loaded, Missing } from "@/ui/states";
import { Time } from "@/ui/Time";
import { RestoreDialog } from "./dialogs";
import { Diff } from "./Diff";
import { DraftFrame } from "./DraftFrame";
import { versionsQuery } from "./queries";
import { versionsRoute } from "./route";

type Version = VersionsQuery["configVersions"][number];

export default function VersionsPage() {
  const query = useQuery(versionsQuery);
  return (
    <DraftFrame>
      <Loaded query={query}>
        {({ configVersions }) =>
          configVersions.length === 0 ? (
            <Empty icon={History} title="No versions yet">
              Each publication is kept as a version that you can compare and restore.
            </Empty>
          ) : (
            <Versions versions={configVersions} />
          )
        }
      </Loaded>
    </DraftFrame>
  );
}

function Versions({ versions }: { versions: Version[] }) {
  const inEffect = useConfig().published.version;
  const search = versionsRoute.useSearch();
  const setSearch = useSetSearch();
  const to = Number(search.to ?? inEffect);
  const from = Number(search.from ?? to - 1);
  const baselines = [
    ...versions.map(({ version }) => ({ value: String(version), label: `version ${version}` })),
    { value: "0", label: "an empty hub" },
  ];
  if (![from, to].every((version) => baselines.some(({ value }) => value === String(version)))) {
    return <Missing what="version">Check the address.</Missing>;
  }

  return (
    <div className="grid grid-cols-[11rem_1fr] items-start gap-4 lg:grid-cols-[14rem_1fr] lg:gap-6">
      <ol aria-label="Versions" className="space-y-0.5">
        {versions.map(({ version, savedAt, savedBy }) => (
          <li key={version}>
            <Link
              to="/versions"
              search={{ to: String(version) }}
              className={`block rounded-md px-3 py-2 hover:bg-hover ${version === to ? "bg-hover" : ""}`}
            >
              <span className="flex items-center justify-between font-medium">
                Version {version} {version === inEffect && <Badge tone="good">In effect</Badge>}
              </span>
              <span className="block truncate text-xs text-muted">
                {savedAt && <Time at={savedAt} />} · {savedBy}
              </span>
            </Link>
          </li>
        ))}
      </ol>
      <div className="min-w-0 space-y-3">
        <div className="flex flex-wrap items-center gap-2">
          <h2 className="font-semibold">Version {to}, compared with</h2>
          <div className="mr-auto">
            <Select
              label="Compared with"
              hidesLabel
              options={baselines}
              value={String(from)}
              onChange={(chosen) => setSearch({ from: chosen })}
            />
          </div>
          {to !== inEffect && (
            <AdminOnly>
              <DialogButton dialog={<RestoreDialog version={to} />}>Restore version {to}</DialogButton>
            </AdminOnly>
          )}
        </div>
        <Diff from={{ version: from }} to={{ version: to }} />
      </div>
    </div>
  );
}
