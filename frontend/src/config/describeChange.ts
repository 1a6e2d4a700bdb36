import type { ChangeFragment } from "@/api/generated/graphql";
import { isObject, property, toText, type Json } from "@/api/json";
import { inWords } from "@/ui/format";
import { stepsOf } from "./changes";
import { rules, strategies } from "./labels";

/** One setting that differs, in the words that the pages use for it. A side that lacks it is undefined. */
export interface Setting {
  label: string;
  before?: string;
  after?: string;
}

type Say = (value: Json) => string;

const plain: Say = (value) => {
  if (Array.isArray(value)) return value.map(plain).join(", ") || "None";
  return typeof value === "boolean" ? (value ? "Yes" : "No") : toText(value);
};
const code: Say = (value) => (typeof value === "string" ? inWords(value) : plain(value));
const labelIn =
  (table: Partial<Record<string, { label: string }>>): Say =>
  (value) =>
    table[toText(value)]?.label ?? plain(value);

const keys: Say = (value) => {
  const describe = (key: Json) => {
    const [fields, ignore] = [property(key, "fields"), property(key, "ignore")];
    const notes = [property(key, "ignoreCase") && "in any letter case", ignore && `except ${plain(ignore)}`];
    return [[fields ?? []].flat().map(toText).join(" + "), ...notes].filter(Boolean).join(", ");
  };
  return [value].flat().map(describe).join("; ") || "None";
};

/** Places under a shape or an integration. Each * stands for a name, which the label takes as $1, $2 or $3. */
const places: [pattern: string, label: string, say?: Say][] = [
  ["fields.*.authority.strategy", "Authority of $1", labelIn(strategies)],
  ["fields.*.authority.source", "Source of $1"],
  ["fields.*.authority.rejectEmptyValues", "$1 rejects empty values"],
  ["fields.*.authority.rejectEmptyStrings", "$1 rejects empty strings"],
  ["fields.*.type", "Field $1"],
  ["fields.*.ref", "$1 refers to"],
  ["fields.*.list", "$1 holds a list"],
  ["fields.*.owned", "$1 owns its records"],
  ["fields.*.whole", "$1 is kept whole"],
  ["fields.*.dropsTime", "$1 drops the time of day"],
  ["fields.*.indexed", "$1 is indexed"],
  ["fields.*.was", "$1 was called"],
  ["fields.*", "Field $1"],
  ["fields", "Order of the fields"],
  ["keys", "Keys", keys],
  ["deletedBy", "May delete for everyone"],
  ["was", "Was called"],
  ["rules.*", "Rule at $1", labelIn(rules)],
  ["sends", "May send", code],
  ["unknownFields", "Unknown fields", code],
  ["merges", "Reports its own merges"],
  ["timeZone", "Time zone"],
  ["nulls", "Words for null"],
  ["ignoreIds", "IDs that mean nobody"],
  ["retry.first", "First wait"],
  ["retry.longest", "Longest wait"],
  ["retry.limit", "Retries"],
  ["webhook", "Webhook"],
  ["echoWindow", "Echo window"],
  ["shapes.*.names.*", "Its name “$2” in $1"],
  ["shapes.*.values.*.*", "Its value “$3” for $1.$2"],
  ["shapes.*.sees", "Sees in $1", code],
  ["shapes.*.writes", "May change in $1", code],
  ["shapes.*.subscribe", "Subscribes to $1", code],
  ["shapes.*.where", "Filter on $1"],
];

function describe(steps: string[], before: Json, after: Json): Setting {
  const fits = (pattern: string[]) =>
    pattern.length === steps.length && pattern.every((step, index) => step === "*" || step === steps[index]);
  const [pattern = "", label = steps.join("."), say = plain] = places.find(([each]) => fits(each.split("."))) ?? [];
  const names = steps.filter((_, index) => pattern.split(".")[index] === "*");
  return {
    label: label.replaceAll(/\$(\d)/g, (_, number: string) => names[Number(number) - 1] ?? ""),
    before: before === null ? undefined : say(before),
    after: after === null ? undefined : say(after),
  };
}

/** The single settings in something that was added or removed whole. A filter is one setting. */
function leavesOf(steps: string[], value: Json): [steps: string[], value: Json][] {
  if (value === null) return [];
  if (!isObject(value) || (steps[0] === "shapes" && steps[2] === "where")) return [[steps, value]];
  return Object.entries(value).flatMap(([name, inner]) => leavesOf([...steps, name], inner));
}

/** The shape or integration that a change belongs to, and the settings that it touches. */
export function describeChange({ kind, path, before, after }: ChangeFragment) {
  const [section, name, ...steps] = stepsOf(path);
  const owner = name ? `${section === "shapes" ? "Shape" : "Integration"} ${name}` : "Shapes";

  function settings(): Setting[] {
    if (kind === "ADDED") return leavesOf(steps, after).map(([leaf, value]) => describe(leaf, null, value));
    if (kind === "REMOVED") return leavesOf(steps, before).map(([leaf, value]) => describe(leaf, value, null));
    const setting = describe(steps, before, after);
    if (kind === "RENAMED") return [{ ...setting, label: steps.length > 0 ? "Name of a field" : "Name" }];
    return [name ? setting : { ...setting, label: "Order" }];
  }

  return { owner, kind, isWhole: steps.length === 0 && (kind === "ADDED" || kind === "REMOVED"), settings: settings() };
}
