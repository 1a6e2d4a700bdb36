import { parseTree, printParseErrorCode, type Node, type ParseError, type ParseOptions } from "jsonc-parser";

/** Like Object.fromEntries, but a name such as "2024" keeps its place, which JavaScript would move to the front. */
export function objectOf<Value>(entries: Iterable<readonly [string, Value]>): Record<string, Value> {
  const members = new Map(entries);
  const object = Object.fromEntries(members);
  const names = [...members.keys()];
  if (Object.keys(object).every((name, index) => name === names[index])) return object;
  return new Proxy(object, { ownKeys: () => [...new Set([...names, ...Object.keys(object)])] });
}

/** Parses JSON with every name in its place. `readNumber` gets each number as it is spelt. */
export function readJson(text: string, readNumber: (digits: string) => unknown, options: ParseOptions): unknown {
  function refuse(reason: string, offset: number): never {
    const lines = text.slice(0, offset).split("\n");
    const column = (lines.at(-1)?.length ?? 0) + 1;
    throw new SyntaxError(`This is not valid JSON: ${reason} at line ${lines.length}, column ${column}.`);
  }

  function membersOf({ children = [] }: Node) {
    const members = new Map<string, unknown>();
    for (const { offset, children: [key, value] = [] } of children) {
      const name = key?.value as string;
      if (members.has(name)) refuse(`"${name}" is given again`, offset);
      members.set(name, valueOf(value));
    }
    return members;
  }

  function valueOf(node: Node | undefined): unknown {
    switch (node?.type) {
      case "object":
        return objectOf(membersOf(node));
      case "array":
        return node.children?.map(valueOf);
      case "number":
        return readNumber(text.slice(node.offset, node.offset + node.length));
      default:
        return node?.value;
    }
  }

  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, options);
  const [first] = errors;
  if (first)
    refuse(
      printParseErrorCode(first.error)
        .replaceAll(/\B[A-Z]/g, " $&")
        .toLowerCase(),
      first.offset,
    );
  return valueOf(tree);
}
