import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { hubQuery, steady } from "@/api/cache";
import { graphql } from "@/api/generated";
import { recordLabel } from "@/config/recordLabel";
import { findShape, useConfig } from "@/config/useConfig";
import { Radios } from "@/ui/choices";
import { identityName } from "@/ui/format";
import { Loaded, Nothing } from "@/ui/states";
import { TextField } from "@/ui/TextField";
import type { HubRecord } from "./queries";

const candidatesDocument = graphql(`
  query Candidates($shape: String!, $search: String!, $first: Int!) {
    records(shape: $shape, search: $search, includeDeleted: true, first: $first) {
      nodes {
        ...Outcome
        isDeleted
      }
      pageInfo {
        hasNextPage
      }
    }
  }
`);

const mostCandidates = 6;

interface Props {
  record: HubRecord;
  /** The chosen record's hiveId. */
  value: string | undefined;
  onChange: (hiveId: string | undefined) => void;
}

/** Finds and chooses another record of the same shape. */
export function OtherRecord(props: Props) {
  const [typed, setTyped] = useState("");
  return (
    <>
      <TextField
        label="Find the other record"
        description="By words of its values, an external ID or its hiveId."
        autoFocus
        value={typed}
        onChange={(text) => {
          setTyped(text);
          props.onChange(undefined);
        }}
      />
      {typed.trim() !== "" && <Candidates {...props} search={typed.trim()} />}
    </>
  );
}

function Candidates({ record: { hiveId, shape }, search, value, onChange }: Props & { search: string }) {
  const labelled = findShape(useConfig().published, shape);
  const query = useQuery({ ...hubQuery(candidatesDocument, { shape, search, first: mostCandidates }), ...steady });
  return (
    <Loaded query={query}>
      {({ records: { nodes, pageInfo } }) => {
        const others = nodes.filter((other) => other.hiveId !== hiveId);
        if (others.length === 0) return <Nothing>No other {shape} fits.</Nothing>;
        const options = others.map(({ hiveId, data, identities, isDeleted }) => {
          const description = [hiveId, ...identities.map(identityName), ...(isDeleted ? ["Deleted"] : [])].join(" · ");
          return [hiveId, { label: recordLabel(labelled, data) ?? hiveId, description }] as const;
        });
        return (
          <>
            <Radios
              label="Record to absorb"
              options={Object.fromEntries(options)}
              value={value ?? null}
              onChange={onChange}
            />
            {pageInfo.hasNextPage && <p className="text-xs text-muted">More records fit. Type more to narrow them.</p>}
          </>
        );
      }}
    </Loaded>
  );
}
