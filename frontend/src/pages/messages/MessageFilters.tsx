import { X } from "lucide-react";
import { integrationKeys, rootShapes, useConfig } from "@/config/useConfig";
import { Button } from "@/ui/Button";
import { formatMoment, inWords } from "@/ui/format";
import { useSetSearch } from "@/ui/search";
import { SearchField } from "@/ui/SearchField";
import { Filter } from "@/ui/Select";
import { statusTones } from "@/ui/statuses";
import { problemTitles } from "./problemTitles";
import type { LogSearch } from "./route";

const statusOptions = Object.keys(statusTones).map((value) => ({ value, label: inWords(value) }));
const problemOptions = Object.entries(problemTitles).map(([value, label]) => ({ value, label }));

export function MessageFilters({ search }: { search: LogSearch }) {
  const { published } = useConfig();
  const setSearch = useSetSearch();
  const bound = (name: keyof LogSearch) => ({
    value: search[name],
    onChange: (value: string | undefined) => setSearch({ [name]: value }),
  });

  // Other pages set these in their links. Here they can only be taken off.
  const narrowings = {
    node: search.node && `Nothing found at ${search.node}`,
    group: search.group && "Waiting for one thing",
    since: search.since && `Since ${formatMoment(search.since)}`,
  };

  return (
    <>
      <Filter label="Status" options={statusOptions} {...bound("status")} />
      <Filter label="Integration" options={integrationKeys(published)} {...bound("integration")} />
      <Filter label="Shape" options={rootShapes(published)} {...bound("shape")} />
      <Filter label="Problem" options={problemOptions} {...bound("problem")} />
      <SearchField
        label="Sender's messageId"
        value={search.messageId}
        onChange={(messageId) => setSearch({ messageId }, { replace: true })}
      />
      {Object.entries(narrowings).map(
        ([name, label]) =>
          label && (
            <Button key={name} onPress={() => setSearch({ [name]: undefined })}>
              {label} <X role="img" aria-label="Take this filter off" />
            </Button>
          ),
      )}
    </>
  );
}
