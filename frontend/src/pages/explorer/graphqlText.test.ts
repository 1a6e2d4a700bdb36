import { expect, test } from "vitest";
import { parseJson } from "@/api/json";
import { graphqlFor } from "./graphqlText";
import { listParameter } from "./lists";

const filterOn = (path: string) => ({ filter: listParameter([{ path, operator: "eq", value: 'a "b"' }]) });

test("a filter stands in the query", () => {
  const { query, variables } = graphqlFor("Order", filterOn("customer.name"));
  expect(query).toContain(String.raw`where: {customer: {name: {eq: "a \"b\""}}}`);
  expect(variables).toBeUndefined();
});

test("a filter on a name that GraphQL cannot spell goes into a variable", () => {
  const { query, variables } = graphqlFor("Order", filterOn("sales order"));
  expect(query).toMatch(/^query \(\$where: JSON\).*where: \$where/s);
  expect(parseJson(variables ?? "")).toEqual({ where: { "sales order": { eq: 'a "b"' } } });
});
