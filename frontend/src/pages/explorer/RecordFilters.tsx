import { integrationKeys, useConfig } from "@/config/useConfig";
import { Checkbox } from "@/ui/choices";
import { useSetSearch } from "@/ui/search";
import { SearchField } from "@/ui/SearchField";
import { Filter } from "@/ui/Select";
import type { ExplorerSearch } from "./route";

export function RecordFilters({ search }: { search: ExplorerSearch }) {
  const { published } = useConfig();
  const setSearch = useSetSearch();
  return (
    <div className="flex flex-wrap items-center gap-2">
      <SearchField
        label="Find by hiveId or external ID"
        value={search.find}
        onChange={(find) => setSearch({ find }, { replace: true })}
      />
      <Filter
        label="Integration"
        options={integrationKeys(published)}
        value={search.integration}
        onChange={(integration) => setSearch({ integration })}
      />
      <Checkbox
        label="Include deleted"
        className="ml-2"
        isSelected={Boolean(search.deleted)}
        onChange={(isOn) => setSearch({ deleted: isOn ? "yes" : undefined })}
      />
    </div>
  );
}
