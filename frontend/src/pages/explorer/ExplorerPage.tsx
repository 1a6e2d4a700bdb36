import { Shapes } from "lucide-react";
import { findShape, rootShapes, useConfig } from "@/config/useConfig";
import { LinkButton } from "@/ui/Button";
import { Page, Tab } from "@/ui/Page";
import { Empty, Missing } from "@/ui/states";
import { Groups } from "./Groups";
import { pathsOf } from "./paths";
import { RecordFilters } from "./RecordFilters";
import { RecordList } from "./RecordList";
import { explorerRoute } from "./route";
import { TakeAway } from "./TakeAway";
import { zoneOf } from "./zone";

export default function ExplorerPage() {
  const { published } = useConfig();
  const address = explorerRoute.useSearch();
  const roots = rootShapes(published);
  const shape = findShape(published, explorerRoute.useParams().shape ?? roots[0]);
  const search = { ...address, zone: shape && zoneOf(pathsOf(published, shape), address) };

  if (roots.length === 0) {
    return (
      <Page title="Explorer">
        <Empty
          icon={Shapes}
          title="No shape is published yet"
          action={<LinkButton to="/shapes">Go to shapes</LinkButton>}
        >
          Records appear here once a shape is published and a message has come.
        </Empty>
      </Page>
    );
  }

  const parts = published.shapes.filter(({ isPart }) => isPart).map(({ name }) => name);
  const tabs = [...roots, ...parts].map((name) => (
    <Tab
      key={name}
      to="/explorer/{-$shape}"
      params={{ shape: name }}
      search={{ integration: parts.includes(name) ? undefined : address.integration, zone: address.zone }}
      aria-current={name === shape?.name ? "page" : undefined}
    >
      {name}
    </Tab>
  ));
  return (
    <Page title="Explorer" tabs={tabs} actions={shape && <TakeAway shape={shape} search={search} />}>
      {shape ? (
        <div key={shape.name} className="space-y-3">
          <RecordFilters shape={shape} search={search} />
          {search.view === "groups" ? (
            <Groups shape={shape} search={search} />
          ) : (
            <RecordList shape={shape} search={search} />
          )}
        </div>
      ) : (
        <Missing what="shape" />
      )}
    </Page>
  );
}
