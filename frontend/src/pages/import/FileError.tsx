import { Callout } from "@/ui/Callout";
import { namesReadingFlag, withoutFlags } from "./flags";

/** Why a file was not read, and where on this page that is mended. */
export function FileError({ error }: { error: Error | null }) {
  if (!error) return null;
  return (
    <Callout tone="bad">
      <p className="whitespace-pre-line">{withoutFlags(error.message)}</p>
      {namesReadingFlag(error.message) && <p className="mt-1">That is under “How to read the file”, above.</p>}
    </Callout>
  );
}
