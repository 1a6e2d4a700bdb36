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
