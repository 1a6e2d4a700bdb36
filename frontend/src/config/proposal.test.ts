import { expect, test } from "vitest";
import { copyDocument } from "./document";
import { addProposal } from "./proposal";

test("a proposal leaves the fields and names that are there as they are", () => {
  const document = copyDocument({
    shapes: { Order: { fields: { modified: "text" } } },
    integrations: { shop: { shapes: { Order: { names: { nr: "externalId" } } } } },
  });
  const names = { id: "externalId", modified: "updatedAt", "a.b": "a_b" };
  const shapes = { Order: { fields: { modified: "date", a_b: "text" } } };
  addProposal(document, { shapes, integrationShapes: { Order: { names } } }, "shop");
  expect(document).toEqual({
    shapes: { Order: { fields: { modified: "text", a_b: "text" } } },
    integrations: { shop: { shapes: { Order: { names: { nr: "externalId", "a.b": "a_b" } } } } },
  });
});
