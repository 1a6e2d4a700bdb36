import type { Json, JsonObject } from "@/api/json";
import { objectOf } from "@/api/readJson";
import { findIntegration, findShape, type Config, type Field } from "./useConfig";

const valueByType: Record<string, Json> = {
  email: "someone@example.com",
  phone: "+1 555 0100",
  integer: 1,
  decimal: "19.90",
  boolean: true,
  date: "2025-01-31",
  timestamp: "2025-01-31T09:30:00Z",
  json: {},
};

/** Data that fits a shape, in the integration's own names. It leaves out references, which could fail to match. */
export function sampleData(config: Config, integrationKey: string, shapeName: string): JsonObject {
  const names = findIntegration(config, integrationKey)?.shapes.find(({ shape }) => shape === shapeName)?.names;
  const theirs = (ours: string) => names?.find((name) => name.ours === ours)?.theirs ?? ours;

  const sample = (field: Field): Json => {
    const value = valueByType[field.type] ?? `Example ${field.name}`;
    return field.isList ? [value] : value;
  };
  const fields = findShape(config, shapeName)?.fields.filter((field) => !field.ref) ?? [];
  return objectOf([
    [theirs("externalId"), "example-1"],
    ...fields.map((field) => [theirs(field.name), sample(field)] as const),
  ]);
}
