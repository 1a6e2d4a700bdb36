import type { FeedState, Health, MessageStatus, Verdict } from "@/api/generated/graphql";
import { Badge } from "./Badge";
import { inWords } from "./format";
import type { Tone } from "./tone";

export const statusTones: Record<MessageStatus, Tone> = {
  ACCEPTED: "good",
  WAITING: "warn",
  REJECTED: "bad",
  FAILED: "bad",
  DISCARDED: "neutral",
};

export function StatusBadge({ status }: { status: MessageStatus }) {
  return <Badge tone={statusTones[status]}>{inWords(status)}</Badge>;
}

const healthTones: Record<Health, Tone> = { QUIET: "neutral", HEALTHY: "good", WAITING: "warn", FAILING: "bad" };

export function HealthBadge({ health }: { health: Health }) {
  return (
    <Badge tone={healthTones[health]}>
      <span className="size-1.5 rounded-full bg-current" />
      {health === "FAILING" ? "Needs attention" : inWords(health)}
    </Badge>
  );
}

export const verdicts: Record<Verdict, { tone: Tone; meaning: string }> = {
  WRITTEN: { tone: "good", meaning: "It won and became the value." },
  SAME: { tone: "neutral", meaning: "The record had this value already." },
  STALE: { tone: "warn", meaning: "Something newer has been said." },
  OUTRANKED: { tone: "warn", meaning: "A source of higher rank, or a pin, holds the field." },
  EMPTY: { tone: "neutral", meaning: "The field passes over empty values." },
  READ_ONLY: { tone: "warn", meaning: "The sender may not change this field." },
  ECHO: { tone: "neutral", meaning: "It repeats what the sender already had." },
};

export function VerdictBadge({ verdict }: { verdict: Verdict }) {
  return <Badge tone={verdicts[verdict].tone}>{inWords(verdict)}</Badge>;
}

export const feedStates: Record<FeedState, { label: string; tone: Tone; meaning: string }> = {
  CURRENT: { label: "In step", tone: "good", meaning: "It has what it should." },
  DUE: { label: "Due", tone: "accent", meaning: "It is ready to be handed out." },
  OUT: { label: "Out", tone: "accent", meaning: "It was handed out, and waits for its acknowledgement." },
  BLOCKED: { label: "Blocked", tone: "warn", meaning: "It refers to a record that this system has yet to give an ID." },
  WITHHELD: {
    label: "Withheld",
    tone: "warn",
    meaning: "It may be a twin of a record that its sender has yet to acknowledge.",
  },
  FAILING: { label: "Failing", tone: "bad", meaning: "It was declined or failed, and is tried again for a week." },
  PARKED: { label: "Parked", tone: "bad", meaning: "It is not tried again until you say so." },
  DRIFTED: { label: "Drifted", tone: "warn", meaning: "The system kept its own value through three corrections." },
  LOOPING: {
    label: "Looping",
    tone: "bad",
    meaning: "Systems keep bringing back its earlier values, so it gets no updates.",
  },
  UNIDENTIFIED: { label: "No ID", tone: "neutral", meaning: "The system acknowledged it without giving an ID." },
};

export function FeedStateBadge({ state }: { state: FeedState }) {
  return <Badge tone={feedStates[state].tone}>{feedStates[state].label}</Badge>;
}
