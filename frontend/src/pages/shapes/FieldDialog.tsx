import { useState } from "react";
import { publishedName } from "@/config/changes";
import { fieldEntry, unlessDefault, type ConfigDocument } from "@/config/document";
import { DraftDialog } from "@/config/DraftDialog";
import { valueTypes } from "@/config/labels";
import { markRenamed, renameField } from "@/config/rename";
import { fieldNames, shapeNames, useConfig, type Field, type Shape } from "@/config/useConfig";
import { Checkbox } from "@/ui/choices";
import { Select } from "@/ui/Select";
import { notAmong, TextField } from "@/ui/TextField";
import { useForm } from "@/ui/useForm";

const types = [...valueTypes, { value: "ref", label: "Reference to a shape" }];

/** Adds a field, or edits `old`. */
export function FieldDialog({ shape, old }: { shape: Shape; old?: Field }) {
  const { current, changes } = useConfig();
  const [taken] = useState(fieldNames(shape));
  const { values, field, flag } = useForm({
    name: old?.name ?? "",
    type: old?.type ?? "text",
    ref: old?.ref ?? undefined,
    isList: old?.isList ?? false,
    isOwned: old?.isOwned ?? false,
    isWhole: old?.isWhole ?? false,
    dropsTime: old?.dropsTime ?? false,
    isIndexed: old?.isIndexed ?? false,
  });
  const name = values.name === old?.name ? old.name : values.name.trim();
  const isReference = values.type === "ref";
  const isSinglePart = isReference && values.isOwned && !values.isList;

  function edit(document: ConfigDocument) {
    if (old && old.name !== name) {
      renameField(document, shape.name, old.name, name);
      const published = publishedName(changes, ["shapes", shape.name, "fields", old.name]);
      markRenamed(fieldEntry(document, shape.name, name), published, name);
    }
    const entry = fieldEntry(document, shape.name, name);
    entry.type = isReference ? undefined : values.type;
    entry.ref = isReference ? values.ref : undefined;
    entry.list = unlessDefault(values.isList, false);
    entry.owned = unlessDefault(isReference && values.isOwned, false);
    entry.whole = unlessDefault(isSinglePart && values.isWhole, false);
    entry.dropsTime = unlessDefault(values.type === "date" && values.dropsTime, false);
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
      {isSinglePart && (
        <Checkbox
          label="Kept whole"
          description="A system that changes one of its fields sets all that it sends, so that two addresses do not mix."
          {...flag("isWhole")}
        />
      )}
      {values.type === "date" && (
        <Checkbox
          label="Drops the time of day"
          description="Of a timestamp it takes the day, in the sender’s time zone or else as written. Otherwise that is refused."
          {...flag("dropsTime")}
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
