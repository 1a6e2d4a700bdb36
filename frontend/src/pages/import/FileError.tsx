import { Callout } from "@/ui/Callout";
import { causesOf, remedyFor } from "./options";

/** Why a file was not read, and where on this page that is mended. */
export function FileError({ error }: { error: Error | null }) {
  if (!error) return null;
  const causes = causesOf(error);
  const remedies = new Set(causes.flatMap(({ option }) => remedyFor(option) ?? []));
  return (
    <Callout tone="bad">
      <p className="whitespace-pre-line">{causes.map(({ text }) => text).join("\n")}</p>
      {[...remedies].map((remedy) => (
        <p key={remedy} className="mt-1">
          {remedy}
        </p>
      ))}
    </Callout>
  );
}
