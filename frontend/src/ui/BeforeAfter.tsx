import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";

/** A change. Without `before`, just the new state. */
export function BeforeAfter({ before, after }: { before: ReactNode; after: ReactNode }) {
  return (
    <>
      {before && (
        <span className="font-normal text-muted">
          {before}
          <ArrowRight role="img" aria-label="becomes" className="mx-1.5 inline size-3.5" />
        </span>
      )}
      {after}
    </>
  );
}
