import { copyDocument, integrationEntry, unlessDefault, type ConfigDocument } from "@/config/document";
import { DraftDialog } from "@/config/DraftDialog";
import { rootShapes, useConfig } from "@/config/useConfig";
import { Chips } from "@/ui/Badge";
import { Checkbox, Checkboxes } from "@/ui/choices";
import { EditButton } from "@/ui/EditButton";
import { Fact, Facts, Section } from "@/ui/Page";
import { useForm } from "@/ui/useForm";
import { useIntegration } from "../useIntegration";

export function Sending() {
  const { sends, ignoresUnknownFields, merges } = useIntegration();
  return (
    <Section title="What it may send" actions={<EditButton what="what it may send" dialog={<SendingDialog />} />}>
      <Facts>
        <Fact label="Shapes">
          <Chips items={sends} />
        </Fact>
        <Fact label="Unknown fields">{ignoresUnknownFields ? "Are ignored" : "Reject the message"}</Fact>
        <Fact label="Reports its own merges">{merges ? "Yes" : "No"}</Fact>
      </Facts>
    </Section>
  );
}

function SendingDialog() {
  const { key, sends, ignoresUnknownFields, merges } = useIntegration();
  const { current } = useConfig();
  const sendsAll = !Array.isArray(integrationEntry(copyDocument(current.document), key).sends);
  const { values, field, flag } = useForm({ sendsAll, sends, ignoresUnknownFields, merges });

  function edit(document: ConfigDocument) {
    const entry = integrationEntry(document, key);
    entry.sends = values.sendsAll ? undefined : values.sends;
    entry.unknownFields = values.ignoresUnknownFields ? "IGNORE" : undefined;
    entry.merges = unlessDefault(values.merges, false);
  }

  return (
    <DraftDialog title={`What ${key} may send`} edit={edit}>
      <Checkbox label="Every shape" description="Also those that are added later." {...flag("sendsAll")} />
      {!values.sendsAll && <Checkboxes label="Shapes" hidesLabel options={rootShapes(current)} {...field("sends")} />}
      <Checkbox
        label="Ignore unknown fields"
        description="For a vendor's raw payloads. A misspelt field then goes unnoticed."
        {...flag("ignoresUnknownFields")}
      />
      <Checkbox
        label="It reports its own merges"
        description="An object that lists its IDs of several records merges them into the first."
        {...flag("merges")}
      />
    </DraftDialog>
  );
}
