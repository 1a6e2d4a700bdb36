import { useNavigate } from "@tanstack/react-router";
import { DraftDialog } from "@/config/DraftDialog";
import { NameDialog } from "@/config/NameDialog";
import { renameIntegration } from "@/config/rename";
import { AdminOnly } from "@/ui/AdminOnly";
import { DialogButton } from "@/ui/Dialog";
import { Section } from "@/ui/Page";
import { useIntegration } from "../useIntegration";
import { Reading } from "./Reading";
import { Retries } from "./Retries";
import { Sending } from "./Sending";
import { Subscriptions } from "./Subscriptions";
import { Webhook } from "./Webhook";

export default function SettingsTab() {
  return (
    <>
      <Sending />
      <Reading />
      <Subscriptions />
      <Webhook />
      <Retries />
      <AdminOnly>
        <RenameOrRemove />
      </AdminOnly>
    </>
  );
}

function RenameOrRemove() {
  const { key } = useIntegration();
  const navigate = useNavigate();
  const removal = (
    <DraftDialog
      title={`Remove ${key}?`}
      description="It is removed in the draft. If it has IDs on records or messages that wait, publishing asks you first."
      submitLabel="Remove"
      isDangerous
      edit={(document) => renameIntegration(document, key, null)}
      onSaved={() => navigate({ to: "/integrations" })}
    />
  );
  return (
    <Section title="Rename or remove">
      <div className="flex gap-2">
        <DialogButton dialog={<NameDialog kind="integration" oldName={key} />}>Rename</DialogButton>
        <DialogButton dialog={removal}>Remove</DialogButton>
      </div>
    </Section>
  );
}
