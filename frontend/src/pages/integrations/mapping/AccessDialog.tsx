import { copyDocument, mappingEntry, type ConfigDocument } from "@/config/document";
import { DraftDialog } from "@/config/DraftDialog";
import { fieldNames, findShape, useConfig, type Mapping } from "@/config/useConfig";
import { Checkboxes, Radios } from "@/ui/choices";
import { useForm } from "@/ui/useForm";
import { seeablePaths } from "../seeablePaths";
import { useIntegration } from "../useIntegration";

const seeing = {
  sent: {
    label: "What it has itself sent",
    description: "Record by record. No field reaches it unasked, but a part shows whole.",
  },
  all: { label: "Every field", description: "Also those that are added later." },
  chosen: { label: "Chosen fields" },
};

const writing = {
  all: { label: "Every field" },
  chosen: { label: "Chosen fields", description: "It can still give the others when it creates a record." },
};

interface Access {
  seesMode: keyof typeof seeing;
  sees: string[];
  writesMode: keyof typeof writing;
  writes: string[];
}

export function AccessDialog({ mapping }: { mapping: Mapping }) {
  const { key } = useIntegration();
  const { current } = useConfig();
  const { shape } = mapping;
  const listsWrites = Array.isArray(mappingEntry(copyDocument(current.document), key, shape).writes);
  const { values, field } = useForm<Access>({
    seesMode: mapping.seesAll ? "all" : mapping.sees ? "chosen" : "sent",
    sees: mapping.sees ?? [],
    writesMode: listsWrites ? "chosen" : "all",
    writes: mapping.writes,
  });

  function edit(document: ConfigDocument) {
    const entry = mappingEntry(document, key, shape);
    entry.sees = { sent: undefined, all: "ALL" as const, chosen: values.sees }[values.seesMode];
    entry.writes = values.writesMode === "all" ? undefined : values.writes;
  }

  return (
    <DraftDialog title={`Access of ${key} to ${shape}`} isWide edit={edit}>
      <Radios label="It sees" options={seeing} {...field("seesMode")} />
      {values.seesMode === "chosen" && (
        <Checkboxes
          label="Fields that it sees"
          hidesLabel
          options={seeablePaths(current, mapping)}
          {...field("sees")}
        />
      )}
      <Radios label="It may change" options={writing} {...field("writesMode")} />
      {values.writesMode === "chosen" && (
        <Checkboxes
          label="Fields that it may change"
          hidesLabel
          options={fieldNames(findShape(current, shape))}
          {...field("writes")}
        />
      )}
    </DraftDialog>
  );
}
