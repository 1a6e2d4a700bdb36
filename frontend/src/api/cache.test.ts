import { expect, test } from "vitest";
import { cache } from "./cache";
import { parseJson, stringifyJson } from "./json";

test("a second answer is kept as the hub gave it, whatever its names", () => {
  const second = '{"sku":"text","2024":"integer","__proto__":"text"}';
  cache.setQueryData(["fields"], parseJson('{"sku":"text"}'));
  cache.setQueryData(["fields"], parseJson(second));

  expect(stringifyJson(cache.getQueryData(["fields"]))).toBe(second);
});
