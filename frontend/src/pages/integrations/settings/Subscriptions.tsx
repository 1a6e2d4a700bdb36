import { parseJson, stringifyJson } from "@/api/json";
import { mappingEntry, type ConfigDocument } from "@/config/document";
import { DraftDialog } from "@/config/DraftDialog";
import { rootShapes, useConfig, type Mapping } from "@/config/useConfig";
import { Chips } from "@/ui/Badge";
import { Checkbox, Checkboxes, Radios } from "@/ui/choices";
import { EditButton } from "@/ui/EditButton";
import { Section } from "@/ui/Page";
import { Nothing } from "@/ui/states";
import { Dash, Table, type Column } from "@/ui/Table";
import { TextField } from "@/ui/TextField";
import { useForm } from "@/ui/useForm";
import { seeablePaths } from "../seeablePaths";
import { useIntegration } from "../useIntegration";

const following = {
  none: { label: "Nothing" },
  HELD: { label: "The records that it holds", description: "Their changes. No record is created in it." },
  ALL: {
    label: "All records",
    description: "Those that it lacks are created in it, also the ones that exist already.",
  },
};

const columns: Column<Mapping>[] = [
  { header: "Shape", cell: ({ shape }) => <span className="font-medium">{shape}</span> },
  {
    header: "Is sent",
    cell: ({ subscribe, where }) => (
      <>
        <span className={subscribe ? undefined : "text-muted"}>{following[subscribe ?? "none"].label}</span>
        {where !== null && <span className="code block text-muted wrap-anywhere">where {stringifyJson(where)}</span>}
      </>
    ),
  },
  {
    header: "Fields",
    cell: ({ subscribe, sees, seesAll }) =>
      !subscribe ? <Dash /> : seesAll ? "Every field" : <Chips items={sees ?? []} />,
  },
  {
    header: "Actions",
    heading: null,
    isRightAligned: true,
    cell: (mapping) => (
      <EditButton what={`the subscription to ${mapping.shape}`} dialog={<SubscriptionDialog mapping={mapping} />} />
    ),
  },
];

export function Subscriptions() {
  const roots = rootShapes(useConfig().current);
  const mappings = useIntegration().shapes.filter(({ shape }) => roots.includes(shape));
  return (
    <Section title="Subscriptions" description="Which records Skep hands to it when another system changes them.">
      {mappings.length === 0 ? (
        <Nothing>There are no shapes to subscribe to yet.</Nothing>
      ) : (
        <Table label="Subscriptions" columns={columns} rows={mappings} rowKey={({ shape }) => shape} />
      )}
    </Section>
  );
}

function SubscriptionDialog({ mapping }: { mapping: Mapping }) {
  const { key } = useIntegration();
  const { current } = useConfig();
  const { values, field, flag } = useForm({
    subscribe: mapping.subscribe ?? ("none" as const),
    where: mapping.where === null ? "" : stringifyJson(mapping.where),
    seesAll: mapping.seesAll,
    sees: mapping.sees ?? [],
  });

  function edit(document: ConfigDocument) {
    const entry = mappingEntry(document, key, mapping.shape);
    entry.where = values.subscribe === "ALL" && values.where.trim() ? parseJson(values.where) : undefined;
    entry.subscribe = values.subscribe === "none" ? undefined : values.subscribe;
    if (entry.subscribe) entry.sees = values.seesAll ? "ALL" : values.sees;
  }

  return (
    <DraftDialog title={`Subscription of ${key} to ${mapping.shape}`} isWide edit={edit}>
      <Radios label="It is sent" options={following} {...field("subscribe")} />
      {values.subscribe === "ALL" && (
        <TextField
          label="Filter"
          description="Only records that fit are created in it. Leave it empty for all."
          placeholder={'{"price": {"gt": "0"}}'}
          rows={2}
          {...field("where")}
        />
      )}
      {values.subscribe !== "none" && (
        <>
          <Checkbox label="Every field" description="Also those that are added later." {...flag("seesAll")} />
          {!values.seesAll && (
            <Checkboxes
              label="Fields that it sees"
              isRequired
              options={seeablePaths(current, mapping)}
              {...field("sees")}
            />
          )}
        </>
      )}
    </DraftDialog>
  );
}
