import { Badge } from "@/ui/Badge";
import { startsWith, stepsOf } from "./changes";
import { useConfig } from "./useConfig";

/** Marks something that the draft adds or changes. `at` is its place in the document: ["shapes", "Product"]. */
export function DraftMark({ at }: { at: string[] }) {
  const changes = useConfig()
    .changes.map(({ kind, path }) => ({ kind, steps: stepsOf(path) }))
    .filter(({ steps }) => startsWith(steps, at));
  if (changes.length === 0) return null;
  const isNew = changes.some(({ kind, steps }) => kind === "ADDED" && steps.length === at.length);
  return <Badge tone="accent">{isNew ? "New in draft" : "Changed in draft"}</Badge>;
}
