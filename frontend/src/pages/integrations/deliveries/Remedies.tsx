import { useMutation } from "@tanstack/react-query";
import { request } from "@/api/client";
import type { FeedState } from "@/api/generated/graphql";
import { AdminOnly } from "@/ui/AdminOnly";
import { Button } from "@/ui/Button";
import { DialogButton, FormDialog } from "@/ui/Dialog";
import { formatCount } from "@/ui/format";
import { toast, toastError } from "@/ui/toast";
import { useIntegration } from "../useIntegration";
import { releaseDeliveries, retryDeliveries } from "./queries";

const replaced = "It is replaced by the record as it is now, and handed out at once.";

/** What releasing does, for the states that it helps. */
const releases: Partial<Record<FeedState, string>> = {
  BLOCKED: "It goes out with references that lack this system's IDs. An update follows when they have them.",
  WITHHELD: "It goes out now. If it turns out to be a twin, this system has it twice.",
  DRIFTED: "The agreed values are sent up to three more times.",
  LOOPING: "Updates go to all systems again. Mend the connector that rewrites the value first, or it loops again.",
  FAILING: replaced,
  PARKED: replaced,
};

interface Props {
  state: FeedState;
  /** One feed. Without it they are for all in the state, of which there are `count`. */
  id?: string;
  count?: number;
}

/** Retry and Release, where they apply. */
export function Remedies({ state, id, count = 1 }: Props) {
  const selection = { integrationKey: useIntegration().key, ...(id ? { ids: [id] } : { state }) };
  const retry = useMutation({
    mutationFn: () => request(retryDeliveries, selection),
    onSuccess: ({ retryDeliveries: done }) => toast(`Trying ${formatCount(done)} again.`),
    onError: toastError,
  });
  const all = id ? "" : " all";
  const confirmation = (
    <FormDialog
      title={id ? "Release this delivery?" : `Release all ${formatCount(count)}?`}
      description={releases[state]}
      submitLabel="Release"
      onSubmit={() => request(releaseDeliveries, selection)}
    />
  );
  return (
    <AdminOnly>
      {(state === "FAILING" || state === "PARKED") && (
        <Button isSmall isPending={retry.isPending} onPress={() => retry.mutate()}>
          Retry{all}
        </Button>
      )}
      {releases[state] && (
        <DialogButton isSmall dialog={confirmation}>
          Release{all}
        </DialogButton>
      )}
    </AdminOnly>
  );
}
