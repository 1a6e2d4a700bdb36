import type { Json } from "@/api/json";
import { findShape, useConfig } from "@/config/useConfig";
import { linkLabels, Value } from "@/ui/Value";
import type { HubRecord } from "./queries";

/** A value that one of the record's fields has, had or was offered. */
export function FieldValue({ record, field, value }: { record: HubRecord; field: string; value: Json | undefined }) {
  const { published } = useConfig();
  const known = findShape(published, record.shape)?.fields.find(({ name }) => name === field);
  return <Value value={value} field={known} labels={known?.ref ? linkLabels(published, record.links) : undefined} />;
}
