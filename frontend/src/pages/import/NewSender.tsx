import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { integrationEntry } from "@/config/document";
import { publishEdit } from "@/config/saving";
import { integrationKeys, useConfig } from "@/config/useConfig";
import { Button } from "@/ui/Button";
import { ErrorCallout } from "@/ui/Callout";
import { Form } from "@/ui/Form";
import { notAmong, TextField } from "@/ui/TextField";

const proposedName = "spreadsheets";

/** Publishes an integration for a file to come from. */
export function NewSender({ onPublished }: { onPublished?: (key: string) => void }) {
  const { published, current } = useConfig();
  const [taken] = useState([...integrationKeys(published), ...integrationKeys(current)]);
  const [name, setName] = useState(taken.includes(proposedName) ? "" : proposedName);
  const publish = useMutation({
    mutationFn: (key: string) => publishEdit((document) => integrationEntry(document, key)),
    onSuccess: (_, key) => onPublished?.(key),
  });
  return (
    <Form
      className="w-72 space-y-3 text-left"
      isPending={publish.isPending}
      onSubmit={() => publish.mutate(name.trim())}
    >
      <TextField label="Name of the system" isRequired validate={notAmong(taken)} value={name} onChange={setName} />
      <ErrorCallout error={publish.error} />
      <Button type="submit" variant="primary" isPending={publish.isPending}>
        Publish the integration
      </Button>
    </Form>
  );
}
