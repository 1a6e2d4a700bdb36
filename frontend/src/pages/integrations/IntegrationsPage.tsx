import { useQuery } from "@tanstack/react-query";
import { Plug, Plus } from "lucide-react";
import { overviewQuery } from "@/api/overview";
import { DraftMark } from "@/config/DraftMark";
import { NameDialog } from "@/config/NameDialog";
import { integrationKeys, useConfig } from "@/config/useConfig";
import { AdminOnly } from "@/ui/AdminOnly";
import { DialogButton } from "@/ui/Dialog";
import { healthColumns } from "@/ui/healthColumns";
import { IntegrationLink } from "@/ui/links";
import { Page } from "@/ui/Page";
import { Empty, Loaded } from "@/ui/states";
import { Table } from "@/ui/Table";

export default function IntegrationsPage() {
  const keys = integrationKeys(useConfig().current);
  const query = useQuery(overviewQuery("auto"));
  const add = (
    <AdminOnly>
      <DialogButton variant="primary" icon={Plus} dialog={<NameDialog kind="integration" />}>
        New integration
      </DialogButton>
    </AdminOnly>
  );

  if (keys.length === 0) {
    return (
      <Page title="Integrations">
        <Empty icon={Plug} title="No integrations yet" action={add}>
          An integration is one connected system, such as a shop, an ERP or a CRM.
        </Empty>
      </Page>
    );
  }
  return (
    <Page title="Integrations" description="The systems that send to this hub and receive from it." actions={add}>
      <Loaded query={query}>
        {({ overview }) => (
          <Table
            label="Integrations"
            rows={keys.map((integrationKey) => ({
              integrationKey,
              ...overview.integrations.find((health) => health.integrationKey === integrationKey),
            }))}
            rowKey={(row) => row.integrationKey}
            hasRowAction
            columns={[
              {
                header: "Integration",
                cell: ({ integrationKey }) => (
                  <span className="flex items-center gap-2">
                    <IntegrationLink integrationKey={integrationKey} />
                    <DraftMark at={["integrations", integrationKey]} />
                  </span>
                ),
              },
              ...healthColumns,
            ]}
          />
        )}
      </Loaded>
    </Page>
  );
}
