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

export const nullsLabel = "Words for null";

export const confirmLabel = "Even if that is more than a tenth";

export function causesOf(error: Error): Cause[] {
  return error instanceof HubError && error.causes.length > 0 ? error.causes : [{ text: error.message }];
}

export const needsReading = (error: Error) => causesOf(error).some(({ option }) => keyOf(readingLabels, option));

const remedies = {
  map: "Choose where each column goes under “Columns”, above.",
  nulls: `If it means no value, add it to “${nullsLabel}”, above.`,
  rejectEmptyValues:
    "To let a null or an empty list count, select the field under Shapes and untick “Reject Empty Values”.",
  rejectEmptyStrings: "To let empty strings count, select the field under Shapes and untick “Reject Empty Strings”.",
};

/** Where in the app an option is set. */
export function remedyFor(option: string | undefined): string | undefined {
  const reading = keyOf(readingLabels, option);
  if (reading) return `Set “${readingLabels[reading]}” under “How to read the file”, above.`;
  const other = keyOf(remedies, option);
  return other && remedies[other];
}
