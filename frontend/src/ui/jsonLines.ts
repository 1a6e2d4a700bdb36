import { isObject, stringifyJson, type Json } from "@/api/json";

/** One line of indented JSON. */
export interface JsonLine {
  depth: number;
  /** The property's name, if the line begins one. */
  name?: string;
  /** A whole value, or a bracket. */
  text: string;
  kind: "string" | "literal" | "bracket";
  hasComma: boolean;
  /** The value's place as the hub spells it, such as `lines[1].product`. A closing bracket has none. */
  path?: string;
}

export function jsonLines(root: Json): JsonLine[] {
  const lines: JsonLine[] = [];

  function add(value: Json, start: Pick<JsonLine, "depth" | "name" | "hasComma"> & { path: string }) {
    const { depth, path, hasComma } = start;
    const children = childrenOf(value, path);
    // A list of one plain value, such as an externalId, stays on one line.
    const content = Array.isArray(value) && value.length === 1 ? value[0] : value;
    const isNested = Array.isArray(content) || isObject(content);
    if (!isNested || children.length === 0) {
      const kind = isNested ? "bracket" : typeof content === "string" ? "string" : "literal";
      lines.push({ ...start, kind, text: stringifyJson(value) });
      return;
    }
    const isList = Array.isArray(value);
    lines.push({ ...start, kind: "bracket", text: isList ? "[" : "{", hasComma: false });
    children.forEach(({ child, ...place }, index) => {
      add(child, { ...place, depth: depth + 1, hasComma: index < children.length - 1 });
    });
    lines.push({ depth, kind: "bracket", text: isList ? "]" : "}", hasComma });
  }

  add(root, { depth: 0, path: "", hasComma: false });
  return lines;
}

function childrenOf(value: Json, path: string): { child: Json; path: string; name?: string }[] {
  if (Array.isArray(value)) return value.map((child, index) => ({ child, path: `${path}[${index}]` }));
  if (!isObject(value)) return [];
  return Object.entries(value).map(([name, child]) => ({ child, name, path: path ? `${path}.${name}` : name }));
}

/** The path itself if the JSON has it, or else the nearest place above it. */
export function nearestPath(path: string, present: ReadonlySet<string | undefined>): string {
  let nearest = path;
  while (nearest !== "" && !present.has(nearest)) {
    nearest = nearest.slice(0, Math.max(0, nearest.lastIndexOf("."), nearest.lastIndexOf("[")));
  }
  return nearest;
}
