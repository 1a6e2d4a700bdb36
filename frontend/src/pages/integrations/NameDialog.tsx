import { useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { integrationEntry, type ConfigDocument } from "@/config/document";
import { DraftDialog } from "@/config/DraftDialog";
import { markRenamed, renameIntegration } from "@/config/rename";
import { integrationKeys, useConfig } from "@/config/useConfig";
import { notAmong, TextField } from "@/ui/TextField";

/** Adds an integration, or renames the one given. */
export function NameDialog({ oldKey }: { oldKey?: string }) {
  const { current, published } = useConfig();
  const navigate = useNavigate();
  const [taken] = useState(integrationKeys(current));
  const [typed, setTyped] = useState(oldKey ?? "");
  const integrationKey = typed.trim();

  function edit(document: ConfigDocument) {
    if (oldKey) renameIntegration(document, oldKey, integrationKey);
    const entry = integrationEntry(document, integrationKey);
    if (oldKey) markRenamed(entry, oldKey, integrationKey, integrationKeys(published));
  }

  return (
    <DraftDialog
      title={oldKey ? `Rename ${oldKey}` : "New integration"}
      description={
        oldKey && "Its IDs, keys and messages follow. Once this is published, it must send under the new name."
      }
      edit={edit}
      onSaved={() => navigate({ to: "/integrations/$integrationKey", params: { integrationKey } })}
    >
      <TextField
        label="Name"
        description="Its messages give this as their integrationKey."
        placeholder="shopify_nz"
        autoFocus
        isRequired
        validate={notAmong(taken, oldKey)}
        value={typed}
        onChange={setTyped}
      />
    </DraftDialog>
  );
}
