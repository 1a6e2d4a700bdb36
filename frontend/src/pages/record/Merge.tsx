import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { hubQuery, once } from "@/api/cache";
import { request } from "@/api/client";
import { graphql } from "@/api/generated";
import { FormDialog } from "@/ui/Dialog";
import { DryRun } from "@/ui/states";
import { OtherRecord } from "./OtherRecord";
import { Outcome } from "./Outcome";
import type { HubRecord } from "./queries";

const mergeInto = graphql(`
  mutation MergeInto($keep: ID!, $absorb: ID!, $dryRun: Boolean!) {
    mergeRecords(keep: $keep, absorb: $absorb, dryRun: $dryRun) {
      ...Outcome
    }
  }
`);

const otherRecord = graphql(`
  query RecordToAbsorb($hiveId: ID!) {
    record(hiveId: $hiveId) {
      ...Outcome
    }
  }
`);

export function MergeDialog({ record }: { record: HubRecord }) {
  const [absorb, setAbsorb] = useState<string>();

  async function merge() {
    if (!absorb) throw new Error("Choose the record to merge into this one.");
    await request(mergeInto, { keep: record.hiveId, absorb, dryRun: false });
  }

  return (
    <FormDialog
      title="Merge another record into this one"
      description="Its identities, claims and references come here. A key value that loses finds neither any more. You can take the merge back on this page."
      submitLabel="Merge"
      isWide
      onSubmit={merge}
    >
      <OtherRecord record={record} value={absorb} onChange={setAbsorb} />
      {absorb && <Merged record={record} absorb={absorb} />}
    </FormDialog>
  );
}

function Merged({ record, absorb }: { record: HubRecord; absorb: string }) {
  const preview = useQuery({ ...hubQuery(mergeInto, { keep: record.hiveId, absorb, dryRun: true }), ...once });
  const other = useQuery({ ...hubQuery(otherRecord, { hiveId: absorb }), ...once });
  return (
    <DryRun query={preview}>
      {({ mergeRecords: merged }) => (
        <DryRun query={other}>
          {({ record: absorbed }) =>
            absorbed && (
              <Outcome
                records={[
                  ["This record", record],
                  ["The other", absorbed],
                  ["After the merge", merged],
                ]}
              />
            )
          }
        </DryRun>
      )}
    </DryRun>
  );
}
