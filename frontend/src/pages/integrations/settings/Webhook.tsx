import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { request } from "@/api/client";
import { integrationEntry, unlessDefault, unlessEmpty, type ConfigDocument } from "@/config/document";
import { DraftDialog } from "@/config/DraftDialog";
import { AdminOnly } from "@/ui/AdminOnly";
import { Button } from "@/ui/Button";
import { Callout, ErrorCallout } from "@/ui/Callout";
import { DialogButton, FormDialog } from "@/ui/Dialog";
import { EditButton } from "@/ui/EditButton";
import { Fact, Facts, Section } from "@/ui/Page";
import { SecretDialog } from "@/ui/SecretDialog";
import { TextField } from "@/ui/TextField";
import { Time } from "@/ui/Time";
import { useForm } from "@/ui/useForm";
import { deliveryStatusQuery, rotateWebhookSecret, testWebhook } from "../deliveries/queries";
import { useIntegration, usePublishedIntegration } from "../useIntegration";

export function Webhook() {
  const { key, webhook, echoWindow } = useIntegration();
  const published = usePublishedIntegration();
  const test = useMutation({
    mutationFn: async () => ({ webhook, ...(await request(testWebhook, { integrationKey: key })).testWebhook }),
  });
  const result = test.data?.webhook === webhook && test.data;
  const isTestable = Boolean(webhook) && published?.webhook === webhook;

  return (
    <Section
      title="Webhook"
      description="Skep posts its deliveries there. Without one, its connector claims them."
      actions={
        <>
          {isTestable && (
            <AdminOnly>
              <Button isSmall isPending={test.isPending} onPress={() => test.mutate()}>
                Test
              </Button>
            </AdminOnly>
          )}
          <EditButton what="the webhook" dialog={<WebhookDialog />} />
        </>
      }
    >
      <Facts>
        <Fact label="URL">
          {webhook ? <span className="code">{webhook}</span> : "None"}
          {webhook && !isTestable && <span className="ml-2 text-muted">Publish the draft to test it.</span>}
        </Fact>
        {webhook && published && <Secret />}
        <Fact label="Echo window">{echoWindow}</Fact>
      </Facts>
      <ErrorCallout error={test.error} />
      {result &&
        (result.failure ? (
          <Callout tone="bad" title="The test failed">
            {result.failure}
          </Callout>
        ) : (
          <Callout tone="good">The webhook answered the test with {result.status}.</Callout>
        ))}
    </Section>
  );
}

function Secret() {
  const { key } = useIntegration();
  const status = useQuery(deliveryStatusQuery(key)).data?.deliveryStatus;
  return (
    <Fact label="Signing secret">
      <div className="-my-1 flex min-h-7 items-center justify-between gap-4">
        {status?.secretRotatedAt ? (
          <span>
            Made <Time at={status.secretRotatedAt} />
          </span>
        ) : (
          <span className="text-muted">{status && "Make one, so that the receiver can check who is calling."}</span>
        )}
        <AdminOnly>
          <DialogButton isSmall dialog={<RotateDialog />}>
            New secret
          </DialogButton>
        </AdminOnly>
      </div>
    </Fact>
  );
}

function RotateDialog() {
  const { key } = useIntegration();
  const [secret, setSecret] = useState<string>();
  if (secret) return <SecretDialog what="secret" text={secret} description="Skep will not show it again." />;
  return (
    <FormDialog
      title={`Make a new secret for ${key}?`}
      description="For a day, deliveries are signed with the old one too. Give the receiver the new one within that time."
      submitLabel="Make it"
      staysOpen
      onSubmit={async () =>
        setSecret((await request(rotateWebhookSecret, { integrationKey: key })).rotateWebhookSecret)
      }
    />
  );
}

function WebhookDialog() {
  const { key, webhook, echoWindow } = useIntegration();
  const { values, field } = useForm({ webhook: webhook ?? "", echoWindow });

  function edit(document: ConfigDocument) {
    const entry = integrationEntry(document, key);
    entry.webhook = unlessEmpty(values.webhook.trim());
    entry.echoWindow = unlessDefault(values.echoWindow.trim(), "1m");
  }

  return (
    <DraftDialog title={`Webhook of ${key}`} edit={edit}>
      <TextField
        label="URL"
        placeholder="https://connector.example.com/skep"
        description="A private address is called only if the hub was started with --webhook-allow."
        autoFocus
        {...field("webhook")}
      />
      <TextField
        label="Echo window"
        description="How late an echo without a timestamp may come, such as 30s or 5m."
        isRequired
        {...field("echoWindow")}
      />
    </DraftDialog>
  );
}
