import { Plus } from "lucide-react";
import { AdminOnly, AdminPage } from "@/ui/AdminOnly";
import { ApiKeyTable } from "@/ui/ApiKeyTable";
import { DialogButton } from "@/ui/Dialog";
import { IssueKeyDialog } from "@/ui/IssueKeyDialog";
import { Page } from "@/ui/Page";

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
