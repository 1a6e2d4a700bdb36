import { expect, test } from "vitest";
import { axisTop, withoutSpikes } from "./axis";

test.each([
  [0, 2],
  [3, 4],
  [21, 30],
  [801, 1000],
])("an axis for %d ends at %d", (highest, top) => {
  expect(axisTop(highest)).toBe(top);
});

test.each([
  { why: "a bulk load is a spike", totals: [0, 220, 1, 2, 1], rest: [0, 1, 2, 1] },
  { why: "also across two steps", totals: [120, 100, 1, 2], rest: [1, 2] },
  { why: "a lone bar flattens nothing", totals: [0, 220], rest: [0, 220] },
  { why: "three tall bars set the scale", totals: [90, 220, 100, 1], rest: [90, 220, 100, 1] },
])("$why", ({ totals, rest }) => {
  expect(withoutSpikes(totals)).toEqual(rest);
});
