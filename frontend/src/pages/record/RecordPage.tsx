import { useQuery } from "@tanstack/react-query";
import { linkOptions } from "@tanstack/react-router";
import { Eraser, Merge, ScrollText } from "lucide-react";
import { live } from "@/api/cache";
import { recordLabel } from "@/config/recordLabel";
import { findShape, useConfig } from "@/config/useConfig";
import { AdminOnly } from "@/ui/AdminOnly";
import { Badge } from "@/ui/Badge";
import { LinkButton } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { CopyButton } from "@/ui/Copy";
import { DialogButton } from "@/ui/Dialog";
import { RecordLink } from "@/ui/links";
import { Page } from "@/ui/Page";
import { Loaded, Missing } from "@/ui/states";
import { Erased, EraseDialog } from "./Erase";
import { History } from "./History";
import { Identities } from "./Identities";
import { Links } from "./Links";
import { MergeDialog } from "./Merge";
import { Merges } from "./Merges";
import { recordQuery, type HubRecord } from "./queries";
import { recordRoute } from "./route";
import { Subscribers } from "./Subscribers";
import { Values } from "./Values";
import { Views } from "./Views";

export default function RecordPage() {
  const { hiveId } = recordRoute.useParams();
  const { published } = useConfig();
  const query = useQuery({ ...recordQuery(hiveId), ...live });
  const found = query.data?.record;
  const shape = findShape(published, found?.shape);
  const list = found?.owner?.shape ?? found?.shape;

  return (
    <Page
      title={(found && recordLabel(shape, found.data)) ?? hiveId}
      parent={{ label: list ?? "Explorer", link: linkOptions({ to: "/explorer/{-$shape}", params: { shape: list } }) }}
      badges={
        <>
          {found?.isDeleted && <Badge tone="bad">{found.isErased ? "Erased" : "Deleted"}</Badge>}
          {found?.isPlaceholder && <Badge>Placeholder</Badge>}
        </>
      }
      description={found && <Summary record={found} />}
      // The key closes a dialog when somebody merges its record into another.
      actions={found && <Actions key={found.hiveId} record={found} />}
    >
      <Loaded query={query}>
        {({ record }) =>
          record ? (
            <>
              {record.hiveId !== hiveId.toUpperCase() && (
                <Callout tone="accent">{hiveId} was merged into this record.</Callout>
              )}
              {record.isErased && <Erased record={record} />}
              {!record.isErased && <Identities record={record} />}
              {!record.isErased && <Merges record={record} />}
              <Subscribers record={record} />
              {!record.isErased && <Values record={record} />}
              <Links record={record} />
              <Views record={record} />
              <History key={record.hiveId} record={record} />
            </>
          ) : (
            <Missing what="record">No record has the hiveId {hiveId}.</Missing>
          )
        }
      </Loaded>
    </Page>
  );
}

function Actions({ record }: { record: HubRecord }) {
  return (
    <AdminOnly>
      <LinkButton to="/audit" search={{ record: record.hiveId }} variant="quiet" icon={ScrollText}>
        Repairs
      </LinkButton>
      {!record.owner && !record.isErased && (
        <>
          <DialogButton icon={Merge} dialog={<MergeDialog record={record} />}>
            Merge
          </DialogButton>
          <DialogButton icon={Eraser} dialog={<EraseDialog record={record} />}>
            Erase
          </DialogButton>
        </>
      )}
    </AdminOnly>
  );
}

function Summary({ record: { hiveId, shape, version, owner } }: { record: HubRecord }) {
  return (
    <div className="flex flex-wrap items-center gap-x-1">
      <span className="code">{hiveId}</span>
      <CopyButton text={hiveId} what="hiveId" />
      <p>
        Version {version}
        {owner && (
          <>
            {` · ${shape}, a part of `}
            <RecordLink hiveId={owner.hiveId} />
          </>
        )}
      </p>
    </div>
  );
}
