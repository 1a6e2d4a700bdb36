import { useQuery } from "@tanstack/react-query";
import { useId } from "react";
import { DialogButton } from "@/ui/Dialog";
import { PublishDialog } from "./dialogs";
import { isRefused, previewQuery } from "./queries";

/** It does not wait for the preview, which can be slow: the hub checks a publication again anyway. */
export function PublishButton({ revision }: { revision: number }) {
  const isDisabled = isRefused(useQuery(previewQuery(revision)).data?.previewDraft);
  const reasonId = useId();
  return (
    <>
      {isDisabled && (
        <p id={reasonId} className="order-first text-muted">
          The hub would refuse this draft. The preview says why.
        </p>
      )}
      <DialogButton
        variant="primary"
        isDisabled={isDisabled}
        aria-describedby={isDisabled ? reasonId : undefined}
        dialog={<PublishDialog />}
      >
        Publish
      </DialogButton>
    </>
  );
}
