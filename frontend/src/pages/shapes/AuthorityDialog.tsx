import { fieldEntry, unlessDefault, unlessEmpty, type ConfigDocument } from "@/config/document";
import { DraftDialog } from "@/config/DraftDialog";
import { strategies } from "@/config/labels";
import { integrationKeys, useConfig, type Field, type Shape } from "@/config/useConfig";
import { Checkbox, Radios } from "@/ui/choices";
import { RowsEditor } from "@/ui/RowsEditor";
import { Select } from "@/ui/Select";
import { useForm } from "@/ui/useForm";

export function AuthorityDialog({ shape, field: { name, authority } }: { shape: Shape; field: Field }) {
  const integrations = integrationKeys(useConfig().current);
  const { values, field, flag } = useForm({
    ...authority,
    sources: (authority.source.length > 0 ? authority.source : [""]).map((key) => ({ key })),
  });
  const hasSources = values.strategy === "SELECTED_SOURCE";

  function edit(document: ConfigDocument) {
    const guardsByDefault = !shape.isPart;
    fieldEntry(document, shape.name, name).authority = unlessEmpty({
      strategy: unlessDefault(values.strategy, "LATEST_CHANGE"),
      source: hasSources ? values.sources.map(({ key }) => key) : undefined,
      rejectEmptyValues: unlessDefault(values.rejectEmptyValues, guardsByDefault),
      rejectEmptyStrings: unlessDefault(values.rejectEmptyStrings, guardsByDefault),
    });
  }

  return (
    <DraftDialog
      title={`Data authority of ${name}`}
      description={`Whose value counts when systems disagree about a ${shape.name}.`}
      edit={edit}
    >
      <Radios label="Strategy" options={strategies} {...field("strategy")} />
      {hasSources && (
        <div className="card bg-sunken p-3">
          <RowsEditor
            headers={["Sources, highest rank first"]}
            rows={values.sources}
            onChange={field("sources").onChange}
            blank={{ key: "" }}
            addLabel="Add a source"
          >
            {(source, change) => (
              <Select
                label="Source"
                hidesLabel
                isRequired
                options={integrations}
                value={source.key || undefined}
                onChange={(key) => change({ key })}
              />
            )}
          </RowsEditor>
        </div>
      )}
      <div className="space-y-2 border-t pt-4">
        <Checkbox
          label="Reject Empty Values"
          description="A null or an empty list does not clear the field."
          {...flag("rejectEmptyValues")}
        />
        <Checkbox
          label="Reject Empty Strings"
          description="Nor does a string that is empty or only spaces."
          {...flag("rejectEmptyStrings")}
        />
      </div>
    </DraftDialog>
  );
}
