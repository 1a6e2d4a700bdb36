import { Split } from "lucide-react";
import { request } from "@/api/client";
import type { SuggestionsQuery } from "@/api/generated/graphql";
import { AdminOnly } from "@/ui/AdminOnly";
import { ErrorCallout } from "@/ui/Callout";
import { Section } from "@/ui/Page";
import { Comparison } from "./Comparison";
import { KeyButton } from "./KeyButton";
import { dismissDocument } from "./queries";
import { Decisions, type Turn } from "./Queue";
import { useMerge } from "./useMerge";

type Suggestion = SuggestionsQuery["suggestions"]["nodes"][number];

/** An estimate is never shown as a certainty. */
function inPercent(probability: number): string {
  return probability > 0.99 ? "Over 99%" : `${Math.round(probability * 100)}%`;
}

export function SuggestionCase({ suggestion, turn }: { suggestion: Suggestion; turn: Turn }) {
  const { id, records, probability, evidence } = suggestion;
  const { outcome, error, mergeButton, swapButton } = useMerge(records, turn);

  async function dismiss() {
    await request(dismissDocument, { id });
    return "Kept apart. This pair will not be suggested again.";
  }

  return (
    <Section
      title={`${inPercent(probability)} likely to be one ${records[0]?.shape ?? "thing"}`}
      description="Each bit of evidence doubles the odds, and each one below zero halves them. A rare value counts for more."
    >
      <Decisions turn={turn}>
        {mergeButton}
        <AdminOnly>
          <KeyButton shortcut="A" icon={Split} isDisabled={turn.isDeciding} onPress={() => turn.decide(dismiss)}>
            Keep apart
          </KeyButton>
        </AdminOnly>
        {swapButton}
      </Decisions>
      <ErrorCallout error={error} />
      <Comparison records={records} evidence={evidence} outcome={outcome} />
    </Section>
  );
}
