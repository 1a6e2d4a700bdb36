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

export function withReadingLabels(message: string): string {
  return labelsByFlag.reduce(
    (text, [flag, label]) =>
      text
        .replaceAll(`pass ${flag}`, `set ${label} to`)
        .replaceAll(` or ${flag}`, " or")
        .replaceAll(` ${flag}`, ` ${label}`),
    message,
  );
}
