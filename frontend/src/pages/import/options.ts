import { HubError, type Cause } from "@/api/client";
import { keyOf } from "@/ui/search";
import type { Reading } from "./calls";

// What this page calls the options of an import.

export const readingLabels: Record<keyof Reading, string> = {
  decimal: "Decimal mark",
  dates: "Order in dates",
  firstYear: "Two-digit years count from",
  encoding: "Encoding",
  sheet: "Sheet",
  listSeparator: "Between the items of a list",
};

export const confirmLabel = "Even if that is more than a tenth";

export function causesOf(error: Error): Cause[] {
  return error instanceof HubError && error.causes.length > 0 ? error.causes : [{ text: error.message }];
}

export const needsReading = (error: Error) => causesOf(error).some(({ option }) => keyOf(readingLabels, option));

/** Where on this page an option is set. */
export function remedyFor(option: string | undefined): string | undefined {
  const reading = keyOf(readingLabels, option);
  if (reading) return `Set “${readingLabels[reading]}” under “How to read the file”, above.`;
  return option === "map" ? "Choose where each column goes under “Columns”, above." : undefined;
}
