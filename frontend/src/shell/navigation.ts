import type { LinkOptions } from "@tanstack/react-router";
import {
  Compass,
  GitMerge,
  History,
  Inbox,
  KeyRound,
  LayoutDashboard,
  Plug,
  ScrollText,
  Shapes,
  Upload,
  type LucideIcon,
} from "lucide-react";

export interface Destination {
  label: string;
  icon: LucideIcon;
  to: NonNullable<LinkOptions["to"]>;
  /** Pages under this path also belong to it. */
  alsoAt?: string;
  isAdminOnly?: boolean;
}

export const navigation: { heading?: string; destinations: Destination[] }[] = [
  {
    destinations: [
      { label: "Overview", icon: LayoutDashboard, to: "/" },
      { label: "Explorer", icon: Compass, to: "/explorer/{-$shape}", alsoAt: "/records" },
      { label: "Messages", icon: Inbox, to: "/messages" },
      { label: "Review", icon: GitMerge, to: "/review" },
      { label: "Import", icon: Upload, to: "/import", isAdminOnly: true },
    ],
  },
  {
    heading: "Configure",
    destinations: [
      { label: "Shapes", icon: Shapes, to: "/shapes" },
      { label: "Integrations", icon: Plug, to: "/integrations" },
      { label: "Draft and versions", icon: History, to: "/draft", alsoAt: "/versions" },
    ],
  },
  {
    heading: "Manage",
    destinations: [
      { label: "API keys", icon: KeyRound, to: "/keys", isAdminOnly: true },
      { label: "Audit log", icon: ScrollText, to: "/audit", isAdminOnly: true },
    ],
  },
];
