import type { ProblemCode } from "@/api/generated/graphql";

export const problemTitles: Record<ProblemCode, string> = {
  NOT_FOUND: "Not found",
  AMBIGUOUS_MATCH: "Ambiguous match",
  IDENTITY_CONFLICT: "Identity conflict",
  MISSING_IDENTIFIER: "Missing identifier",
  UNKNOWN_HIVE_ID: "Unknown hiveId",
  UNKNOWN_SHAPE: "Unknown shape",
  UNKNOWN_FIELD: "Unknown field",
  INVALID_VALUE: "Invalid value",
  NOT_ALLOWED: "Not allowed",
  TOO_LARGE: "Too large",
  MESSAGE_ID_REUSED: "messageId reused",
  AWAITING_ACKNOWLEDGEMENT: "Awaiting acknowledgement",
  PAUSED: "Paused",
  ERASED: "Erased",
  INTERNAL: "Internal error",
};
