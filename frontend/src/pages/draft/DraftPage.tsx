import { CircleCheck } from "lucide-react";
import { useConfig } from "@/config/useConfig";
import { AdminOnly } from "@/ui/AdminOnly";
import { Callout } from "@/ui/Callout";
import { DialogButton } from "@/ui/Dialog";
import { Section } from "@/ui/Page";
import { Empty } from "@/ui/states";
import { Time } from "@/ui/Time";
import { Diff } from "./Diff";
import { DiscardDialog } from "./dialogs";
import { DraftFrame } from "./DraftFrame";
import { Preview } from "./Preview";
import { PublishButton } from "./PublishButton";

export default function DraftPage() {
  const { draft, published } = useConfig();
  if (!draft) {
    return (
      <DraftFrame>
        <Empty icon={CircleCheck} title="No unpublished changes">
          Changes to shapes and integrations collect here, and take effect together when they are published.
        </Empty>
      </DraftFrame>
    );
  }

  const actions = (
    <AdminOnly>
      <DialogButton dialog={<DiscardDialog />}>Discard</DialogButton>
      <PublishButton revision={draft.revision} />
    </AdminOnly>
  );
  return (
    <DraftFrame actions={actions}>
      {draft.isOutdated && (
        <Callout tone="warn" title={`Version ${published.version} was published after this draft was begun`}>
          Whatever that version changed and the draft lacks is taken back by publishing, and is listed below.
        </Callout>
      )}
      <Section
        title="Changes"
        description={
          draft.savedAt && (
            <>
              Last saved by {draft.savedBy}, <Time at={draft.savedAt} />.
            </>
          )
        }
      >
        <Diff from={{ version: published.version }} to={{ document: draft.document }} />
      </Section>
      <AdminOnly>
        <Preview revision={draft.revision} />
      </AdminOnly>
    </DraftFrame>
  );
}
