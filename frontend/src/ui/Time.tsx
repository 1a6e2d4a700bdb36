import { useSyncExternalStore } from "react";
import { formatDistance, formatMoment } from "./format";

const readers = new Set<() => void>();
let now = Date.now();
setInterval(() => {
  now = Date.now();
  for (const read of readers) read();
}, 1000);

function followClock(read: () => void) {
  readers.add(read);
  return () => readers.delete(read);
}

/** How long ago a moment was, or how far ahead it is. The moment itself shows on hover. */
export function Time({ at }: { at: string }) {
  return (
    <time dateTime={at} title={formatMoment(at)} className="whitespace-nowrap tabular-nums">
      {useSyncExternalStore(followClock, () => formatDistance(at, now))}
    </time>
  );
}
