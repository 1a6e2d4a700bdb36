import { integrationEntry, type ConfigDocument } from "@/config/document";
import { DraftDialog } from "@/config/DraftDialog";
import { EditButton } from "@/ui/EditButton";
import { formatCount } from "@/ui/format";
import { Fact, Facts, Section } from "@/ui/Page";
import { TextField } from "@/ui/TextField";
import { useForm } from "@/ui/useForm";
import { useIntegration } from "../useIntegration";

export function Retries() {
  const { limit, first, longest } = useIntegration().retry;
  return (
    <Section
      title="Retries"
      description="For its waiting messages and failing deliveries. Each wait is twice the one before."
      actions={<EditButton what="retries" dialog={<RetriesDialog />} />}
    >
      <Facts>
        <Fact label="First wait">{first}</Fact>
        <Fact label="Longest wait">{longest}</Fact>
        <Fact label="Retries before a message fails">{formatCount(limit)}</Fact>
      </Facts>
    </Section>
  );
}

function RetriesDialog() {
  const { key, retry } = useIntegration();
  const { values, field } = useForm({ ...retry, limit: String(retry.limit) });

  function edit(document: ConfigDocument) {
    const { limit, first, longest } = values;
    integrationEntry(document, key).retry = { limit: Number(limit), first: first.trim(), longest: longest.trim() };
  }

  return (
    <DraftDialog title={`Retries of ${key}`} description="Write a wait as 30s, 5m or 1h." edit={edit}>
      <div className="grid grid-cols-3 gap-3">
        <TextField label="First wait" autoFocus isRequired {...field("first")} />
        <TextField label="Longest wait" isRequired {...field("longest")} />
        <TextField
          label="Retries"
          inputMode="numeric"
          isRequired
          validate={(limit) => (/^\d+$/.test(limit.trim()) ? null : "Give a whole number.")}
          {...field("limit")}
        />
      </div>
    </DraftDialog>
  );
}
