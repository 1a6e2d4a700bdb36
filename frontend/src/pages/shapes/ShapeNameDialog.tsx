import { useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { shapeEntry, type ConfigDocument } from "@/config/document";
import { DraftDialog } from "@/config/DraftDialog";
import { markRenamed, renameShape } from "@/config/rename";
import { shapeNames, useConfig } from "@/config/useConfig";
import { notAmong, TextField } from "@/ui/TextField";

/** Adds a shape, or renames the one given. */
export function ShapeNameDialog({ oldName }: { oldName?: string }) {
  const { current, published } = useConfig();
  const navigate = useNavigate();
  const [taken] = useState(shapeNames(current));
  const [typed, setTyped] = useState(oldName ?? "");
  const shape = typed.trim();

  function edit(document: ConfigDocument) {
    if (oldName) renameShape(document, oldName, shape);
    const entry = shapeEntry(document, shape);
    if (oldName) markRenamed(entry, oldName, shape, shapeNames(published));
  }

  return (
    <DraftDialog
      title={oldName ? `Rename ${oldName}` : "New shape"}
      description={oldName && "Its records follow. Once this is published, messages must give the new name."}
      edit={edit}
      onSaved={() => navigate({ to: "/shapes/$shape", params: { shape } })}
    >
      <TextField
        label="Name"
        placeholder="Product"
        autoFocus
        isRequired
        validate={notAmong(taken, oldName)}
        value={typed}
        onChange={setTyped}
      />
    </DraftDialog>
  );
}
