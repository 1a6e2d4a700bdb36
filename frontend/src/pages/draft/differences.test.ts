import { expect, test } from "vitest";
import type { PreviewedFateFragment, Verdict } from "@/api/generated/graphql";
import { differences } from "./differences";

function accepted(price: Verdict): PreviewedFateFragment {
  const fields = [
    { field: "sku", verdict: "SAME" as const },
    { field: "price", verdict: price },
  ];
  return { status: "ACCEPTED", problems: [], objects: [{ path: "lines[0]", outcome: "UPDATED", fields }] };
}

const waiting: PreviewedFateFragment = { status: "WAITING", problems: [{ message: "No such product." }], objects: [] };

test("only the verdicts that differ are named", () => {
  expect(differences(accepted("WRITTEN"), accepted("OUTRANKED"))).toEqual([
    "lines[0].price would be outranked (now written).",
  ]);
});

test("a problem that comes or goes is the whole difference", () => {
  expect(differences(accepted("SAME"), waiting)).toEqual(["No such product."]);
  expect(differences(waiting, accepted("SAME"))).toEqual(["No longer: No such product."]);
});
