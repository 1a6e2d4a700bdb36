import type { Cause } from "@/api/client";
import { remedyFor } from "./options";

/** What the hub says of a file, and where in the app that is mended. */
export function Causes({ causes }: { causes: Cause[] }) {
  const remedies = new Set(causes.flatMap(({ option }) => remedyFor(option) ?? []));
  return (
    <>
      <p className="whitespace-pre-line">{causes.map(({ text }) => text).join("\n")}</p>
      {[...remedies].map((remedy) => (
        <p key={remedy} className="mt-1">
          {remedy}
        </p>
      ))}
    </>
  );
}
