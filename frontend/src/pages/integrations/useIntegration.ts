import { createContext, use } from "react";
import { findIntegration, useConfig, type Integration } from "@/config/useConfig";

export const IntegrationContext = createContext<Integration | undefined>(undefined);

/** The integration whose tab is open, as the draft has it. */
export function useIntegration(): Integration {
  const integration = use(IntegrationContext);
  if (!integration) throw new Error("useIntegration is for the tabs of an integration's page.");
  return integration;
}

/** The same integration as it is published, if it is. */
export function usePublishedIntegration(): Integration | undefined {
  return findIntegration(useConfig().published, useIntegration().key);
}
