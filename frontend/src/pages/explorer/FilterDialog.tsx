import { useState } from "react";
import { useConfig } from "@/config/useConfig";
import { Segments } from "@/ui/choices";
import { RowsEditor } from "@/ui/RowsEditor";
import { Select } from "@/ui/Select";
import { TextField } from "@/ui/TextField";
import { ApplyDialog } from "./ApplyDialog";
import { operators, operatorsFor, readConditions, takesValue, type Condition } from "./conditions";
import { listParameter } from "./lists";
import { isMoment, pathsOf, type Path } from "./paths";
import type { ExplorerProps } from "./route";

const blank: Condition = { path: "", operator: "eq", value: "" };
const matches = { all: { label: "All must hold" }, any: { label: "Any may hold" } };

export function FilterDialog({ shape, search }: ExplorerProps) {
  const paths = pathsOf(useConfig().published, shape);
  const [rows, setRows] = useState(() => (search.filter ? readConditions(search.filter) : [blank]));
  const [match, setMatch] = useState<keyof typeof matches>(search.match === "any" ? "any" : "all");
  const filter = listParameter(rows.filter((row) => row.path));
  return (
    <ApplyDialog
      title="Filter"
      description="Through a list, such as an order’s lines, a condition holds if any item fits."
      isWide
      changes={{ filter, match: filter && match === "any" ? match : undefined }}
    >
      <RowsEditor
        headers={["Field", "Comparison", "Value"]}
        rows={rows}
        onChange={setRows}
        blank={blank}
        addLabel="Add a condition"
      >
        {(row, change) => <ConditionControls paths={paths} row={row} change={change} />}
      </RowsEditor>
      {rows.length > 1 && (
        <Segments label="Which conditions must hold" options={matches} value={match} onChange={setMatch} />
      )}
    </ApplyDialog>
  );
}

interface ControlsProps {
  paths: Path[];
  row: Condition;
  change: (changes: Partial<Condition>) => void;
}

function ConditionControls({ paths, row, change }: ControlsProps) {
  const fieldAt = (path: string) => paths.find(({ name }) => name === path)?.field;
  const field = fieldAt(row.path);

  function choose(path: string) {
    const offered = operatorsFor(fieldAt(path));
    change({ path, operator: offered.includes(row.operator) ? row.operator : offered[0] });
  }

  const example = field && isMoment(field) ? "2025-01-31" : undefined;
  return (
    <>
      <Select
        label="Field"
        hidesLabel
        options={paths.map(({ name }) => name)}
        value={row.path || undefined}
        onChange={choose}
      />
      <Select
        label="Comparison"
        hidesLabel
        options={operatorsFor(field).map((value) => ({ value, label: operators[value] }))}
        value={row.operator}
        onChange={(operator) => change({ operator })}
      />
      {takesValue(row.operator) ? (
        <TextField
          label="Value"
          hidesLabel
          isRequired={Boolean(row.path)}
          placeholder={row.operator === "in" ? "Separated by commas" : example}
          suggestions={field?.type === "boolean" ? ["true", "false"] : undefined}
          value={row.value}
          onChange={(value) => change({ value })}
        />
      ) : (
        <span />
      )}
    </>
  );
}
