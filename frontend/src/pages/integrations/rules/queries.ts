import { hubQuery } from "@/api/cache";
import { graphql } from "@/api/generated";

// A tree can be far too large to fetch whole, so each request brings three levels.
const treeDocument = graphql(`
  query ShapeTree($integrationKey: String!, $under: String) {
    shapeTree(integrationKey: $integrationKey, under: $under, draft: true) {
      ...RuleNode
      children {
        ...RuleNode
        children {
          ...RuleNode
        }
      }
    }
  }

  fragment RuleNode on RuleNode {
    path
    name
    shape
    rule
    isDefault
    isChanged
    isList
    isOwned
    isRecursive
    hasChildren
    waitingCount
    failedCount
  }
`);

export function treeQuery(integrationKey: string, under?: string) {
  return { ...hubQuery(treeDocument, { integrationKey, under }), refetchInterval: 5000 };
}

export const setRule = graphql(`
  mutation SetRule($integrationKey: String!, $path: String!, $rule: Rule!, $revision: Int!) {
    setRule(integrationKey: $integrationKey, path: $path, rule: $rule, revision: $revision) {
      revision
    }
  }
`);
