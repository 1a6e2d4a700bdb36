import type { ReactNode } from "react";
import { useConfig } from "@/config/useConfig";
import { Page, Tab } from "@/ui/Page";

/** The heading and tabs that the draft and the versions share. */
export function DraftFrame({ actions, children }: { actions?: ReactNode; children: ReactNode }) {
  const { version } = useConfig().published;
  return (
    <Page
      title="Draft and versions"
      description={version === 0 ? "Nothing is published yet." : `Version ${version} is in effect.`}
      actions={actions}
      tabs={
        <>
          <Tab to="/draft">Draft</Tab>
          <Tab to="/versions">Versions</Tab>
        </>
      }
    >
      {children}
    </Page>
  );
}
