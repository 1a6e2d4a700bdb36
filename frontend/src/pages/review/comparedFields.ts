import { property, type Json } from "@/api/json";
import { findShape, type Config, type Field } from "@/config/useConfig";

/** One row of a comparison: a field of the records, or of their parts. */
export interface ComparedField {
  /** As the hub's evidence spells it: `name`, or `address.city`. */
  path: string;
  field: Field;
  valueIn: (data: Json) => Json | undefined;
}

/** Parts of a shape that is already among the `owners` get one row, since they can nest without end. */
export function comparedFields(config: Config, shape: string | undefined, owners: string[] = []): ComparedField[] {
  return (findShape(config, shape)?.fields ?? []).flatMap((field) => {
    if (!field.isOwned || !field.ref || owners.includes(field.ref)) {
      return [{ path: field.name, field, valueIn: (data: Json) => property(data, field.name) }];
    }
    return comparedFields(config, field.ref, [...owners, field.ref]).map((inner) => ({
      path: `${field.name}.${inner.path}`,
      field: inner.field,
      valueIn: (data: Json) => inParts(property(data, field.name), inner.valueIn),
    }));
  });
}

function inParts(parts: Json | undefined, valueIn: ComparedField["valueIn"]): Json | undefined {
  if (!Array.isArray(parts)) return valueIn(parts ?? null);
  const values = parts.map((part) => valueIn(part) ?? null);
  return values.some((value) => value !== null) ? values : undefined;
}
