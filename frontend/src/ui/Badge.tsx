import type { ReactNode } from "react";
import { softTone, type Tone } from "./tone";

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span
      className={`inline-flex h-5 shrink-0 items-center gap-1 rounded-md px-1.5 font-sans text-xs font-medium whitespace-nowrap *:[svg]:size-3 ${softTone[tone]}`}
    >
      {children}
    </span>
  );
}

/** A few short names, such as fields or IDs. */
export function Chips({ items, empty = "None" }: { items: string[]; empty?: string }) {
  if (items.length === 0) return <span className="text-muted">{empty}</span>;
  return (
    <span className="inline-flex flex-wrap gap-1">
      {items.map((item, index) => (
        <span key={index} className="code rounded border bg-sunken px-1.5 wrap-anywhere">
          {item.trim() === "" ? `"${item}"` : item}
        </span>
      ))}
    </span>
  );
}
