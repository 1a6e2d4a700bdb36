const counts = new Intl.NumberFormat("en");
const moments = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "long", hourCycle: "h23" });
const distances = new Intl.RelativeTimeFormat("en", { style: "narrow" });

export function formatCount(count: number): string {
  return counts.format(count);
}

/** "1 message", "1,200 messages". */
export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** READ_ONLY becomes "Read only". */
export function inWords(code: string): string {
  return code.charAt(0) + code.slice(1).toLowerCase().replaceAll("_", " ");
}

export function identityName({ integrationKey, externalId }: { integrationKey: string; externalId: string }): string {
  return `${integrationKey} ${externalId}`;
}

export function formatMoment(time: string): string {
  const moment = new Date(time);
  return Number.isNaN(moment.getTime()) ? time : moments.format(moment);
}

export function timeZones(): string[] {
  return ["UTC", ...Intl.supportedValuesOf("timeZone")];
}

/** Shows the moments in a sentence of the hub in the reader's time zone. */
export function withLocalMoments(sentence: string): string {
  return sentence.replaceAll(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, formatMoment);
}

const units = [
  ["year", 365 * 86400],
  ["month", 30 * 86400],
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

/** "90s ago", "in 2h": the largest unit of which there are at least two. */
export function formatDistance(time: string, now: number): string {
  const seconds = (Date.parse(time) - now) / 1000;
  const fitting = units.find(([, length]) => Math.abs(seconds) >= 2 * length);
  return fitting ? distances.format(Math.trunc(seconds / fitting[1]), fitting[0]) : "now";
}
