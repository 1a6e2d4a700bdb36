import { useState } from "react";
import { integrationKeys, useConfig } from "@/config/useConfig";
import { Page } from "@/ui/Page";
import { AdminPage } from "@/ui/states";
import { FilePicker } from "./FilePicker";
import { FileSteps } from "./FileSteps";
import { FirstSender } from "./FirstSender";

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

  if (senders.length === 0) return <FirstSender />;
  return (
    <>
      <FilePicker file={choice?.file} onChoose={(file) => setChoice({ file, number: (choice?.number ?? 0) + 1 })} />
      {choice && <FileSteps key={choice.number} file={choice.file} senders={senders} />}
    </>
  );
}
