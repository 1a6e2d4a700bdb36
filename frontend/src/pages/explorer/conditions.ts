import { property, type JsonObject } from "@/api/json";
import type { Field } from "@/config/useConfig";
import { listIn } from "./lists";
import { isComparable } from "./paths";

/** One row of the filter builder. */
export interface Condition {
  path: string;
  operator: Operator;
  value: string;
}

export const operators = {
  eq: "is",
  neq: "is not",
  contains: "contains",
  gt: ">",
  gte: "≥",
  lt: "<",
  lte: "≤",
  in: "is one of",
  empty: "is empty",
  set: "has a value",
};

export type Operator = keyof typeof operators;

export function operatorsFor(field: Field | undefined): Operator[] {
  const all = Object.keys(operators) as Operator[];
  if (!field || ["text", "email", "phone"].includes(field.type)) return all;
  if (!isComparable(field)) return ["empty", "set"];
  return field.type === "boolean" ? ["eq", "neq", "empty", "set"] : all.filter((operator) => operator !== "contains");
}

export const takesValue = (operator: Operator) => operator !== "empty" && operator !== "set";

/** The conditions in the URL's `filter`. What is no condition is passed over. */
export function readConditions(filter: string | undefined): Condition[] {
  return listIn(filter).flatMap((item) => {
    const [path, operator, value] = ["path", "operator", "value"].map((name) => property(item, name));
    const isKnown = typeof operator === "string" && Object.hasOwn(operators, operator);
    return isKnown && typeof path === "string" && typeof value === "string"
      ? [{ path, operator: operator as Operator, value }]
      : [];
  });
}

/** "Is not" and "is empty" are negations, so they also hold where a reference on the way is missing. */
function toTest({ path, operator, value }: Condition): JsonObject {
  const test = (comparison: JsonObject) =>
    path.split(".").reduceRight((inner, name) => ({ [name]: inner }), comparison);
  switch (operator) {
    case "set":
      return test({ isNull: false });
    case "empty":
      return { not: test({ isNull: false }) };
    case "neq":
      return { not: test({ eq: value }) };
    case "in":
      return test({ in: value.split(",").flatMap((item) => item.trim() || []) });
    default:
      return test({ [operator]: value });
  }
}

export function toWhere(conditions: Condition[], matchesAny: boolean): JsonObject | undefined {
  const tests = conditions.map(toTest);
  return tests.length > 1 ? { [matchesAny ? "or" : "and"]: tests } : tests[0];
}

export function describe({ path, operator, value }: Condition): string {
  return `${path} ${operators[operator]} ${takesValue(operator) ? value : ""}`.trim();
}
