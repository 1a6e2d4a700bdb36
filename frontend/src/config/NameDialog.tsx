import { linkOptions, useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { notAmong, TextField } from "@/ui/TextField";
import { publishedName } from "./changes";
import { integrationEntry, shapeEntry, type ConfigDocument } from "./document";
import { DraftDialog } from "./DraftDialog";
import { markRenamed, renameIntegration, renameShape } from "./rename";
import { integrationKeys, shapeNames, useConfig } from "./useConfig";

const kinds = {
  shape: {
    example: "Product",
    section: "shapes",
    namesIn: shapeNames,
    entryOf: shapeEntry,
    rename: renameShape,
    pageOf: (shape: string) => linkOptions({ to: "/shapes/$shape", params: { shape } }),
  },
  integration: {
    example: "shopify_nz",
    section: "integrations",
    namesIn: integrationKeys,
    entryOf: integrationEntry,
    rename: renameIntegration,
    pageOf: (integrationKey: string) =>
      linkOptions({ to: "/integrations/$integrationKey", params: { integrationKey } }),
  },
};

/** Adds a shape or an integration, or renames the one given, and then opens its page. */
export function NameDialog({ kind, oldName }: { kind: keyof typeof kinds; oldName?: string }) {
  const { example, section, namesIn, entryOf, rename, pageOf } = kinds[kind];
  const { current, changes } = useConfig();
  const navigate = useNavigate();
  const [taken] = useState(namesIn(current));
  const [typed, setTyped] = useState(oldName ?? "");
  const name = typed.trim();

  function edit(document: ConfigDocument) {
    if (oldName === undefined) {
      entryOf(document, name);
    } else if (oldName !== name) {
      rename(document, oldName, name);
      markRenamed(entryOf(document, name), publishedName(changes, [section, oldName]), name);
    }
  }

  return (
    <DraftDialog
      title={oldName ? `Rename ${oldName}` : `New ${kind}`}
      description={
        oldName && "All that is stored under it follows. Once this is published, messages must give the new name."
      }
      edit={edit}
      onSaved={() => navigate({ ...pageOf(name), replace: oldName !== undefined })}
    >
      <TextField
        label="Name"
        placeholder={example}
        autoFocus
        isRequired
        validate={notAmong(taken, oldName)}
        value={typed}
        onChange={setTyped}
      />
    </DraftDialog>
  );
}
