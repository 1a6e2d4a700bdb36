import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { hubQuery, once } from "@/api/cache";
import { request } from "@/api/client";
import { graphql } from "@/api/generated";
import { FormDialog } from "@/ui/Dialog";
import { DryRun } from "@/ui/states";
import { TextField } from "@/ui/TextField";
import { Outcome } from "./Outcome";
import type { HubRecord } from "./queries";

const mergeInto = graphql(`
  mutation MergeInto($keep: ID!, $absorb: ID!, $dryRun: Boolean!) {
    mergeRecords(keep: $keep, absorb: $absorb, dryRun: $dryRun) {
      ...Outcome
    }
  }
`);

const hiveIdLength = 12;

export function MergeDialog({ record }: { record: HubRecord }) {
  const [typed, setTyped] = useState("");
  const pair = { keep: record.hiveId, absorb: typed.trim() };
  return (
    <FormDialog
      title="Merge another record into this one"
      description="Its identities, claims and references come here. A split can bring it back."
      submitLabel="Merge"
      isWide
      onSubmit={() => request(mergeInto, { ...pair, dryRun: false })}
    >
      <TextField label="The other record's hiveId" autoFocus isRequired value={typed} onChange={setTyped} />
      {pair.absorb.length >= hiveIdLength && <Merged record={record} absorb={pair.absorb} />}
    </FormDialog>
  );
}

function Merged({ record, absorb }: { record: HubRecord; absorb: string }) {
  const preview = useQuery({ ...hubQuery(mergeInto, { keep: record.hiveId, absorb, dryRun: true }), ...once });
  return (
    <DryRun query={preview}>
      {({ mergeRecords: merged }) => (
        <Outcome
          records={[
            ["Now", record],
            ["After the merge", merged],
          ]}
        />
      )}
    </DryRun>
  );
}
