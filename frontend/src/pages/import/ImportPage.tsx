import { Plug } from "lucide-react";
import { useState } from "react";
import { integrationKeys, useConfig } from "@/config/useConfig";
import { LinkButton } from "@/ui/Button";
import { Page } from "@/ui/Page";
import { AdminPage, Empty } from "@/ui/states";
import { FilePicker } from "./FilePicker";
import { FileSteps } from "./FileSteps";

export default function ImportPage() {
  return (
    <Page
      title="Import"
      description="Each row goes in as a message from one of your systems, under the same rules as any other."
    >
      <AdminPage>
        <Steps />
      </AdminPage>
    </Page>
  );
}

function Steps() {
  const senders = integrationKeys(useConfig().published);
  const [choice, setChoice] = useState<{ file: File; number: number }>();

  if (senders.length === 0) {
    return (
      <Empty
        icon={Plug}
        title="No integration is published yet"
        action={<LinkButton to="/integrations">Add an integration</LinkButton>}
      >
        Skep keeps track of which system said what, so a file needs a sender. It can be as plain as “spreadsheets”.
      </Empty>
    );
  }
  return (
    <>
      <FilePicker file={choice?.file} onChoose={(file) => setChoice({ file, number: (choice?.number ?? 0) + 1 })} />
      {choice && <FileSteps key={choice.number} file={choice.file} senders={senders} />}
    </>
  );
}
