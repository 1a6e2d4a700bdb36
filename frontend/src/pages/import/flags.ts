import type { Reading } from "./calls";

/** What this page calls the options that the hub's messages name by their flags. */
export const readingLabels: Record<keyof Reading, string> = {
  decimal: "Decimal mark",
  dates: "Order in dates",
  firstYear: "Two-digit years count from",
  encoding: "Encoding",
  sheet: "Sheet",
  listSeparator: "Between the items of a list",
};

const labelsByFlag = Object.entries(readingLabels).map(
  ([name, label]) => [`--${name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}`, `“${label}”`] as const,
);

export const namesReadingFlag = (message: string) => labelsByFlag.some(([flag]) => message.includes(` ${flag}`));

export const confirmLabel = "Even if that is more than a tenth";

const otherFlags: [RegExp, string][] = [
  [/ with --map ("([^"\\]|\\.)*"|\w+=\w+)/g, " under “Columns”"],
  [/(?<= )--map\b/g, "the table of columns"],
  [/add --yes/g, `tick “${confirmLabel}”`],
  [/but --complete/g, "but the check for what the file lacks"],
  [/^--exported-at/g, "“When the file was exported”"],
];

/** A message of the hub, with this page's controls in place of the command's flags. */
export function withoutFlags(message: string): string {
  return labelsByFlag.reduce(
    (text, [flag, label]) =>
      text
        .replaceAll(`pass ${flag}`, `set ${label} to`)
        .replaceAll(` or ${flag}`, " or")
        .replaceAll(` ${flag}`, ` ${label}`),
    otherFlags.reduce((text, [flag, words]) => text.replace(flag, words), message),
  );
}
