import { useQuery } from "@tanstack/react-query";
import { useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { request } from "@/api/client";
import { useConfig } from "@/config/useConfig";
import { Callout } from "@/ui/Callout";
import { Checkbox } from "@/ui/choices";
import { FormDialog } from "@/ui/Dialog";
import { plural } from "@/ui/format";
import { toast } from "@/ui/toast";
import { useForm } from "@/ui/useForm";
import { discardDraft, isRefused, previewQuery, publishDraft, restoreVersion } from "./queries";

/** The configuration as it was when the dialog opened. The hub refuses to act on it if anyone has saved since. */
function useReviewed() {
  const { current, draft } = useState(useConfig())[0];
  return { ...current, hasDraft: draft !== null };
}

export function PublishDialog() {
  const { version, revision } = useReviewed();
  const preview = useQuery({ ...previewQuery(revision), refetchOnMount: false }).data?.previewDraft;
  const { values, flag } = useForm({ redecide: false, allowDrop: false });

  async function publish() {
    const published = (await request(publishDraft, { revision, ...values })).publishDraft;
    toast(`Version ${published.version} is published.`);
  }

  return (
    <FormDialog
      title={`Publish version ${version}?`}
      description="The draft takes effect at once, and waiting messages are tried again."
      submitLabel="Publish"
      isDisabled={isRefused(preview)}
      onSubmit={publish}
    >
      {isRefused(preview) && (
        <Callout tone="bad" title="This draft cannot be published">
          {preview?.refusal}
        </Callout>
      )}
      {preview && preview.messages.length > 0 && (
        <Callout tone="warn">
          In the preview, {plural(preview.messages.length, "recent message")} would fare differently.
        </Callout>
      )}
      {preview?.valueCount !== 0 && (
        <Checkbox
          label="Judge stored values again"
          description={`Applies a changed authority or type to what is stored, not only to new messages. ${preview ? `This changes ${plural(preview.valueCount, "value")}.` : ""}`}
          {...flag("redecide")}
        />
      )}
      {preview?.needsAllowDrop && (
        <Checkbox label="Drop that data" description={preview.refusal} {...flag("allowDrop")} />
      )}
    </FormDialog>
  );
}

export function DiscardDialog() {
  const { revision } = useReviewed();
  return (
    <FormDialog
      title="Discard the draft?"
      description="Its changes will be lost, whoever made them. What is published stays as it is."
      submitLabel="Discard"
      isDangerous
      onSubmit={() => request(discardDraft, { revision })}
    />
  );
}

export function RestoreDialog({ version }: { version: number }) {
  const { revision, hasDraft } = useReviewed();
  const navigate = useNavigate();
  return (
    <FormDialog
      title={`Restore version ${version}?`}
      description={`It becomes the draft, for you to review and publish. ${hasDraft ? "The present draft is lost." : ""}`}
      submitLabel="Restore"
      isDangerous={hasDraft}
      onSubmit={() => request(restoreVersion, { version, revision })}
      onDone={() => navigate({ to: "/draft" })}
    />
  );
}
