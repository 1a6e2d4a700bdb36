import { Badge } from "@/ui/Badge";
import { useConfig } from "./useConfig";

/** Marks something that the draft adds or changes. `at` is its place in the document: ["shapes", "Product"]. */
export function DraftMark({ at }: { at: string[] }) {
  const place = at.join(".");
  const changes = useConfig().changes.filter(({ path }) => path === place || path.startsWith(`${place}.`));
  if (changes.length === 0) return null;
  const isNew = changes.some(({ kind, path }) => kind === "ADDED" && path === place);
  return <Badge tone="accent">{isNew ? "New in draft" : "Changed in draft"}</Badge>;
}
