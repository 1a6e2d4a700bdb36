import { useState } from "react";
import { integrationKeys, useConfig } from "@/config/useConfig";
import { AdminPage } from "@/ui/AdminOnly";
import { Page } from "@/ui/Page";
import { FilePicker } from "./FilePicker";
import { FileSteps } from "./FileSteps";
import { FirstSender } from "./FirstSender";
import { LockedWhileRunning } from "./LockedWhileRunning";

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
  const [file, setFile] = useState<File>();

  if (senders.length === 0) return <FirstSender />;
  return (
    <>
      <LockedWhileRunning>
        <FilePicker file={file} onChoose={setFile} />
      </LockedWhileRunning>
      {/* A file that is mended and chosen again keeps what was chosen for it. */}
      {file && <FileSteps key={file.name} file={file} senders={senders} />}
    </>
  );
}
