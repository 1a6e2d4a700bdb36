import { Send } from "lucide-react";
import type { ReactNode } from "react";
import { AdminOnly } from "@/ui/AdminOnly";
import { LinkButton } from "@/ui/Button";
import { Page, Tab } from "@/ui/Page";

/** The heading and tabs that the log and the waiting groups share. */
export function MessagesFrame({ children }: { children: ReactNode }) {
  return (
    <Page
      title="Messages"
      actions={
        <AdminOnly>
          <LinkButton to="/messages/new" variant="primary" icon={Send}>
            Compose
          </LinkButton>
        </AdminOnly>
      }
      tabs={
        <>
          <Tab to="/messages" activeOptions={{ exact: true, includeSearch: false }}>
            Log
          </Tab>
          <Tab to="/messages/waiting">Waiting for</Tab>
        </>
      }
    >
      <div className="space-y-3">{children}</div>
    </Page>
  );
}
