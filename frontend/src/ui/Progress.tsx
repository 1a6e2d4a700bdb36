import { Label, ProgressBar } from "react-aria-components";

interface Props {
  label: string;
  /** From 0 to 1. Without it, the bar only shows that something is going on. */
  fraction: number | undefined;
}

export function Progress({ label, fraction }: Props) {
  return (
    <ProgressBar value={fraction} maxValue={1} isIndeterminate={fraction === undefined} className="flex-1 space-y-2">
      {({ percentage = 100, isIndeterminate }) => (
        <>
          <Label className="block tabular-nums">{label}</Label>
          <div className="h-1.5 overflow-hidden rounded-full bg-hover">
            <div
              className={`h-full bg-accent ${isIndeterminate ? "animate-pulse opacity-40" : ""}`}
              style={{ width: `${percentage}%` }}
            />
          </div>
        </>
      )}
    </ProgressBar>
  );
}
