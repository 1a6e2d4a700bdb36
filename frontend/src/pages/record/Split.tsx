import { useQuery } from "@tanstack/react-query";
import { useNavigate } from "@tanstack/react-router";
import { Split } from "lucide-react";
import { hubQuery, once } from "@/api/cache";
import { request } from "@/api/client";
import { graphql } from "@/api/generated";
import { DialogButton, FormDialog } from "@/ui/Dialog";
import { plural } from "@/ui/format";
import { AdminOnly, DryRun } from "@/ui/states";
import { toast } from "@/ui/toast";
import { Outcome } from "./Outcome";
import type { HubRecord } from "./queries";

const splitPreview = graphql(`
  query SplitPreview($hiveId: ID!, $integrationKey: String!, $externalId: String!) {
    splitPreview(hiveId: $hiveId, integrationKey: $integrationKey, externalId: $externalId) {
      isReturn
      referrersMoved
      from {
        ...Outcome
      }
      to {
        ...Outcome
      }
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
  identity: { integrationKey: string; externalId: string };
}

export function SplitButton({ record, identity }: Props) {
  return (
    <AdminOnly>
      <DialogButton
        variant="quiet"
        isSmall
        icon={Split}
        aria-label={`Split off ${identity.integrationKey} ${identity.externalId}`}
        dialog={<SplitDialog record={record} identity={identity} />}
      >
        Split
      </DialogButton>
    </AdminOnly>
  );
}

function SplitDialog({ record: { hiveId }, identity }: Props) {
  const navigate = useNavigate();
  const preview = useQuery({ ...hubQuery(splitPreview, { hiveId, ...identity }), ...once });

  async function split() {
    const moved = (await request(splitRecord, { hiveId, ...identity })).splitRecord.hiveId;
    toast(`Split ${moved} from ${hiveId}.`);
    await navigate({ to: "/records/$hiveId", params: { hiveId: moved } });
  }

  return (
    <FormDialog
      title={`Split off ${identity.integrationKey}'s ${identity.externalId}?`}
      description="What was said under this ID moves to a record of its own. A key value that both then have finds neither."
      submitLabel="Split"
      isWide
      onSubmit={split}
    >
      <DryRun query={preview}>
        {({ splitPreview: { from, to, isReturn, referrersMoved } }) => (
          <>
            <Outcome
              records={[
                ["Stays here", from],
                [isReturn ? `Returns as ${to.hiveId}` : "Moves to a new record", to],
              ]}
            />
            {referrersMoved > 0 && <p>References in {plural(referrersMoved, "record")} move with it.</p>}
          </>
        )}
      </DryRun>
    </FormDialog>
  );
}
