import { expect, test } from "vitest";
import type { ConfigDocument } from "./document";
import { keyAfterRenames, markRenamed, renameField, renameIntegration, renameShape } from "./rename";

function company(): ConfigDocument {
  return {
    shapes: {
      Product: {
        fields: { sku: "text", name: "text", price: { type: "decimal", authority: { source: "sap" } } },
        keys: [{ fields: ["sku", "name"] }, { fields: ["sku"] }],
        deletedBy: ["sap"],
      },
      Order: { fields: { name: "text", product: { ref: "Product" } } },
    },
    integrations: {
      sap: { sends: "ALL", shapes: { Product: { writes: "ALL" }, Order: null } },
      shop: {
        sends: ["Product", "Order"],
        rules: { Order: "FAIL_IF_NOT_FOUND", "Order.product": "RETRY_IF_NOT_FOUND" },
        shapes: {
          Product: { writes: ["name"], names: { title: "name", id: "externalId" }, values: { name: { a: "b" } } },
          Order: {
            sees: ["name", "product.name"],
            where: { or: [{ name: { eq: "name" } }, { product: { name: { eq: "name" } } }] },
          },
        },
      },
    },
  };
}

test("a field is renamed wherever it is meant, and its namesake in another shape is not", () => {
  const document = company();
  renameField(document, "Product", "name", "label");

  expect(Object.keys(document.shapes?.Product?.fields ?? {})).toEqual(["sku", "label", "price"]);
  expect(document.shapes?.Product?.keys?.[0]).toEqual({ fields: ["sku", "label"] });
  expect(document.integrations?.shop?.shapes).toEqual({
    Product: { writes: ["label"], names: { title: "label", id: "externalId" }, values: { label: { a: "b" } } },
    Order: {
      sees: ["name", "product.label"],
      where: { or: [{ name: { eq: "name" } }, { product: { label: { eq: "name" } } }] },
    },
  });
});

test("renaming a reference moves the rules and paths that pass through it", () => {
  const document = company();
  renameField(document, "Order", "product", "item");

  expect(document.integrations?.shop?.rules).toEqual({
    Order: "FAIL_IF_NOT_FOUND",
    "Order.item": "RETRY_IF_NOT_FOUND",
  });
  expect(document.integrations?.shop?.shapes?.Order?.sees).toEqual(["name", "item.name"]);
});

test("removing a field widens no key, no writes and no filter", () => {
  const document = company();
  renameField(document, "Product", "name", null);

  const mappings = document.integrations?.shop?.shapes;
  expect(document.shapes?.Product?.keys).toEqual([{ fields: ["sku"] }]);
  expect(mappings?.Product).toEqual({ writes: [], names: { id: "externalId" }, values: {} });
  expect(mappings?.Order?.where).toEqual(company().integrations?.shop?.shapes?.Order?.where);
});

test("a renamed shape or integration leaves no mention of its old name", () => {
  const document = company();
  renameShape(document, "Product", "Article");
  renameShape(document, "Order", "Sale");
  renameIntegration(document, "sap", "erp");

  expect(JSON.stringify(document)).not.toMatch(/Product|Order|sap/);
  expect(document.shapes?.Sale?.fields?.product).toEqual({ ref: "Article" });
  expect(document.integrations?.erp).toEqual({ sends: "ALL", shapes: { Article: { writes: "ALL" }, Sale: null } });
  expect(document.shapes?.Article?.deletedBy).toEqual(["erp"]);
  expect(document.integrations?.shop?.rules).toHaveProperty(["Sale.product"], "RETRY_IF_NOT_FOUND");
});

test("a rename does not take the place of another entry", () => {
  expect(() => renameField(company(), "Product", "name", "sku")).toThrow("“sku” is taken");
});

test("a field that is renamed to a number keeps its place", () => {
  const document = company();
  renameField(document, "Product", "name", "2024");

  expect(Object.keys(document.shapes?.Product?.fields ?? {})).toEqual(["sku", "2024", "price"]);
});

test.each([
  { why: "a published name is remembered", published: "a", wants: "a" },
  { why: "renaming back forgets it", published: "b", wants: undefined },
  { why: "what was never published has no earlier name", published: undefined, wants: undefined },
])("$why", ({ published, wants }) => {
  const entry = { was: "old" };
  markRenamed(entry, published, "b");
  expect(entry.was).toBe(wants);
});

test("a field is renamed in a condition under a dotted name", () => {
  const where = { "order.product": { sku: { eq: "A" } } };
  const document = company();
  document.shapes = { ...document.shapes, Return: { fields: { order: { ref: "Order" } } } };
  document.integrations = { shop: { shapes: { Return: { where } } } };
  renameField(document, "Product", "sku", "code");

  expect(document.integrations.shop?.shapes?.Return?.where).toEqual({ "order.product": { code: { eq: "A" } } });
});

test("only a rename that is not published yet leads to another key", () => {
  const published = { integrations: { oldShop: { was: "shop" }, shop: {}, erp: {} } };
  expect(keyAfterRenames(published, published, "shop")).toBe("shop");
  const draft = { integrations: { oldShop: { was: "shop" }, sap: { was: "erp" } } };
  expect(keyAfterRenames(draft, published, "erp")).toBe("sap");
  expect(keyAfterRenames(draft, published, "shop")).toBeUndefined();
});
