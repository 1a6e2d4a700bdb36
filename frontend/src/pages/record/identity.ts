import type { Merge } from "./queries";

export interface Identity {
  integrationKey: string;
  externalId: string;
}

export function mergeThatBrought({ integrationKey, externalId }: Identity, merges: Merge[]): Merge | undefined {
  return merges.find(({ identities }) =>
    identities.some((brought) => brought.integrationKey === integrationKey && brought.externalId === externalId),
  );
}
