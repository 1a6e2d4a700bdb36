import { useMutation } from "@tanstack/react-query";
import { Plug } from "lucide-react";
import { useState } from "react";
import { integrationEntry } from "@/config/document";
import { publishEdit } from "@/config/saving";
import { useConfig } from "@/config/useConfig";
import { Button, LinkButton } from "@/ui/Button";
import { ErrorCallout } from "@/ui/Callout";
import { Form } from "@/ui/Form";
import { Empty } from "@/ui/states";
import { TextField } from "@/ui/TextField";

/** What a hub with no published integration shows in place of the file picker. */
export function FirstSender() {
  return (
    <Empty icon={Plug} title="Where does your file come from?" action={<NextStep />}>
      Skep keeps track of which system said what, so a file needs a published integration as its sender.
    </Empty>
  );
}

/** Whoever has begun a draft goes on there, since the file may need its shapes. */
function NextStep() {
  const { draft } = useConfig();
  if (!draft) return <SenderForm />;
  return draft.integrations.length > 0 ? (
    <LinkButton to="/draft">Review the draft</LinkButton>
  ) : (
    <LinkButton to="/integrations">Add an integration</LinkButton>
  );
}

function SenderForm() {
  const [name, setName] = useState("spreadsheets");
  const publish = useMutation({ mutationFn: () => publishEdit((document) => integrationEntry(document, name.trim())) });
  return (
    <Form className="w-72 space-y-3 text-left" isPending={publish.isPending} onSubmit={() => publish.mutate()}>
      <TextField label="Name of the system" isRequired value={name} onChange={setName} />
      <ErrorCallout error={publish.error} />
      <Button type="submit" variant="primary" isPending={publish.isPending}>
        Publish the integration
      </Button>
    </Form>
  );
}
