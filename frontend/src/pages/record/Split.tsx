import { useQuery } from "@tanstack/react-query";
import { useNavigate } from "@tanstack/react-router";
import { Split, Undo2 } from "lucide-react";
import { useState } from "react";
import { hubQuery, once } from "@/api/cache";
import { request } from "@/api/client";
import { graphql } from "@/api/generated";
import { AdminOnly } from "@/ui/AdminOnly";
import { Button } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { DialogButton, FormDialog } from "@/ui/Dialog";
import { identityName } from "@/ui/format";
import { DryRun } from "@/ui/states";
import { toast } from "@/ui/toast";
import { useFirst } from "@/ui/useFirst";
import { mergeThatBrought, type Identity } from "./identity";
import { Parting } from "./Outcome";
import type { HubRecord, Merge } from "./queries";
import { TakeBackDialog } from "./TakeBack";

const splitPreview = graphql(`
  query SplitPreview($hiveId: ID!, $integrationKey: String!, $externalId: String!) {
    splitPreview(hiveId: $hiveId, integrationKey: $integrationKey, externalId: $externalId) {
      ...Parting
    }
  }
`);

const splitRecord = graphql(`
  mutation SplitRecord($hiveId: ID!, $integrationKey: String!, $externalId: String!) {
    splitRecord(hiveId: $hiveId, integrationKey: $integrationKey, externalId: $externalId) {
      hiveId
    }
  }
`);

interface Props {
  record: HubRecord;
  identity: Identity;
  merges: Merge[];
}

export function SplitButton(props: Props) {
  return (
    <AdminOnly>
      <DialogButton
        variant="quiet"
        isSmall
        icon={Split}
        aria-label={`Split off ${identityName(props.identity)}`}
        dialog={<SplitDialog {...props} />}
      >
        Split
      </DialogButton>
    </AdminOnly>
  );
}

function SplitDialog({ record, identity, merges }: Props) {
  const { hiveId } = record;
  const navigate = useNavigate();
  const preview = useQuery({ ...hubQuery(splitPreview, { hiveId, ...identity }), ...once });
  const [takenBack, setTakenBack] = useState<Merge>();
  const { shown, showAll } = useFirst(4, merges, "merge");
  // The ID of a placeholder that an absorbed record had taken in brings back only that placeholder.
  const returning = preview.data?.splitPreview.to.hiveId ?? mergeThatBrought(identity, merges)?.hiveId;
  const takesMergeBack = merges.some((merge) => merge.hiveId === returning);

  async function split() {
    const moved = (await request(splitRecord, { hiveId, ...identity })).splitRecord.hiveId;
    toast(`Split ${moved} from ${hiveId}.`);
    await navigate({ to: "/records/$hiveId", params: { hiveId: moved } });
  }

  if (takenBack) return <TakeBackDialog record={record} merge={takenBack} />;
  return (
    <FormDialog
      title={`Split off ${identity.integrationKey}'s ${identity.externalId}?`}
      description={
        takesMergeBack
          ? "This ID came by a merge, so the split takes that merge back. The absorbed record returns with all that it brought."
          : "What was said under this ID moves to a record of its own. A key value that both then have finds neither."
      }
      submitLabel="Split"
      isWide
      onSubmit={split}
    >
      {merges.length > 0 && !takesMergeBack && (
        <Callout tone="warn" title="This split does not take a merge back">
          <p>It moves only this ID. If a merge was wrong, take it back instead.</p>
          <div className="mt-2 flex flex-wrap gap-2">
            {shown.map((merge) => (
              <Button key={merge.hiveId} isSmall icon={Undo2} onPress={() => setTakenBack(merge)}>
                Take back the merge of {merge.hiveId}
              </Button>
            ))}
            {showAll}
          </div>
        </Callout>
      )}
      <DryRun query={preview}>{({ splitPreview }) => <Parting parting={splitPreview} />}</DryRun>
    </FormDialog>
  );
}
