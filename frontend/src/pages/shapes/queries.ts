import { graphql } from "@/api/generated";

export const proposeShapes = graphql(`
  query ProposeShapes($name: String!, $sample: JSON!) {
    proposeShapes(name: $name, sample: $sample) {
      shapes
      integrationShapes
    }
  }
`);

export const addProposedShapes = graphql(`
  mutation AddProposedShapes(
    $name: String!
    $sample: JSON!
    $integrationKey: String!
    $leaveOut: [String!]
    $revision: Int
  ) {
    addProposedShapes(
      name: $name
      sample: $sample
      integrationKey: $integrationKey
      leaveOut: $leaveOut
      revision: $revision
    ) {
      revision
    }
  }
`);
