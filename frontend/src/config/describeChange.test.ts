import { expect, test } from "vitest";
import type { Json } from "@/api/json";
import { describeChange } from "./describeChange";

test("a rule is named as the tree names it", () => {
  const path = 'integrations["shop.nz"].rules["Order.lines.product"]';
  expect(describeChange({ kind: "CHANGED", path, before: "FAIL_IF_NOT_FOUND", after: "RETRY_IF_NOT_FOUND" })).toEqual({
    owner: "Integration shop.nz",
    kind: "CHANGED",
    isWhole: false,
    settings: [{ label: "Rule at Order.lines.product", before: "Fail", after: "Retry" }],
  });
});

test("a new shape is spelt out setting by setting", () => {
  const after: Json = {
    fields: { type: { type: "text" }, price: { type: "decimal", authority: { source: ["sap", "shop"] } } },
    keys: [{ fields: ["sku", "size"], ignoreCase: true }, { fields: ["ean"] }],
  };
  expect(describeChange({ kind: "ADDED", path: "shapes.Product", before: null, after }).settings).toEqual([
    { label: "Field type", after: "text" },
    { label: "Field price", after: "decimal" },
    { label: "Source of price", after: "sap, shop" },
    { label: "Keys", after: "sku + size, in any letter case; ean" },
  ]);
});

test("a removed filter stays whole, and an empty list is not taken for no setting", () => {
  const before = { Order: { where: { total: { gt: "0" } }, writes: [] } };
  expect(describeChange({ kind: "REMOVED", path: "integrations.shop.shapes", before, after: null }).settings).toEqual([
    { label: "Filter on Order", before: '{"total":{"gt":"0"}}' },
    { label: "May change in Order", before: "None" },
  ]);
});
