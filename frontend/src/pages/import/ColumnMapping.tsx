import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Badge, Chips } from "@/ui/Badge";
import { plural } from "@/ui/format";
import { Section } from "@/ui/Page";
import { Select } from "@/ui/Select";
import { Loading } from "@/ui/states";
import { Table, type Column } from "@/ui/Table";
import { inspectionQuery, type ImportRequest, type InspectedColumn, type Inspection } from "./calls";
import { FileError } from "./FileError";
import { ImportRun } from "./ImportRun";
import { LockedWhileRunning } from "./LockedWhileRunning";
import { isInside, recall, recallAlsoId, rememberAlsoId } from "./memory";

/** No path can be this. */
const leaveOut = ".";

/** The columns whose paths were chosen in place of the hub's proposals, by name. */
export type Changes = Map<string, InspectedColumn>;

interface Props {
  file: File;
  inspection: Inspection;
  request: ImportRequest;
  /** Undefined until a column is chosen. */
  changes: Changes | undefined;
  onChange: (changes: Changes) => void;
}

const mapOf = (columns: InspectedColumn[]) => Object.fromEntries(columns.map(({ name, path }) => [name, path]));

export function ColumnMapping({ file, inspection, request, changes: made, onChange }: Props) {
  const [recalled] = useState(() =>
    recall(request).filter(({ name }) =>
      inspection.columns.some((column) => column.name === name || isInside(name, column.name)),
    ),
  );
  const changes = made ?? new Map(recalled.map((column) => [column.name, column]));
  const { integration, shape, encoding, sheet } = request;
  const moved = [...changes.values()].filter((column) => column.holdsObjects);
  // The hub proposes anew for the names inside the objects that have been given another place.
  const revised = useQuery({
    ...inspectionQuery(file, { integration, shape, encoding, sheet, map: mapOf(moved) }),
    enabled: moved.length > 0,
    placeholderData: keepPreviousData,
  });
  const rows = (revised.data ?? inspection).columns.map((column) => ({
    ...column,
    path: (changes.get(column.name) ?? column).path,
  }));
  const paths = [...new Set([...inspection.paths, ...rows.map((column) => column.path).filter(Boolean)])];
  const isLeftOut = ({ name }: InspectedColumn) =>
    !rows.some((other) => other.path !== "" && (other.name === name || isInside(other.name, name)));

  const [chosenId, setChosenId] = useState(() => recallAlsoId(request));
  // The system's own name for its IDs stays the ID when it is given a field.
  const knownId = inspection.columns.find(({ path, isGuess }) => path === "externalId" && !isGuess)?.name;
  const idOptions = rows.some(({ path }) => path === "externalId")
    ? []
    : rows
        .filter(({ path, holdsObjects }) => path !== "" && !path.includes(".") && !holdsObjects)
        .map(({ name }) => name);
  const alsoId = chosenId === "" ? undefined : [chosenId, knownId].find((name) => name && idOptions.includes(name));

  function chooseId(name: string) {
    setChosenId(name);
    rememberAlsoId(request, name);
  }

  function choose(column: InspectedColumn, path: string) {
    const kept = [...changes].filter(([name, { within }]) => within === column.within || !isInside(name, column.name));
    onChange(new Map(kept).set(column.name, { ...column, path }));
  }

  const columns: Column<InspectedColumn>[] = [
    { header: "Column", cell: ({ name }) => <span className="font-medium">{name}</span> },
    { header: "Examples", cell: ({ examples }) => <Chips items={examples} empty="Empty" /> },
    {
      header: "Goes to",
      cell: (column) => (
        <div className="grid grid-cols-[16rem_5.5rem] items-center gap-2 *:[span]:justify-self-start">
          <Select
            label={`Field for ${column.name}`}
            hidesLabel
            options={[
              { value: leaveOut, label: "Nowhere" },
              ...paths.filter((path) => column.within === "" || isInside(path, column.within)),
            ]}
            value={column.path || leaveOut}
            onChange={(path) => choose(column, path === leaveOut ? "" : path)}
          />
          {isLeftOut(column) && <Badge tone="warn">Left out</Badge>}
          {column.name === alsoId && <Badge tone="accent">And the ID</Badge>}
          {column.isGuess && !changes.has(column.name) && <Badge tone="accent">A guess</Badge>}
          {column.path !== "" && recalled.some((old) => old === changes.get(column.name)) && (
            <Badge tone="accent">As before</Badge>
          )}
        </div>
      ),
    },
  ];
  const place = inspection.sheet ? ` on the sheet “${inspection.sheet}”` : "";
  const hint = rows.some((column) => column.holdsObjects) ? " Give a list its field to see the names inside it." : "";

  return (
    <>
      <LockedWhileRunning>
        <Section
          title="Columns"
          description={`${plural(inspection.rows, "row")}${place}. Check where each column goes.${hint}`}
        >
          <Table label="Columns" columns={columns} rows={rows} rowKey={({ name }) => name} />
          {idOptions.length > 0 && (
            <div className="mt-4 max-w-sm">
              <Select
                label="Column that is also the ID"
                description="No column goes to externalId. If this system knows each thing by one of these values, such as a SKU, choose it."
                options={[{ value: leaveOut, label: "None" }, ...idOptions]}
                value={alsoId ?? leaveOut}
                onChange={(name) => chooseId(name === leaveOut ? "" : name)}
              />
            </div>
          )}
        </Section>
      </LockedWhileRunning>
      <FileError error={revised.error} />
      {revised.isFetching && <Loading />}
      {/* Until the names inside a list are known, a run would send its entries without them. */}
      <div hidden={revised.isFetching || revised.isError}>
        <ImportRun
          chosen={rows.filter(({ name }) => changes.has(name))}
          proposed={rows.filter(
            ({ name, path, isGuess }) => !changes.has(name) && path !== "" && (isGuess || inspection.isJson),
          )}
          hasChoices={made !== undefined}
          file={file}
          request={{ ...request, map: mapOf(rows), alsoId }}
        />
      </div>
    </>
  );
}
