import { expect, test } from "vitest";
import { parseJson, stringifyJson } from "@/api/json";
import { jsonLines, nearestPath } from "./jsonLines";

const order = parseJson(
  '{"id": 9007199254740993, "tags": [], "lines": [{"sales price": 19.90}, {"product": "a\\"b"}]}',
);

test("the lines spell the JSON exactly", () => {
  const printed = jsonLines(order).map(
    ({ depth, name, text, hasComma }) =>
      `${"  ".repeat(depth)}${name ? `"${name}": ` : ""}${text}${hasComma ? "," : ""}`,
  );
  expect(printed.join("\n")).toBe(stringifyJson(order, 2));
});

test("a list of one ID takes one line", () => {
  expect(jsonLines(["007"])).toMatchObject([{ text: '["007"]', kind: "string" }]);
});

test.each([
  ["", ""],
  ["lines[1].product", "lines[1].product"],
  ["lines[0].sales price", "lines[0].sales price"],
  ["lines[0].product.sku", "lines[0]"],
  ["lines[7]", "lines"],
  ["customer", ""],
])("a problem at %j is marked at %j", (path, marked) => {
  expect(nearestPath(path, new Set(jsonLines(order).map((line) => line.path)))).toBe(marked);
});
