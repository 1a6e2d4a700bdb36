import { expect, test } from "vitest";
import { isObject, parseGraphQLAnswer, parseJson, property, stringifyJson } from "./json";

test.each(["9007199254740993", "19.90", "-0", "123456789012345678901234567890.5", "1e400", "12e3", "1e-07"])(
  "%s survives a round trip digit for digit",
  (number) => {
    expect(stringifyJson(parseJson(`{"n":${number}}`))).toBe(`{"n":${number}}`);
  },
);

test("counts and floats are plain numbers", () => {
  expect(parseGraphQLAnswer("[830, 0.5, 1e-07]")).toEqual([830, 0.5, 1e-7]);
});

test("a long number is not taken for an object", () => {
  expect(isObject(parseJson("9007199254740993"))).toBe(false);
});

test("only an object's own properties are found", () => {
  expect(property(parseJson("{}"), "constructor")).toBeUndefined();
  expect(property(parseJson('{"__proto__": 1}'), "__proto__")).toBe(1);
});

test("names that are numbers keep their place", () => {
  const text = '{"region":"NZ","2025":{"12":1,"3":2},"2024":3}';
  expect(stringifyJson(parseJson(text))).toBe(text);
});

test.each([
  ['{\n  "a": 1,\n  b: 2\n}', "invalid symbol at line 3, column 3"],
  ['{"a": 1, "a": 2}', '"a" is given again at line 1, column 10'],
  ["[1, 2,]", "value expected at line 1, column 7"],
  ["1 // one", "line 1, column 3"],
  ["", "value expected"],
])("a mistake in %j is named", (typed, named) => {
  expect(() => parseJson(typed)).toThrow(named);
});
