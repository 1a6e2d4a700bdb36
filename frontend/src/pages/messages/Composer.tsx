import { useMutation } from "@tanstack/react-query";
import { FlaskConical, Send } from "lucide-react";
import { useState } from "react";
import { request } from "@/api/client";
import type { FateFragment } from "@/api/generated/graphql";
import { parseJson, stringifyJson, type Json } from "@/api/json";
import { sampleData } from "@/config/sample";
import { findIntegration, integrationKeys, useConfig } from "@/config/useConfig";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { ErrorCallout } from "@/ui/Callout";
import { JsonEditor } from "@/ui/JsonEditor";
import { MessageLink } from "@/ui/links";
import { Section } from "@/ui/Page";
import { useSetSearch } from "@/ui/search";
import { Select } from "@/ui/Select";
import { Empty } from "@/ui/states";
import { StatusBadge } from "@/ui/statuses";
import { TextField } from "@/ui/TextField";
import { Problems, Verdicts } from "./Fate";
import { ingest } from "./queries";
import { composerRoute } from "./route";

export function Composer({ original }: { original?: { integrationKey: string; shape: string; data: Json } }) {
  const { published } = useConfig();
  const search = composerRoute.useSearch();
  const setSearch = useSetSearch();
  const senders = integrationKeys(published);
  const integrationKey = search.integration ?? original?.integrationKey ?? senders[0] ?? "";
  const shapes = findIntegration(published, integrationKey)?.sends ?? [];
  const shape = shapes.find((name) => name === (search.shape ?? original?.shape)) ?? shapes[0] ?? "";

  // The sample follows the integration and the shape until somebody types.
  const [typed, setTyped] = useState<string>();
  const text = typed ?? stringifyJson(original?.data ?? sampleData(published, integrationKey, shape), 2);
  const [messageId, setMessageId] = useState("");
  const [updatedAt, setUpdatedAt] = useState("");

  const send = useMutation({
    async mutationFn({ dryRun }: { dryRun: boolean }) {
      const meta = { integrationKey, shape, messageId: messageId || undefined, updatedAt: updatedAt || undefined };
      return (await request(ingest, { meta, data: parseJson(text), dryRun })).ingest;
    },
  });
  const sending = (dryRun: boolean) => ({
    isPending: send.isPending && send.variables.dryRun === dryRun,
    onPress: () => send.mutate({ dryRun }),
  });
  const choose = (name: string) => (value: string) => setSearch({ [name]: value }, { replace: true });

  return (
    <div className="grid items-start gap-6 xl:grid-cols-2">
      <div className="min-w-0 space-y-4">
        <div className="grid grid-cols-2 gap-3">
          <Select label="Send as" options={senders} value={integrationKey} onChange={choose("integration")} />
          <Select label="Shape" options={shapes} value={shape} onChange={choose("shape")} />
          <TextField label="messageId" placeholder="Optional" value={messageId} onChange={setMessageId} />
          <TextField label="updatedAt" placeholder="Now" value={updatedAt} onChange={setUpdatedAt} />
        </div>
        <JsonEditor label="Data" value={text} onChange={setTyped} />
        <ErrorCallout error={send.error} />
        <div className="flex justify-end gap-2">
          <Button icon={FlaskConical} {...sending(true)}>
            Try dry
          </Button>
          <Button variant="primary" icon={Send} {...sending(false)}>
            Send
          </Button>
        </div>
      </div>
      <div aria-live="polite">
        {send.isSuccess ? (
          <Answer message={send.data} isDry={send.variables.dryRun} />
        ) : (
          <Empty icon={Send} title="The answer appears here">
            It shows which records the message finds, and whether each of its values counts.
          </Empty>
        )}
      </div>
    </div>
  );
}

function Answer({ message, isDry }: { message: FateFragment; isDry: boolean }) {
  return (
    <Section
      title="Answer"
      actions={
        <>
          {isDry ? (
            <Badge>Dry run: nothing was stored</Badge>
          ) : (
            <MessageLink id={message.id}>Open the message</MessageLink>
          )}
          {message.isDuplicate && <Badge>Sent before</Badge>}
          <StatusBadge status={message.status} />
        </>
      }
    >
      {message.status === "ACCEPTED" ? <Verdicts message={message} isDry={isDry} /> : <Problems message={message} />}
    </Section>
  );
}
