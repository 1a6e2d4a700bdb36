import { expect, test } from "vitest";
import { aligningDecimals } from "./decimals";

test.each([
  [
    ["235.20", "-2518", "2426.785", null],
    ["235.200", "-2518.000", "2426.785", null],
  ],
  [
    ["12", "7"],
    ["12", "7"],
  ],
  [
    ["2025-01-31", "2025-01-31T10:00:00.5Z"],
    ["2025-01-31", "2025-01-31T10:00:00.5Z"],
  ],
])("%j is shown as %j", (column, shown) => {
  expect(column.map(aligningDecimals(column))).toEqual(shown);
});
