import type { PreviewedFateFragment } from "@/api/generated/graphql";
import { inWords } from "@/ui/format";

/** Every outcome and verdict of a message, by its place. */
function judgements({ objects }: PreviewedFateFragment): Map<string, string> {
  return new Map(
    objects.flatMap(({ path, outcome, fields }): [string, string][] => [
      [path ? `The record at ${path}` : "The record", outcome],
      ...fields.map(({ field, verdict }): [string, string] => [path ? `${path}.${field}` : field, verdict]),
    ]),
  );
}

/** In what ways a message would fare differently under the draft, as sentences. */
export function differences(published: PreviewedFateFragment, draft: PreviewedFateFragment): string[] {
  if (draft.problems.length > 0) return draft.problems.map((problem) => problem.message);
  if (published.problems.length > 0) return published.problems.map((problem) => `No longer: ${problem.message}`);

  const [before, after] = [judgements(published), judgements(draft)];
  // "Would be empty" reads as if the stored value went.
  const say = (judgement = "IGNORED") =>
    judgement === "EMPTY" ? "ignored as empty" : inWords(judgement).toLowerCase();
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((place) => before.get(place) !== after.get(place))
    .map((place) => `${place} would be ${say(after.get(place))} (now ${say(before.get(place))}).`);
}
