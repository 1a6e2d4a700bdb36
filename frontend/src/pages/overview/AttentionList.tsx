import { Link, linkOptions, type LinkOptions } from "@tanstack/react-router";
import { ChevronRight, CircleAlert, Clock, KeyRound, Pause, Pencil, Send, type LucideIcon } from "lucide-react";
import type { AttentionKind, MessageStatus, OverviewQuery } from "@/api/generated/graphql";
import { Callout } from "@/ui/Callout";
import { softTone, type Tone } from "@/ui/tone";

interface Remedy {
  icon: LucideIcon;
  tone: Tone;
  /** Where it is mended. */
  link: (integration: string) => LinkOptions;
}

const log = (status: MessageStatus) => (integration: string) =>
  linkOptions({ to: "/messages", search: { integration, status } });

const deliveries = (integrationKey: string) =>
  linkOptions({ to: "/integrations/$integrationKey/deliveries", params: { integrationKey } });

const remedies: Record<AttentionKind, Remedy> = {
  FAILED_MESSAGES: { icon: CircleAlert, tone: "bad", link: log("FAILED") },
  REJECTED_MESSAGES: { icon: CircleAlert, tone: "bad", link: log("REJECTED") },
  WAITING_MESSAGES: {
    icon: Clock,
    tone: "warn",
    link: (integration) => linkOptions({ to: "/messages/waiting", search: { integration } }),
  },
  STUCK_DELIVERIES: { icon: Send, tone: "warn", link: deliveries },
  PAUSED: { icon: Pause, tone: "neutral", link: deliveries },
  NO_KEY: {
    icon: KeyRound,
    tone: "neutral",
    link: (integrationKey) => linkOptions({ to: "/integrations/$integrationKey", params: { integrationKey } }),
  },
  UNPUBLISHED_DRAFT: { icon: Pencil, tone: "accent", link: () => linkOptions({ to: "/draft" }) },
};

export function AttentionList({ items }: { items: OverviewQuery["overview"]["attention"] }) {
  if (items.length === 0) return <Callout tone="good">Nothing needs your attention.</Callout>;
  return (
    <ul className="card divide-y overflow-hidden">
      {items.map(({ kind, summary, integrationKey }) => {
        const { icon: Icon, tone, link } = remedies[kind];
        return (
          <li key={summary}>
            <Link
              {...link(integrationKey ?? "")}
              className="flex items-center gap-3 px-4 py-2 -outline-offset-2 hover:bg-sunken"
            >
              <span className={`rounded-md p-1 ${softTone[tone]}`}>
                <Icon />
              </span>
              <span className="flex-1">{summary}</span>
              <ChevronRight className="text-muted" />
            </Link>
          </li>
        );
      })}
    </ul>
  );
}
