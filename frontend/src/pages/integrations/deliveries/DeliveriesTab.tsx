import { useQuery } from "@tanstack/react-query";
import { CircleCheck, Send } from "lucide-react";
import { hubQuery, live, steady } from "@/api/cache";
import type { FeedState } from "@/api/generated/graphql";
import { LinkButton } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { Segments } from "@/ui/choices";
import { formatCount } from "@/ui/format";
import { Section } from "@/ui/Page";
import { Pager } from "@/ui/Pager";
import { pageArguments } from "@/ui/paging";
import { keyOf, useSetSearch } from "@/ui/search";
import { Empty, Loaded } from "@/ui/states";
import { feedStates } from "@/ui/statuses";
import { deliveriesRoute } from "../route";
import { useIntegration, usePublishedIntegration } from "../useIntegration";
import { FeedTable } from "./FeedTable";
import { Pauses } from "./Pauses";
import { deliveryStatusQuery, feeds, type DeliveryStatus } from "./queries";
import { Remedies } from "./Remedies";

export default function DeliveriesTab() {
  const { key } = useIntegration();
  const isPublished = usePublishedIntegration() !== undefined;
  const query = useQuery({ ...deliveryStatusQuery(key), ...live, enabled: isPublished });

  if (!isPublished) {
    return (
      <Empty icon={Send} title="Not published yet" action={<LinkButton to="/draft">Go to the draft</LinkButton>}>
        Deliveries show here once the draft with {key} is published.
      </Empty>
    );
  }
  return (
    <Loaded query={query}>
      {({ deliveryStatus }) => (
        <>
          <Pauses status={deliveryStatus} />
          <Queue status={deliveryStatus} />
        </>
      )}
    </Loaded>
  );
}

/** How many are in a state. Without one, how many are not in step. */
function countOf({ counts }: DeliveryStatus, state?: FeedState): number {
  const fitting = counts.filter((each) => (state ? each.state === state : each.state !== "UNIDENTIFIED"));
  return fitting.reduce((sum, { count }) => sum + count, 0);
}

function Queue({ status }: { status: DeliveryStatus }) {
  const { key } = useIntegration();
  const search = deliveriesRoute.useSearch();
  const setSearch = useSetSearch();
  const state = keyOf(feedStates, search.state);
  const variables = { integrationKey: key, state, ...pageArguments(search.page) };
  const query = useQuery({ ...hubQuery(feeds, variables), ...live, ...steady });

  const shownStates = (Object.keys(feedStates) as FeedState[]).filter(
    (each) => each === state || countOf(status, each),
  );
  const segment = (label: string, of?: FeedState) => ({ label: `${label} ${formatCount(countOf(status, of))}` });
  const segments = {
    open: segment("All open"),
    ...Object.fromEntries(shownStates.map((each) => [each, segment(feedStates[each].label, each)])),
  } as Record<string, { label: string }>;
  const count = countOf(status, state);

  return (
    <Section title="Deliveries" actions={state && count > 0 && <Remedies state={state} count={count} />}>
      {status.isCatchingUp && (
        <Callout tone="accent">Skep is still going through its records, so more may become due.</Callout>
      )}
      {shownStates.length > 0 && (
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2 overflow-x-auto">
          <Segments
            label="State"
            options={segments}
            value={state ?? "open"}
            onChange={(chosen) => setSearch({ state: keyOf(feedStates, chosen) })}
          />
          {state && <p className="text-muted">{feedStates[state].meaning}</p>}
        </div>
      )}
      <Loaded query={query}>
        {({ feeds: page }) =>
          page.nodes.length === 0 && !search.page ? (
            <NothingOpen isFiltered={state !== undefined} />
          ) : (
            <>
              <FeedTable feeds={page.nodes} />
              <Pager noun="item" page={search.page} connection={{ ...page, totalCount: count }} />
            </>
          )
        }
      </Loaded>
    </Section>
  );
}

function NothingOpen({ isFiltered }: { isFiltered: boolean }) {
  const { key } = useIntegration();
  const shapes = usePublishedIntegration()?.shapes ?? [];
  if (isFiltered || shapes.some(({ subscribe }) => subscribe)) {
    return <Empty icon={CircleCheck} title={isFiltered ? "None in this state" : `${key} has all that it is due`} />;
  }
  const settings = (
    <LinkButton to="/integrations/$integrationKey/settings" params={{ integrationKey: key }}>
      Go to its settings
    </LinkButton>
  );
  return (
    <Empty icon={Send} title="It subscribes to nothing" action={settings}>
      With a subscription, it is handed the records that other systems create and change.
    </Empty>
  );
}
