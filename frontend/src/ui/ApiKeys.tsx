import { useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { hubQuery } from "@/api/cache";
import { request } from "@/api/client";
import { graphql } from "@/api/generated";
import type { ApiKeysQuery, Role } from "@/api/generated/graphql";
import { useViewer } from "@/api/session";
import { Badge } from "./Badge";
import { Radios } from "./choices";
import { DialogButton, FormDialog } from "./Dialog";
import { inWords } from "./format";
import { IntegrationLink } from "./links";
import { SecretDialog } from "./SecretDialog";
import { Loaded, Nothing } from "./states";
import { Table, type Column } from "./Table";
import { TextField } from "./TextField";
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

const createApiKey = graphql(`
  mutation CreateApiKey($role: Role!, $integrationKey: String, $name: String!) {
    createApiKey(role: $role, integrationKey: $integrationKey, name: $name) {
      token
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

const roles = {
  ANALYST: { label: "Analyst", description: "Reads records, the configuration and the log without payloads." },
  ADMIN: { label: "Admin", description: "May do anything, and send as any integration." },
};

interface IssueProps {
  /** Without it, the key is for a person. */
  integrationKey?: string;
  /** How to use the new token. */
  usage?: (token: string) => ReactNode;
}

export function IssueKeyDialog({ integrationKey, usage }: IssueProps) {
  const [name, setName] = useState("");
  const [personRole, setPersonRole] = useState<keyof typeof roles>("ANALYST");
  const [token, setToken] = useState<string>();

  async function issue() {
    const role: Role = integrationKey ? "INTEGRATION" : personRole;
    setToken((await request(createApiKey, { role, integrationKey, name })).createApiKey.token);
  }

  if (token) {
    return (
      <SecretDialog what="token" text={token} description="Skep keeps only a hash, so it cannot show it again.">
        {usage?.(token)}
      </SecretDialog>
    );
  }
  return (
    <FormDialog title="Issue a key" submitLabel="Issue" onSubmit={issue} staysOpen>
      <TextField
        label="Name"
        description="Who or what will hold it."
        autoFocus
        isRequired
        value={name}
        onChange={setName}
      />
      {!integrationKey && <Radios label="Role" options={roles} value={personRole} onChange={setPersonRole} />}
    </FormDialog>
  );
}
