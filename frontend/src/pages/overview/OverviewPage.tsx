import { useQuery } from "@tanstack/react-query";
import { steady } from "@/api/cache";
import { overviewQuery, ranges } from "@/api/overview";
import { Segments } from "@/ui/choices";
import { countColumn, healthColumns } from "@/ui/healthColumns";
import { IntegrationLink } from "@/ui/links";
import { Page, Section } from "@/ui/Page";
import { useSetSearch } from "@/ui/search";
import { Loaded } from "@/ui/states";
import { Table } from "@/ui/Table";
import { AttentionList } from "./AttentionList";
import { FirstSteps } from "./FirstSteps";
import { overviewRoute, rangeOf } from "./route";
import { Traffic } from "./Traffic";

export default function OverviewPage() {
  const range = rangeOf(overviewRoute.useSearch());
  const setSearch = useSetSearch();
  const query = useQuery({ ...overviewQuery(range), ...steady });

  if (query.data?.overview.hasMessages === false) return <FirstSteps />;
  return (
    <Page
      title="Overview"
      actions={<Segments label="Period" options={ranges} value={range} onChange={(to) => setSearch({ range: to })} />}
    >
      <Loaded query={query}>
        {({ overview }) => (
          <>
            <Traffic traffic={overview.traffic} isFitted={range === "auto"} />
            <Section title="Needs attention">
              <AttentionList items={overview.attention} />
            </Section>
            <Section title="Integrations">
              <Table
                label="Health of the integrations"
                rows={overview.integrations}
                rowKey={(row) => row.integrationKey}
                hasRowAction
                columns={[
                  { header: "Integration", cell: (row) => <IntegrationLink integrationKey={row.integrationKey} /> },
                  ...healthColumns.toSpliced(
                    2,
                    0,
                    countColumn("ACCEPTED", (row) => row.recent?.accepted),
                  ),
                ]}
              />
            </Section>
          </>
        )}
      </Loaded>
    </Page>
  );
}
