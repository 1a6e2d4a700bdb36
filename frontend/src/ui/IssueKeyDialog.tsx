import { useState, type ReactNode } from "react";
import { request } from "@/api/client";
import { graphql } from "@/api/generated";
import type { Role } from "@/api/generated/graphql";
import { Radios } from "./choices";
import { FormDialog } from "./Dialog";
import { SecretDialog } from "./SecretDialog";
import { TextField } from "./TextField";

const createApiKey = graphql(`
  mutation CreateApiKey($role: Role!, $integrationKey: String, $name: String!) {
    createApiKey(role: $role, integrationKey: $integrationKey, name: $name) {
      token
    }
  }
`);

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
