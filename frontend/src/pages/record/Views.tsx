import { property } from "@/api/json";
import { JsonView } from "@/ui/JsonView";
import { IntegrationLink } from "@/ui/links";
import { Section } from "@/ui/Page";
import type { HubRecord } from "./queries";

export function Views({ record }: { record: HubRecord }) {
  if (record.views.length === 0) return null;
  return (
    <Section title="As each system sees it" description="Its own IDs, and only its fields, under its own names.">
      <div className="grid grid-cols-[repeat(auto-fit,minmax(19rem,1fr))] gap-3">
        {record.views.map(({ integrationKey, view }) => (
          <div key={integrationKey} className="grid min-w-0 grid-rows-[auto_1fr] gap-1.5">
            <h3>
              <IntegrationLink integrationKey={integrationKey} />
            </h3>
            <JsonView label={`View of ${integrationKey}`} value={property(view, "data") ?? null} linesAtFirst={20} />
          </div>
        ))}
      </div>
    </Section>
  );
}
