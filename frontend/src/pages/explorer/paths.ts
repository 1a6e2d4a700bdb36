import { fieldNames, findShape, type Config, type Field, type Shape } from "@/config/useConfig";

/** The way from a shape to a field, through references and parts. */
export interface Path {
  /** Such as `customer.country`. */
  name: string;
  field: Field;
  /** The lists on the way, the field itself included. */
  lists: Field[];
}

const longestPath = 3;

/** A shape's own fields first, and then those of what it refers to. Last come those of a part's owners. */
export function pathsOf(config: Config, shape: Shape): Path[] {
  const owners = config.shapes.filter(
    ({ name, fields }) =>
      fields.some((field) => field.isOwned && field.ref === shape.name) && !fieldNames(shape).includes(name),
  );
  const throughOwners = owners.flatMap((owner) =>
    pathsDown(config, owner)
      .filter(({ lists }) => lists.length === 0)
      .map((path) => ({ ...path, name: `${owner.name}.${path.name}` })),
  );
  return [...pathsDown(config, shape), ...throughOwners];
}

function pathsDown(config: Config, shape: Shape): Path[] {
  const step = (from: Shape | undefined, before?: Path) =>
    (from?.fields ?? []).map((field) => ({
      name: before ? `${before.name}.${field.name}` : field.name,
      field,
      lists: [...(before?.lists ?? []), ...(field.isList ? [field] : [])],
    }));
  let level = step(shape);
  const paths = [...level];
  for (let length = 2; length <= longestPath; length++) {
    level = level.flatMap((path) => step(findShape(config, path.field.ref), path));
    paths.push(...level);
  }
  return paths;
}

export const isNumeric = ({ type }: Field) => type === "integer" || type === "decimal";
export const isMoment = ({ type }: Field) => type === "date" || type === "timestamp";
export const isComparable = ({ type, ref }: Field) => !ref && type !== "json";
export const isSortable = (field: Field) => isComparable(field) && !field.isList;

export const periods = ["day", "month", "year"];
export const periodsOf = ({ name }: Path) => periods.map((period) => `${name}.${period}`);
