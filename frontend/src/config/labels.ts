import type { Rule, Strategy } from "@/api/generated/graphql";
import type { Tone } from "@/ui/tone";

// What the pages call the choices of a configuration.

/** The types of value that a field can hold, as the options of a Select. */
export const valueTypes = [
  { value: "text", label: "Text" },
  { value: "email", label: "Email address" },
  { value: "phone", label: "Phone number" },
  { value: "integer", label: "Integer" },
  { value: "decimal", label: "Decimal" },
  { value: "boolean", label: "Boolean" },
  { value: "date", label: "Date" },
  { value: "timestamp", label: "Timestamp" },
  { value: "json", label: "JSON" },
];

export const strategies: Record<Strategy, { label: string; description: string }> = {
  LATEST_CHANGE: {
    label: "Latest change",
    description: "The newest edit wins. A system that only repeats itself undoes nobody's edit.",
  },
  LATEST_RECORD: {
    label: "Latest record",
    description: "The newest timestamp wins, whether the value changed or not.",
  },
  SELECTED_SOURCE: {
    label: "Selected source",
    description: "Anyone may fill a blank. From then on only the source can change it.",
  },
  NONE: { label: "None", description: "The last message to arrive wins. Timestamps play no part." },
};

export const rules: Record<Rule, { label: string; description: string; tone?: Tone }> = {
  CREATE_IF_NOT_FOUND: { label: "Create", description: "A new record is made. This is the default." },
  FAIL_IF_NOT_FOUND: { label: "Fail", description: "The whole message is rejected at once.", tone: "bad" },
  RETRY_IF_NOT_FOUND: { label: "Retry", description: "The message waits until the record arrives.", tone: "warn" },
};
