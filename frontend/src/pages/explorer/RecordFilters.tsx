import { Columns3, History, ListFilter, X } from "lucide-react";
import { integrationKeys, useConfig } from "@/config/useConfig";
import { Button } from "@/ui/Button";
import { Checkbox, Segments } from "@/ui/choices";
import { DialogButton } from "@/ui/Dialog";
import { formatMoment } from "@/ui/format";
import { useSetSearch } from "@/ui/search";
import { SearchField } from "@/ui/SearchField";
import { Filter } from "@/ui/Select";
import { describe, readConditions } from "./conditions";
import { AsOfDialog, ColumnsDialog } from "./dialogs";
import { FilterDialog } from "./FilterDialog";
import { listParameter } from "./lists";
import { momentOf } from "./question";
import type { ExplorerProps, ExplorerSearch } from "./route";
import { ZoneChoice } from "./ZoneChoice";

const views = { records: { label: "Records" }, groups: { label: "Groups" } };

export function RecordFilters({ shape, search }: ExplorerProps) {
  const { published } = useConfig();
  const setSearch = useSetSearch();
  const view = search.view === "groups" ? "groups" : "records";
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        {!shape.isPart && (
          <SearchField
            label="Search values and IDs"
            value={search.find}
            onChange={(find) => setSearch({ find }, { replace: true })}
          />
        )}
        <DialogButton icon={ListFilter} dialog={<FilterDialog shape={shape} search={search} />}>
          Filter
        </DialogButton>
        {/* The hub refuses this filter for parts. */}
        {!shape.isPart && (
          <Filter
            label="Integration"
            options={integrationKeys(published)}
            value={search.integration}
            onChange={(integration) => setSearch({ integration })}
          />
        )}
        {search.zone && <ZoneChoice zone={search.zone} />}
        {view === "records" && (
          <Checkbox
            label="Include deleted"
            className="ml-2"
            isSelected={Boolean(search.deleted)}
            onChange={(isOn) => setSearch({ deleted: isOn ? "yes" : undefined })}
          />
        )}
        <div className="ml-auto flex items-center gap-2">
          {view === "records" && !search.integration && (
            <DialogButton
              variant="quiet"
              isSmall
              icon={Columns3}
              dialog={<ColumnsDialog shape={shape} search={search} />}
            >
              Columns
            </DialogButton>
          )}
          {view === "records" && (
            <DialogButton variant="quiet" isSmall icon={History} dialog={<AsOfDialog search={search} />}>
              As of
            </DialogButton>
          )}
          <Segments
            label="View"
            options={views}
            value={view}
            onChange={(chosen) => setSearch({ view: chosen === "groups" ? chosen : undefined })}
          />
        </div>
      </div>
      <ActiveConditions search={search} />
    </>
  );
}

function ActiveConditions({ search }: Pick<ExplorerProps, "search">) {
  const conditions = readConditions(search.filter);
  const asOf = momentOf(search);
  return (
    <div
      role="group"
      aria-label="Active conditions"
      className="flex flex-wrap items-center gap-1.5 text-xs empty:hidden"
    >
      {conditions.map((condition, index) => (
        <Chip
          key={index}
          before={index > 0 && search.match === "any" ? "or" : undefined}
          text={describe(condition)}
          without={{ filter: listParameter(conditions.toSpliced(index, 1)) }}
        />
      ))}
      {asOf && search.view !== "groups" && <Chip text={`as of ${formatMoment(asOf)}`} without={{ asOf: undefined }} />}
    </div>
  );
}

function Chip({ before, text, without }: { before?: string; text: string; without: ExplorerSearch }) {
  const setSearch = useSetSearch();
  return (
    <>
      {before && <span className="text-muted">{before}</span>}
      <span className="flex max-w-full items-center rounded-md bg-accent-soft pl-2">
        <span className="truncate">{text}</span>
        <Button variant="quiet" isSmall icon={X} aria-label={`Clear: ${text}`} onPress={() => setSearch(without)} />
      </span>
    </>
  );
}
