import { Plus } from "lucide-react";
import { ApiKeyTable, IssueKeyDialog } from "@/ui/ApiKeys";
import { DialogButton } from "@/ui/Dialog";
import { Page } from "@/ui/Page";
import { AdminOnly, AdminPage } from "@/ui/states";

export default function KeysPage() {
  return (
    <Page
      title="API keys"
      description="People sign in with the token of an admin's or analyst's key. An integration's keys are issued on its own page."
      actions={
        <AdminOnly>
          <DialogButton variant="primary" icon={Plus} dialog={<IssueKeyDialog />}>
            Issue a key
          </DialogButton>
        </AdminOnly>
      }
    >
      <AdminPage>
        <ApiKeyTable />
      </AdminPage>
    </Page>
  );
}
