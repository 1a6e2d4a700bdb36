import { useState } from "react";
import { objectOf } from "@/api/readJson";
import { mappingEntry, unlessEmpty, type ConfigDocument } from "@/config/document";
import { DraftDialog } from "@/config/DraftDialog";
import { fieldNames, findShape, useConfig, type Mapping } from "@/config/useConfig";
import { RowsEditor } from "@/ui/RowsEditor";
import { Select } from "@/ui/Select";
import { TextField } from "@/ui/TextField";
import { useIntegration } from "../useIntegration";

const systemProperties = ["externalId", "updatedAt", "isDeleted", "hiveId"];

/** The document's table from their words to ours. A word listed twice would silently lose a row. */
function tableOf(rows: { theirs: string; ours: string }[]): Record<string, string> {
  const twice = rows.find((row, index) => rows.findIndex(({ theirs }) => theirs === row.theirs) < index);
  if (twice) throw new Error(`“${twice.theirs}” is listed twice. Remove one of its rows.`);
  return objectOf(rows.map(({ theirs, ours }) => [theirs, ours]));
}

export function NamesDialog({ mapping: { shape, names } }: { mapping: Mapping }) {
  const { key } = useIntegration();
  const ourNames = [...fieldNames(findShape(useConfig().current, shape)), ...systemProperties];
  const blank = { theirs: "", ours: "" };
  const [rows, setRows] = useState(names.length > 0 ? names : [blank]);

  function edit(document: ConfigDocument) {
    mappingEntry(document, key, shape).names = unlessEmpty(tableOf(rows));
  }

  return (
    <DraftDialog
      title={`Names in ${shape}`}
      description="Map its ID to externalId, and its timestamp to updatedAt."
      edit={edit}
    >
      <RowsEditor headers={[`In ${key}`, "In Skep"]} rows={rows} onChange={setRows} blank={blank} addLabel="Add a name">
        {(row, change) => (
          <>
            <TextField
              label="Their name"
              hidesLabel
              isRequired
              value={row.theirs}
              onChange={(theirs) => change({ theirs })}
            />
            <Select
              label="Our name"
              hidesLabel
              isRequired
              options={ourNames}
              value={row.ours || undefined}
              onChange={(ours) => change({ ours })}
            />
          </>
        )}
      </RowsEditor>
    </DraftDialog>
  );
}

export function ValuesDialog({ mapping: { shape, values } }: { mapping: Mapping }) {
  const { key } = useIntegration();
  const fields = findShape(useConfig().current, shape)?.fields ?? [];
  const translatable = fields.filter(({ ref, type }) => !ref && type !== "json").map((field) => field.name);
  const [rows, setRows] = useState(values.length > 0 ? values : [{ field: "", theirs: "", ours: "" }]);

  function edit(document: ConfigDocument) {
    const tables = [...Map.groupBy(rows, (row) => row.field)].map(([field, own]) => [field, tableOf(own)] as const);
    mappingEntry(document, key, shape).values = unlessEmpty(objectOf(tables));
  }

  return (
    <DraftDialog title={`Values in ${shape}`} isWide edit={edit}>
      <RowsEditor
        headers={["Field", `In ${key}`, "In Skep"]}
        rows={rows}
        onChange={setRows}
        blank={{ field: rows.at(-1)?.field ?? "", theirs: "", ours: "" }}
        addLabel="Add a value"
      >
        {(row, change) => (
          <>
            <Select
              label="Field"
              hidesLabel
              isRequired
              options={translatable}
              value={row.field || undefined}
              onChange={(field) => change({ field })}
            />
            <TextField
              label="Their value"
              hidesLabel
              placeholder="Empty text"
              value={row.theirs}
              onChange={(theirs) => change({ theirs })}
            />
            <TextField label="Our value" hidesLabel isRequired value={row.ours} onChange={(ours) => change({ ours })} />
          </>
        )}
      </RowsEditor>
    </DraftDialog>
  );
}
