import { parseTree, type Node } from "jsonc-parser";

declare global {
  interface JSON {
    rawJSON(text: string): unknown;
  }
}

/**
 * Parses JSON, with or without comments. GraphiQL prints with JSON.stringify, so a number that
 * JavaScript would round or respell becomes raw JSON, which that prints digit for digit.
 */
export function parseExactly(text: string): unknown {
  function valueOf(node: Node | undefined): unknown {
    switch (node?.type) {
      case "object":
        return Object.fromEntries(
          node.children?.map(({ children = [] }) => [children[0]?.value, valueOf(children[1])]) ?? [],
        );
      case "array":
        return node.children?.map(valueOf);
      case "number": {
        const digits = text.slice(node.offset, node.offset + node.length);
        return String(node.value) === digits ? node.value : JSON.rawJSON(digits);
      }
      default:
        return node?.value;
    }
  }
  return valueOf(parseTree(text, [], { allowTrailingComma: true }));
}
