import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { hubQuery, once } from "@/api/cache";
import { request } from "@/api/client";
import { graphql } from "@/api/generated";
import type { ErasePreviewQuery } from "@/api/generated/graphql";
import { AdminOnly } from "@/ui/AdminOnly";
import { Callout } from "@/ui/Callout";
import { FormDialog } from "@/ui/Dialog";
import { plural } from "@/ui/format";
import { Section } from "@/ui/Page";
import { RecordTable } from "@/ui/RecordTable";
import { DryRun, Loaded } from "@/ui/states";
import { TextField } from "@/ui/TextField";
import { References } from "./Links";
import type { HubRecord } from "./queries";

const erasePreview = graphql(`
  query ErasePreview($hiveId: ID!) {
    erasePreview(hiveId: $hiveId) {
      messageCount
      referrerCount
      referrers {
        hiveId
        shape
        isDeleted
        data
      }
    }
  }
`);

const eraseRecord = graphql(`
  mutation EraseRecord($hiveId: ID!) {
    eraseRecord(hiveId: $hiveId)
  }
`);

export function EraseDialog({ record }: { record: HubRecord }) {
  const { hiveId } = record;
  const preview = useQuery({ ...hubQuery(erasePreview, { hiveId }), ...once });
  const [typed, setTyped] = useState("");

  async function erase() {
    if (typed.trim().toUpperCase() !== "ERASE") throw new Error("An erasure cannot be undone. Type ERASE to confirm.");
    await request(eraseRecord, { hiveId });
  }

  return (
    <FormDialog
      title={`Erase ${hiveId}?`}
      description="Its values, IDs, parts and history are removed for good, and subscribers that hold it are told to delete it. Later messages under its IDs are refused."
      submitLabel="Erase"
      isDangerous
      isWide
      onSubmit={erase}
    >
      <DryRun query={preview}>
        {({ erasePreview: reach }) => (
          <>
            <p>It is taken out of {plural(reach.messageCount, "stored message")}.</p>
            <Referrers {...reach} />
          </>
        )}
      </DryRun>
      <References
        record={record}
        description="These records stay, and the erased one will no longer lead to them. First erase those that must go too."
      />
      <TextField label="Type ERASE to confirm" autoFocus value={typed} onChange={setTyped} />
    </FormDialog>
  );
}

function Referrers({ referrerCount, referrers }: ErasePreviewQuery["erasePreview"]) {
  if (referrerCount === 0) return null;
  return (
    <Section
      title={`Referred to by ${plural(referrerCount, "record")}`}
      description="These keep their own values, such as a delivery address. Erase those that must go too."
    >
      <RecordTable label="Records that refer to it" records={referrers} />
    </Section>
  );
}

/** Stands on the page of an erased record. */
export function Erased({ record }: { record: HubRecord }) {
  return (
    <>
      <Callout tone="neutral">This record was erased. Messages under its IDs are refused, and not kept.</Callout>
      <AdminOnly>
        <RemainingReferrers hiveId={record.hiveId} />
      </AdminOnly>
    </>
  );
}

function RemainingReferrers({ hiveId }: { hiveId: string }) {
  const query = useQuery(hubQuery(erasePreview, { hiveId }));
  return <Loaded query={query}>{({ erasePreview: reach }) => <Referrers {...reach} />}</Loaded>;
}
