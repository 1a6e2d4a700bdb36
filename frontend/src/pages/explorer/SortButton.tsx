import { ArrowDown, ArrowUp, ChevronsUpDown } from "lucide-react";
import { Button } from "react-aria-components";
import { useSetSearch } from "@/ui/search";
import type { ExplorerSearch } from "./route";

/** A column's heading. Pressing it sorts up, then down, then not at all. */
export function SortButton({ field, search }: { field: string; search: ExplorerSearch }) {
  const setSearch = useSetSearch();
  const states = {
    none: { Icon: ChevronsUpDown, label: `Sort by ${field}`, next: { sort: field, descending: undefined } },
    up: { Icon: ArrowUp, label: `${field}, ascending`, next: { descending: "yes" } },
    down: { Icon: ArrowDown, label: `${field}, descending`, next: { sort: undefined, descending: undefined } },
  };
  const isSorted = search.sort === field;
  const { Icon, label, next } = states[isSorted ? (search.descending ? "down" : "up") : "none"];
  return (
    <Button
      aria-label={label}
      onPress={() => setSearch(next)}
      className={`inline-flex cursor-pointer items-center gap-1 rounded hover:text-ink ${isSorted ? "text-ink" : ""}`}
    >
      {field}
      <Icon className={isSorted ? "size-3" : "size-3 opacity-50"} />
    </Button>
  );
}
