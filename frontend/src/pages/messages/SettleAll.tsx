import { RotateCw, Trash2 } from "lucide-react";
import { request } from "@/api/client";
import type { MessageFilter } from "@/api/generated/graphql";
import { DialogButton, FormDialog } from "@/ui/Dialog";
import { formatCount, plural } from "@/ui/format";
import { toast } from "@/ui/toast";
import { discardMessages, replayMessages } from "./queries";

/** Replays or discards all the messages that fit a filter. */
export function SettleAll({ filter, isInRow }: { filter: MessageFilter; isInRow?: boolean }) {
  const which = `Every ${filter.status?.toLowerCase() ?? "waiting, rejected or failed"} message ${isInRow ? "in this group" : "that fits the filters, on any page,"}`;
  const look = isInRow ? ({ variant: "quiet", isSmall: true } as const) : {};

  async function replay() {
    const { total, counts } = (await request(replayMessages, { filter })).replayMessages;
    toast(`Replayed ${plural(total, "message")}: ${formatCount(counts.accepted)} accepted.`);
  }

  async function discard() {
    const { total } = (await request(discardMessages, { filter })).discardMessages;
    toast(`Discarded ${plural(total, "message")}.`);
  }

  return (
    <div className="flex justify-end gap-2">
      <DialogButton
        {...look}
        icon={RotateCw}
        dialog={
          <FormDialog
            title="Replay these messages?"
            description={`${which} is judged again, oldest first. Each keeps its place in time, so none overwrites what came after it.`}
            submitLabel="Replay all"
            onSubmit={replay}
          />
        }
      >
        Replay all
      </DialogButton>
      {filter.status !== "DISCARDED" && (
        <DialogButton
          {...look}
          icon={Trash2}
          dialog={
            <FormDialog
              title="Discard these messages?"
              description={`${which} is given up on. It stays in the log, and can still be replayed.`}
              submitLabel="Discard all"
              isDangerous
              onSubmit={discard}
            />
          }
        >
          Discard all
        </DialogButton>
      )}
    </div>
  );
}
