import { Callout } from "@/ui/Callout";
import { Causes } from "./Causes";
import { causesOf } from "./options";

/** Why a file was not read. */
export function FileError({ error }: { error: Error | null }) {
  if (!error) return null;
  return (
    <Callout tone="bad">
      <Causes causes={causesOf(error)} />
    </Callout>
  );
}
