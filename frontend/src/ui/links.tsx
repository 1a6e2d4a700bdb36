import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";

export function RecordLink({ hiveId, children }: { hiveId: string; children?: ReactNode }) {
  return (
    <Link to="/records/$hiveId" params={{ hiveId }} className={children ? "link" : "link code"}>
      {children ?? hiveId}
    </Link>
  );
}

export function MessageLink({ id, children }: { id: string; children?: ReactNode }) {
  return (
    <Link to="/messages/$id" params={{ id }} className="link whitespace-nowrap">
      {children ?? `#${id}`}
    </Link>
  );
}

export function IntegrationLink({ integrationKey }: { integrationKey: string }) {
  return (
    <Link to="/integrations/$integrationKey" params={{ integrationKey }} className="font-medium hover:underline">
      {integrationKey}
    </Link>
  );
}
