import { useQuery } from "@tanstack/react-query";
import { hubQuery } from "@/api/cache";
import { request } from "@/api/client";
import { graphql } from "@/api/generated";
import type { ApiKeysQuery } from "@/api/generated/graphql";
import { useViewer } from "@/api/session";
import { Badge } from "./Badge";
import { DialogButton, FormDialog } from "./Dialog";
import { inWords } from "./format";
import { IntegrationLink } from "./links";
import { Loaded, Nothing } from "./states";
import { Table, type Column } from "./Table";
import { Time } from "./Time";

const apiKeys = graphql(`
  query ApiKeys($integrationKey: String) {
    apiKeys(integrationKey: $integrationKey) {
      id
      name
      role
      integrationKey
      prefix
      createdAt
    }
  }
`);

const revokeApiKey = graphql(`
  mutation RevokeApiKey($id: ID!) {
    revokeApiKey(id: $id) {
      id
    }
  }
`);

type ApiKey = ApiKeysQuery["apiKeys"][number];

const columns: Column<ApiKey>[] = [
  { header: "Name", cell: (key) => <Name apiKey={key} /> },
  {
    header: "Acts as",
    cell: ({ role, integrationKey }) =>
      integrationKey ? <IntegrationLink integrationKey={integrationKey} /> : inWords(role),
  },
  { header: "Token", cell: ({ prefix }) => <span className="code text-muted">{prefix}…</span> },
  { header: "Issued", cell: ({ createdAt }) => <Time at={createdAt} /> },
  { header: "Actions", heading: null, isRightAligned: true, cell: (key) => <Revoke apiKey={key} /> },
];

/** The live keys of one integration, or of the whole hub. */
export function ApiKeyTable({ integrationKey }: { integrationKey?: string }) {
  return (
    <Loaded query={useQuery(hubQuery(apiKeys, { integrationKey }))}>
      {({ apiKeys: keys }) =>
        keys.length === 0 ? (
          <Nothing>There are no keys yet.</Nothing>
        ) : (
          <Table label="API keys" columns={columns} rows={keys} rowKey={(key) => key.id} />
        )
      }
    </Loaded>
  );
}

function Name({ apiKey: { id, name } }: { apiKey: ApiKey }) {
  const isOwn = useViewer()?.keyId === id;
  return (
    <span className="flex items-center gap-2 font-medium wrap-anywhere">
      {name} {isOwn && <Badge>You</Badge>}
    </span>
  );
}

function Revoke({ apiKey: { id, name } }: { apiKey: ApiKey }) {
  const confirmation = (
    <FormDialog
      title={`Revoke ${name}?`}
      description="Its token stops working at once, and whoever signed in with it is signed out. This cannot be undone."
      submitLabel="Revoke"
      isDangerous
      onSubmit={() => request(revokeApiKey, { id })}
    />
  );
  return (
    <DialogButton variant="quiet" isSmall aria-label={`Revoke ${name}`} dialog={confirmation}>
      Revoke
    </DialogButton>
  );
}
