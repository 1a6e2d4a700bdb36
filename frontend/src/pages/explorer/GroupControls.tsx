import { useState } from "react";
import { useConfig } from "@/config/useConfig";
import { Form } from "@/ui/Form";
import { keyOf, useSetSearch } from "@/ui/search";
import { Select } from "@/ui/Select";
import { TextField } from "@/ui/TextField";
import { isMoment, isNumeric, pathsOf, periodsOf, type Path } from "./paths";
import { functions } from "./question";
import type { ExplorerProps } from "./route";

const nothing = "\0";

function groupings(paths: Path[]): string[] {
  return paths
    .filter(({ field, lists }) => lists.length === 0 && field.type !== "json" && !field.isOwned)
    .flatMap((path) => (isMoment(path.field) ? periodsOf(path) : path.name));
}

function measurable(paths: Path[]): string[] {
  return paths
    .filter(({ field, lists }) => isNumeric(field) && lists.length <= 1 && lists.every((list) => list.isOwned))
    .map(({ name }) => name);
}

export function GroupControls({ shape, search }: ExplorerProps) {
  const paths = pathsOf(useConfig().published, shape);
  const setSearch = useSetSearch();
  const numbers = measurable(paths);
  const choice = (parameter: "group" | "then", label: string) => (
    <Select
      label={label}
      options={[{ value: nothing, label: "Nothing" }, ...groupings(paths)]}
      value={search[parameter] ?? nothing}
      onChange={(path) => setSearch({ [parameter]: path === nothing ? undefined : path })}
    />
  );
  const measure = keyOf(functions, search.measure);
  return (
    <div className="card grid items-start gap-3 bg-sunken p-3 sm:grid-cols-2 lg:grid-cols-[1fr_1fr_9rem_2fr]">
      {choice("group", "Group by")}
      {choice("then", "Then by")}
      <Select
        label="Measure"
        options={Object.entries({ count: "Count", ...functions }).map(([value, label]) => ({ value, label }))}
        value={measure ?? "count"}
        onChange={(chosen) =>
          setSearch(chosen === "count" ? { measure: undefined } : { measure: chosen, of: search.of ?? numbers[0] })
        }
      />
      {measure && <FormulaField key={search.of} formula={search.of ?? ""} suggestions={numbers} />}
    </div>
  );
}

/** Half a formula is a mistake, so it counts only on Enter or on leaving the field. */
function FormulaField({ formula, suggestions }: { formula: string; suggestions: string[] }) {
  const setSearch = useSetSearch();
  const [typed, setTyped] = useState(formula);
  const apply = () => typed !== formula && setSearch({ of: typed });
  return (
    <Form onSubmit={apply}>
      <TextField
        label="Of"
        description="A field, or arithmetic with + - * and brackets. Press Enter to apply."
        suggestions={suggestions}
        value={typed}
        onChange={setTyped}
        onBlur={apply}
      />
    </Form>
  );
}
