import { expect, test } from "vitest";
import { withoutFlags } from "./flags";

test.each([
  ['Leave one out with --map "a \\"b\\"=".', "Leave one out under “Columns”."],
  ["Name the column of IDs with --map COLUMN=externalId.", "Name the column of IDs under “Columns”."],
  ['Column "a": --map leads nowhere', 'Column "a": the table of columns leads nowhere'],
  ["If that is right, add --yes.", "If that is right, tick “Even if that is more than a tenth”."],
])("%s names a control of the page", (message, shown) => {
  expect(withoutFlags(message)).toBe(shown);
});
