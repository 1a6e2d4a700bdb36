import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { live } from "@/api/cache";
import { Badge } from "@/ui/Badge";
import { formatCount } from "@/ui/format";
import { Page, Tab } from "@/ui/Page";
import { reviewQuery } from "./queries";

function Count({ of }: { of: { totalCount: number } | undefined }) {
  return of !== undefined && of.totalCount > 0 && <Badge tone="warn">{formatCount(of.totalCount)}</Badge>;
}

/** The heading and tabs that the three queues share. */
export function ReviewFrame({ children }: { children: ReactNode }) {
  const { data } = useQuery({ ...reviewQuery, ...live });
  return (
    <Page
      title="Review"
      description="Records that may be one thing. None of them is merged until an admin says so."
      tabs={
        <>
          <Tab to="/review" activeOptions={{ exact: true, includeSearch: false }}>
            Suggestions
          </Tab>
          <Tab to="/review/$kind" params={{ kind: "ambiguous" }}>
            Ambiguous matches <Count of={data?.ambiguous} />
          </Tab>
          <Tab to="/review/$kind" params={{ kind: "conflicts" }}>
            Identity conflicts <Count of={data?.conflicts} />
          </Tab>
        </>
      }
    >
      <div className="space-y-4">{children}</div>
    </Page>
  );
}
