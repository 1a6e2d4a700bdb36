import type { ChangeFragment } from "@/api/generated/graphql";
import { toText } from "@/api/json";

/** The names in a place as the hub spells it: `integrations.shop.rules["Order.lines"]`. */
export function stepsOf(path: string): string[] {
  return [...path.matchAll(/\["((?:\\.|[^"\\])*)"]|[^.[]+/g)].map(
    ([bare, quoted]) => quoted?.replaceAll(/\\(["\\])/g, "$1") ?? bare,
  );
}

export function startsWith(steps: string[], start: string[]): boolean {
  return start.every((step, index) => steps[index] === step);
}

/** The name under which the thing at a place in the draft is published, or undefined if it is new. */
export function publishedName(changes: ChangeFragment[], at: string[]): string | undefined {
  for (const { kind, path, before } of changes) {
    const steps = stepsOf(path);
    if (!startsWith(at, steps)) continue;
    if (kind === "ADDED") return undefined;
    if (kind === "RENAMED" && steps.length === at.length) return toText(before);
  }
  return at.at(-1);
}
