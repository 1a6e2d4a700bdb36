import { useState } from "react";
import { fieldEntry, shapeEntry, unlessDefault, type ConfigDocument } from "@/config/document";
import { DraftDialog } from "@/config/DraftDialog";
import { markRenamed, publishedName, renameField } from "@/config/rename";
import { fieldNames, findShape, shapeNames, useConfig, type Field, type Shape } from "@/config/useConfig";
import { Checkbox } from "@/ui/choices";
import { Select } from "@/ui/Select";
import { notAmong, TextField } from "@/ui/TextField";
import { useForm } from "@/ui/useForm";

const types = [
  { value: "text", label: "Text" },
  { value: "email", label: "Email address" },
  { value: "phone", label: "Phone number" },
  { value: "integer", label: "Integer" },
  { value: "decimal", label: "Decimal" },
  { value: "boolean", label: "Boolean" },
  { value: "date", label: "Date" },
  { value: "timestamp", label: "Timestamp" },
  { value: "json", label: "JSON" },
  { value: "ref", label: "Reference to a shape" },
];

/** Adds a field, or edits `old`. */
export function FieldDialog({ shape, old }: { shape: Shape; old?: Field }) {
  const { current, published } = useConfig();
  const [taken] = useState(fieldNames(shape));
  const { values, field, flag } = useForm({
    name: old?.name ?? "",
    type: old?.type ?? "text",
    ref: old?.ref ?? undefined,
    isList: old?.isList ?? false,
    isOwned: old?.isOwned ?? false,
    isIndexed: old?.isIndexed ?? false,
  });
  const name = values.name.trim();
  const isReference = values.type === "ref";

  function edit(document: ConfigDocument) {
    if (old) renameField(document, shape.name, old.name, name);
    const entry = fieldEntry(document, shape.name, name);
    if (old) {
      const storedShape = publishedName(shapeEntry(document, shape.name), shape.name, shapeNames(published));
      markRenamed(entry, old.name, name, fieldNames(findShape(published, storedShape)));
    }
    entry.type = isReference ? undefined : values.type;
    entry.ref = isReference ? values.ref : undefined;
    entry.list = unlessDefault(values.isList, false);
    entry.owned = unlessDefault(isReference && values.isOwned, false);
    entry.indexed = unlessDefault(values.isIndexed, false);
  }

  return (
    <DraftDialog title={old ? `Edit ${old.name}` : `New field in ${shape.name}`} edit={edit}>
      <TextField
        label="Name"
        description={old && "If you rename it, its stored values follow."}
        autoFocus
        isRequired
        validate={notAmong(taken, old?.name)}
        {...field("name")}
      />
      <div className="grid auto-cols-fr grid-flow-col gap-3">
        <Select label="Type" options={types} {...field("type")} />
        {isReference && <Select label="Refers to" isRequired options={shapeNames(current)} {...field("ref")} />}
      </div>
      <Checkbox label="Holds a list" {...flag("isList")} />
      {isReference && (
        <Checkbox
          label="Owns what it refers to"
          description="Those records are then parts, like an order's lines, and exist only inside this one."
          {...flag("isOwned")}
        />
      )}
      <Checkbox
        label="Indexed"
        description="Filtering and sorting by it stay fast on many records."
        {...flag("isIndexed")}
      />
    </DraftDialog>
  );
}
