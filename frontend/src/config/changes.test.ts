import { expect, test } from "vitest";
import type { ChangeFragment } from "@/api/generated/graphql";
import { publishedName, stepsOf } from "./changes";

test("a quoted name may hold dots, brackets and quotes", () => {
  expect(stepsOf(String.raw`integrations["a.\"b\"]"].rules`)).toEqual(["integrations", 'a."b"]', "rules"]);
});

const changes: ChangeFragment[] = [
  { kind: "RENAMED", path: "shapes.Article", before: "Product", after: "Article" },
  { kind: "RENAMED", path: "shapes.Article.fields.label", before: "name", after: "label" },
  { kind: "RENAMED", path: "shapes.Article.fields.name", before: "title", after: "name" },
  { kind: "ADDED", path: "shapes.Article.fields.title", before: null, after: "text" },
  { kind: "ADDED", path: "shapes.Article.fields.sku.indexed", before: null, after: true },
  { kind: "ADDED", path: "shapes.Order", before: null, after: { fields: { number: "text" } } },
];

test.each([
  ["an unchanged name", "shapes.Article.fields.sku", "sku"],
  ["a new name", "shapes.Article.fields.label", "name"],
  ["a name that another field had", "shapes.Article.fields.name", "title"],
  ["a new field under a name that was freed", "shapes.Article.fields.title", undefined],
  ["a field of a new shape", "shapes.Order.fields.number", undefined],
])("the published name behind %s", (_, path, wants) => {
  expect(publishedName(changes, stepsOf(path))).toBe(wants);
});
