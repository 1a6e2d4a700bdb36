import { useQuery } from "@tanstack/react-query";
import { ArrowLeftRight, GitMerge } from "lucide-react";
import { useState } from "react";
import { hubQuery, once } from "@/api/cache";
import { request } from "@/api/client";
import type { ComparedFragment } from "@/api/generated/graphql";
import { useIsAdmin } from "@/api/session";
import { KeyButton } from "./KeyButton";
import { mergeDocument } from "./queries";
import type { Turn } from "./Queue";

/**
 * The merge of a pair: its result in advance, and its buttons. `then` runs after the merge, and returns a
 * further sentence. With fewer than two records there is nothing to merge.
 */
export function useMerge(records: ComparedFragment[], turn: Turn, then?: () => Promise<string>) {
  const [isSwapped, setIsSwapped] = useState(false);
  const hiveIds = records.map((record) => record.hiveId);
  const [keep = "", absorb = ""] = isSwapped ? hiveIds.reverse() : hiveIds;
  const isOffered = useIsAdmin() && records.length === 2;
  const preview = useQuery({ ...hubQuery(mergeDocument, { keep, absorb, dryRun: true }), ...once, enabled: isOffered });

  async function merge() {
    await request(mergeDocument, { keep, absorb, dryRun: false });
    return `Merged ${absorb} into ${keep}. ${(await then?.()) ?? ""}`;
  }

  return {
    outcome: isOffered ? { keep, record: preview.data?.mergeRecords } : undefined,
    error: preview.error,
    mergeButton: isOffered && (
      <KeyButton
        shortcut="M"
        variant="primary"
        icon={GitMerge}
        isDisabled={turn.isDeciding || !preview.isSuccess}
        onPress={() => turn.decide(merge)}
      >
        Merge
      </KeyButton>
    ),
    swapButton: isOffered && (
      <KeyButton shortcut="O" variant="quiet" icon={ArrowLeftRight} onPress={() => setIsSwapped(!isSwapped)}>
        Keep the other hiveId
      </KeyButton>
    ),
  };
}
