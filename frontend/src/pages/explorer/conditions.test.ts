import { expect, test } from "vitest";
import { readConditions, toWhere, type Condition } from "./conditions";
import { listParameter } from "./lists";

const conditions: Condition[] = [
  { path: "freight", operator: "gte", value: "19.90" },
  { path: "customer.country", operator: "in", value: "UK, USA," },
  { path: "shipped", operator: "empty", value: "" },
];

test("conditions become a where, with numbers as they were typed", () => {
  expect(toWhere(conditions, true)).toEqual({
    or: [
      { freight: { gte: "19.90" } },
      { customer: { country: { in: ["UK", "USA"] } } },
      { not: { shipped: { isNull: false } } },
    ],
  });
  expect(toWhere(conditions.slice(0, 1), false)).toEqual({ freight: { gte: "19.90" } });
  expect(toWhere([], false)).toBeUndefined();
});

test("conditions survive the URL", () => {
  expect(readConditions(listParameter(conditions))).toEqual(conditions);
});

test.each(["[{", "{}", '[1, {"path": "a", "operator": "toString", "value": ""}]'])(
  "%s in the URL is no condition",
  (filter) => {
    expect(readConditions(filter)).toEqual([]);
  },
);
