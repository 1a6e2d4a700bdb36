import { stringifyJson } from "@/api/json";
import { pageArguments } from "@/ui/paging";
import { groupingOf, listingOf, measureOf, momentOf } from "./question";
import type { ExplorerSearch } from "./route";

const graphqlName = /^[_A-Za-z]\w*$/;

/** A value as GraphQL writes it, or undefined if it has a name that only JSON can spell. */
function literal(value: unknown): string | undefined {
  if (typeof value !== "object" || value === null) return stringifyJson(value);
  const isList = Array.isArray(value);
  const members = Object.entries(value).map(([name, member]) => {
    const text = literal(member);
    if (text === undefined || isList) return text;
    return graphqlName.test(name) ? `${name}: ${text}` : undefined;
  });
  if (members.includes(undefined)) return undefined;
  return isList ? `[${members.join(", ")}]` : `{${members.join(", ")}}`;
}

function request(field: string, args: Record<string, unknown>, selection: string[]) {
  const needsVariable = args.where !== undefined && literal(args.where) === undefined;
  const written = Object.entries(args)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `    ${name}: ${literal(value) ?? "$where"}`);
  const lines = [`  ${field}(`, ...written, "  ) {", ...selection.map((line) => `    ${line}`), "  }"];
  return {
    query: [needsVariable ? "query ($where: JSON) {" : "{", ...lines, "}"].join("\n"),
    variables: needsVariable ? stringifyJson({ where: args.where }, 2) : undefined,
  };
}

/** The shortest request that gives what the page shows. */
export function graphqlFor(shape: string, search: ExplorerSearch) {
  if (search.view === "groups") {
    return request("aggregate", groupingOf(shape, search), ["group", "count", measureOf(search)?.name ?? []].flat());
  }
  const values = search.integration ? `view(integrationKey: ${stringifyJson(search.integration)})` : "data";
  const asOf = momentOf(search);
  const shown = asOf ? `asOf(time: ${stringifyJson(asOf)}) { ${values} }` : values;
  return request("records", { ...listingOf(shape, search), ...pageArguments(search.page) }, [
    "totalCount",
    `nodes { hiveId ${shown} }`,
    "pageInfo { hasNextPage endCursor }",
  ]);
}
