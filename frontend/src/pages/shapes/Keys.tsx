import { Plus } from "lucide-react";
import { shapeEntry, unlessDefault, unlessEmpty, type ConfigDocument, type KeyEntry } from "@/config/document";
import { DraftDialog } from "@/config/DraftDialog";
import type { Shape } from "@/config/useConfig";
import { AdminOnly } from "@/ui/AdminOnly";
import { Chips } from "@/ui/Badge";
import { Checkbox, Checkboxes } from "@/ui/choices";
import { DialogButton } from "@/ui/Dialog";
import { RowButtons } from "@/ui/EditButton";
import { Section } from "@/ui/Page";
import { Nothing } from "@/ui/states";
import { Table } from "@/ui/Table";
import { LinesField } from "@/ui/TextField";
import { useForm } from "@/ui/useForm";
import { keyName } from "./fields";

type Key = Shape["keys"][number];

/** Only text has letter case: an email address never minds it. */
function mindsCase(key: Key, shape: Shape): boolean {
  return !key.ignoreCase && shape.fields.some((field) => field.type === "text" && key.fields.includes(field.name));
}

function replaceKey(document: ConfigDocument, shape: Shape, old: Key | undefined, ...replacement: KeyEntry[]) {
  const keys = (shapeEntry(document, shape.name).keys ??= []);
  const position = keys.findIndex((key) => old && keyName(key) === keyName(old));
  keys.splice(position < 0 ? keys.length : position, 1, ...replacement);
}

export function Keys({ shape }: { shape: Shape }) {
  const removal = (key: Key) => (
    <DraftDialog
      title={`Remove the key ${keyName(key)}?`}
      description="Messages will no longer find a record by it. The fields and their values stay."
      submitLabel="Remove"
      isDangerous
      edit={(document) => replaceKey(document, shape, key)}
    />
  );
  return (
    <Section
      title="Keys"
      description="Fields whose values identify a record, so that systems that share no ID still mean the same one."
      actions={
        <AdminOnly>
          <DialogButton isSmall icon={Plus} dialog={<KeyDialog shape={shape} />}>
            Add a key
          </DialogButton>
        </AdminOnly>
      }
    >
      {shape.keys.length === 0 ? (
        <Nothing>No keys. Its records are found by their IDs alone.</Nothing>
      ) : (
        <Table
          label="Keys"
          rows={shape.keys}
          rowKey={keyName}
          columns={[
            { header: "Fields", cell: (key) => <span className="font-medium">{keyName(key)}</span> },
            { header: "Letter case", cell: (key) => (mindsCase(key, shape) ? "Counts" : "Ignored") },
            { header: "Values that identify nothing", cell: (key) => <Chips items={key.ignore} empty="–" /> },
            {
              header: "Actions",
              heading: null,
              cell: (key) => (
                <RowButtons
                  what={`the key ${keyName(key)}`}
                  edit={<KeyDialog shape={shape} old={key} />}
                  remove={removal(key)}
                />
              ),
            },
          ]}
        />
      )}
    </Section>
  );
}

function KeyDialog({ shape, old }: { shape: Shape; old?: Key }) {
  const { values, field, flag } = useForm<Key>(old ?? { fields: [], ignoreCase: false, ignore: [] });

  function edit(document: ConfigDocument) {
    replaceKey(document, shape, old, {
      fields: values.fields,
      ignoreCase: unlessDefault(values.ignoreCase, false),
      ignore: unlessEmpty(values.ignore),
    });
  }

  return (
    <DraftDialog title={old ? "Edit the key" : `New key of ${shape.name}`} edit={edit}>
      <Checkboxes
        label="Fields"
        description="With several, all of them together identify a record."
        isRequired
        options={shape.fields.filter((each) => each.canBeKey).map((each) => each.name)}
        {...field("fields")}
      />
      <Checkbox label="Ignore letter case" {...flag("ignoreCase")} />
      <LinesField
        label="Values that identify nothing"
        description="One on each line, such as N/A."
        {...field("ignore")}
      />
    </DraftDialog>
  );
}
