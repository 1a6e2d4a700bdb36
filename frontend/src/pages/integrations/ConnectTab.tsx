import { Plus, Send } from "lucide-react";
import { useState } from "react";
import { sampleData } from "@/config/sample";
import { findIntegration, useConfig } from "@/config/useConfig";
import { AdminOnly } from "@/ui/AdminOnly";
import { ApiKeyTable } from "@/ui/ApiKeyTable";
import { LinkButton } from "@/ui/Button";
import { CodeBlock } from "@/ui/Copy";
import { DialogButton } from "@/ui/Dialog";
import { IssueKeyDialog } from "@/ui/IssueKeyDialog";
import { Section } from "@/ui/Page";
import { Select } from "@/ui/Select";
import { Empty, Nothing } from "@/ui/states";
import { curlCommand } from "./curl";
import { useIntegration } from "./useIntegration";

export default function ConnectTab() {
  const { key } = useIntegration();
  const { published } = useConfig();
  const sends = findIntegration(published, key)?.sends;
  const [chosen, setChosen] = useState<string>();

  if (!sends) {
    return (
      <Empty
        icon={Send}
        title={`${key} is not published yet`}
        action={<LinkButton to="/draft">Review the draft</LinkButton>}
      >
        Its rules and fields can be set now. Once it is published, it can get a key and send messages.
      </Empty>
    );
  }

  const shape = chosen ?? sends[0];
  function command(token?: string) {
    if (!shape) return <Nothing>There is no published shape that it may send.</Nothing>;
    const message = { meta: { integrationKey: key, shape }, data: sampleData(published, key, shape) };
    return <CodeBlock text={curlCommand(location.origin, message, token)} what="curl command" />;
  }

  return (
    <>
      <AdminOnly>
        <Section
          title="Keys"
          description="A key sends only as this integration, and reads only its own view."
          actions={
            <DialogButton isSmall icon={Plus} dialog={<IssueKeyDialog integrationKey={key} usage={command} />}>
              Issue a key
            </DialogButton>
          }
        >
          <ApiKeyTable integrationKey={key} />
        </Section>
      </AdminOnly>
      <Section
        title="Send a message"
        description="With one of its tokens in SKEP_TOKEN, this command stores an example record."
        actions={shape && <Select label="Shape" hidesLabel options={sends} value={shape} onChange={setChosen} />}
      >
        {command()}
      </Section>
    </>
  );
}
