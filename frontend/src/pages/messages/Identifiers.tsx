import { isObject, toText, type Json } from "@/api/json";
import { Chips } from "@/ui/Badge";

function describe(identifiers: Json): string[] {
  if (Array.isArray(identifiers)) return identifiers.flatMap(describe);
  if (!isObject(identifiers)) return [toText(identifiers)];
  return Object.entries(identifiers).map(([name, value]) => `${name}: ${describe(value).join(", ")}`);
}

/** The identifiers that the hub looked up. An analyst is not told them. */
export function Identifiers({ identifiers }: { identifiers: Json }) {
  return identifiers !== null && <Chips items={describe(identifiers)} empty="" />;
}
