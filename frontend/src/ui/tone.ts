/** What a colour means. `accent` is for the draft and for what is selected. */
export type Tone = "neutral" | "accent" | "good" | "warn" | "bad";

export const softTone: Record<Tone, string> = {
  neutral: "bg-hover text-muted",
  accent: "bg-accent-soft text-accent",
  good: "bg-good-soft text-good",
  warn: "bg-warn-soft text-warn",
  bad: "bg-bad-soft text-bad",
};
