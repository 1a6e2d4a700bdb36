import { Badge } from "@/ui/Badge";
import { useConfig } from "./useConfig";

/** Marks something that the draft adds or changes. `at` is its place in the document: ["shapes", "Product"]. */
export function DraftMark({ at }: { at: string[] }) {
  const changes = useConfig().changes.filter(({ path }) => at.every((step, index) => path[index] === step));
  if (changes.length === 0) return null;
  const isNew = changes.some(({ kind, path }) => kind === "ADDED" && path.length === at.length);
  return <Badge tone="accent">{isNew ? "New in draft" : "Changed in draft"}</Badge>;
}
