import { useQuery } from "@tanstack/react-query";
import { RotateCw, Trash2 } from "lucide-react";
import { request } from "@/api/client";
import type { MessageFilter } from "@/api/generated/graphql";
import { DialogButton, FormDialog } from "@/ui/Dialog";
import { formatCount, plural } from "@/ui/format";
import { toast } from "@/ui/toast";
import { discardMessages, replayMessages, unsettledCountQuery } from "./queries";

/** Replays or discards all the messages that fit a filter. */
export function SettleAll({ filter, isInRow }: { filter: MessageFilter; isInRow?: boolean }) {
  const look = isInRow ? ({ variant: "quiet", isSmall: true } as const) : {};
  return (
    <div className="flex justify-end gap-2">
      <DialogButton {...look} icon={RotateCw} dialog={<ReplayDialog filter={filter} />}>
        Replay all
      </DialogButton>
      {filter.status !== "DISCARDED" && (
        <DialogButton {...look} icon={Trash2} dialog={<DiscardDialog filter={filter} />}>
          Discard all
        </DialogButton>
      )}
    </div>
  );
}

/** "3 rejected messages". */
function useAffected(filter: MessageFilter): string {
  const count = useQuery(unsettledCountQuery(filter)).data;
  const noun = `${filter.status?.toLowerCase() ?? "waiting, rejected or failed"} message`;
  return count === undefined ? `the ${noun}s` : plural(count, noun);
}

function ReplayDialog({ filter }: { filter: MessageFilter }) {
  async function replay() {
    const { total, counts } = (await request(replayMessages, { filter })).replayMessages;
    toast(`Replayed ${plural(total, "message")}: ${formatCount(counts.accepted)} accepted.`);
  }
  return (
    <FormDialog
      title={`Replay ${useAffected(filter)}?`}
      description="They are judged again, oldest first. Each keeps its place in time, so none overwrites what came after it."
      submitLabel="Replay all"
      onSubmit={replay}
    />
  );
}

function DiscardDialog({ filter }: { filter: MessageFilter }) {
  async function discard() {
    const { total } = (await request(discardMessages, { filter })).discardMessages;
    toast(`Discarded ${plural(total, "message")}.`);
  }
  return (
    <FormDialog
      title={`Discard ${useAffected(filter)}?`}
      description="The hub gives up on them. They stay in the log, and can still be replayed."
      submitLabel="Discard all"
      isDangerous
      onSubmit={discard}
    />
  );
}
