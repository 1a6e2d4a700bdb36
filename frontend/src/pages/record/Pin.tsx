import { Pin, PinOff } from "lucide-react";
import { useState } from "react";
import { request } from "@/api/client";
import { graphql } from "@/api/generated";
import { parseJson, property, stringifyJson, toText, type Json } from "@/api/json";
import { findShape, useConfig, type Field } from "@/config/useConfig";
import { AdminOnly } from "@/ui/AdminOnly";
import { Badge } from "@/ui/Badge";
import { DialogButton, FormDialog } from "@/ui/Dialog";
import { Select } from "@/ui/Select";
import { TextField } from "@/ui/TextField";
import type { HubRecord } from "./queries";

const pinValue = graphql(`
  mutation PinValue($hiveId: ID!, $field: String!, $value: JSON) {
    pinValue(hiveId: $hiveId, field: $field, value: $value) {
      version
    }
  }
`);

const unpinValue = graphql(`
  mutation UnpinValue($hiveId: ID!, $field: String!) {
    unpinValue(hiveId: $hiveId, field: $field) {
      version
    }
  }
`);

/** A value as it is typed: JSON for a json field, and otherwise one item on each line. */
function toTyped(field: Field, value: Json | undefined): string {
  if (value === undefined) return "";
  if (field.type === "json") return stringifyJson(value, 2);
  const items = Array.isArray(value) ? value : [value];
  return items.map((item) => toText(property(item, "hiveId") ?? item)).join("\n");
}

function fromTyped(field: Field, typed: string): Json {
  if (typed.trim() === "") return null;
  if (field.type === "json") return parseJson(typed);
  return field.isList ? typed.split("\n").filter((line) => line.trim() !== "") : typed;
}

function helpFor({ type, ref, isList }: Field): string {
  const kind = ref ? `The hiveId of a ${ref}` : `Of the type ${type}`;
  return `${kind}${isList && type !== "json" ? ", one on each line" : ""}. Leave it blank to keep the field empty.`;
}

export function PinButton({ record }: { record: HubRecord }) {
  return (
    <AdminOnly>
      <DialogButton isSmall icon={Pin} dialog={<PinDialog record={record} />}>
        Pin a value
      </DialogButton>
    </AdminOnly>
  );
}

function PinDialog({ record: { hiveId, shape, data } }: { record: HubRecord }) {
  const fields = findShape(useConfig().published, shape)?.fields.filter(({ isOwned }) => !isOwned) ?? [];
  const [field, setField] = useState<Field>();
  const [typed, setTyped] = useState("");

  function choose(name: string) {
    const chosen = fields.find((candidate) => candidate.name === name);
    setField(chosen);
    if (chosen) setTyped(toTyped(chosen, property(data, name)));
  }

  return (
    <FormDialog
      title="Pin a value"
      description="It outranks whatever any system says, and goes out to subscribers, until it is unpinned."
      submitLabel="Pin"
      onSubmit={async () => field && request(pinValue, { hiveId, field: field.name, value: fromTyped(field, typed) })}
    >
      <Select label="Field" options={fields.map(({ name }) => name)} value={field?.name} onChange={choose} isRequired />
      {field && (
        <TextField
          label="Value"
          description={helpFor(field)}
          rows={
            field.isList || field.type === "json" || toTyped(field, property(data, field.name)).includes("\n")
              ? 5
              : undefined
          }
          value={typed}
          onChange={setTyped}
        />
      )}
    </FormDialog>
  );
}

/** Stands in the place of a pinned value's source. */
export function Pinned({ record: { hiveId }, field, by }: { record: HubRecord; field: string; by: string }) {
  const confirmation = (
    <FormDialog
      title={`Unpin ${field}?`}
      description="What the systems have said is judged again, and the winner goes out to subscribers."
      submitLabel="Unpin"
      onSubmit={() => request(unpinValue, { hiveId, field })}
    />
  );
  return (
    <div>
      <span className="flex items-center gap-1">
        <Badge tone="accent">Pinned</Badge>
        <AdminOnly>
          <DialogButton variant="quiet" isSmall icon={PinOff} aria-label={`Unpin ${field}`} dialog={confirmation} />
        </AdminOnly>
      </span>
      <p className="text-xs wrap-anywhere text-muted">by {by}</p>
    </div>
  );
}
