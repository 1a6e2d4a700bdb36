import type { Field, Shape } from "@/config/useConfig";

export function typeInWords({ type, ref, isList }: Pick<Field, "type" | "ref" | "isList">): string {
  return `${ref ?? type}${isList ? "[]" : ""}`;
}

export function isInKey(shape: Shape, field: Field): boolean {
  return shape.keys.some((key) => key.fields.includes(field.name));
}

/** Keys have no names, and their positions shift, so a key is known by its fields. */
export function keyName(key: { fields: string[] }): string {
  return key.fields.join(" + ");
}
