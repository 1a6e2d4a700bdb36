import { useState } from "react";
import { request } from "@/api/client";
import { parseJson } from "@/api/json";
import { integrationKeys, useConfig } from "@/config/useConfig";
import { FormDialog } from "@/ui/Dialog";
import { JsonEditor } from "@/ui/JsonEditor";
import { TextField } from "@/ui/TextField";
import { useForm } from "@/ui/useForm";
import { ProposalDialog, type Proposal } from "./ProposalDialog";
import { proposeShapes } from "./queries";

/** First takes a sample, then shows the proposed shapes and adds them to the draft. */
export default function SampleDialog() {
  const { current } = useConfig();
  const { values, field } = useForm({ name: "", sender: "", sample: "" });
  const [proposal, setProposal] = useState<Proposal>();

  async function propose() {
    const asked = { name: values.name.trim(), sample: parseJson(values.sample) };
    const answer = await request(proposeShapes, asked);
    setProposal({ asked, ...answer.proposeShapes } as Proposal);
  }

  if (proposal)
    return <ProposalDialog proposal={proposal} sender={values.sender.trim()} onBack={() => setProposal(undefined)} />;
  return (
    <FormDialog
      title="Shapes from a sample"
      description="Paste an object, or a list of them, just as one of your systems sends it."
      isWide
      submitLabel="Propose shapes"
      onSubmit={propose}
      staysOpen
    >
      <div className="grid grid-cols-2 gap-3">
        <TextField label="What it is" placeholder="SalesOrder" autoFocus isRequired {...field("name")} />
        <TextField
          label="Who sends it"
          placeholder="An integration, new or old"
          suggestions={integrationKeys(current)}
          isRequired
          {...field("sender")}
        />
      </div>
      <JsonEditor
        label="Sample"
        placeholder={'{"id": 1001, "customer": {"email": "ada@example.com"}}'}
        {...field("sample")}
      />
    </FormDialog>
  );
}
