import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { HubError } from "@/api/client";
import { softTone, type Tone } from "./tone";

const icons = { neutral: Info, accent: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

export function Callout({ tone, title, children }: { tone: Tone; title?: string; children?: ReactNode }) {
  const Icon = icons[tone];
  return (
    <div
      role={tone === "bad" ? "alert" : undefined}
      className={`flex gap-2.5 rounded-lg px-3 py-2.5 ${softTone[tone]}`}
    >
      <Icon className="mt-0.5" />
      <div className="min-w-0 flex-1 space-y-1 wrap-anywhere">
        {title && <p className="font-medium">{title}</p>}
        {children && <div className="text-ink">{children}</div>}
      </div>
    </div>
  );
}

/** Why an action failed, if it did. */
export function ErrorCallout({ error }: { error: Error | null }) {
  if (!error) return null;
  const mistakes = error instanceof HubError ? error.mistakes : [];
  if (mistakes.length === 0) return <Callout tone="bad">{error.message}</Callout>;
  return (
    <Callout tone="bad">
      <ul className="space-y-2">
        {mistakes.map(({ path, message }, index) => (
          <li key={index}>
            {message}
            <span className="code block text-muted">{path}</span>
          </li>
        ))}
      </ul>
    </Callout>
  );
}
