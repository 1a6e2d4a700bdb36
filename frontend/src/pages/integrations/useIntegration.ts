import { createContext, use } from "react";
import type { Integration } from "@/config/useConfig";

export const IntegrationContext = createContext<Integration | undefined>(undefined);

/** The integration whose tab is open, as the draft has it. */
export function useIntegration(): Integration {
  const integration = use(IntegrationContext);
  if (!integration) throw new Error("useIntegration is for the tabs of an integration's page.");
  return integration;
}
