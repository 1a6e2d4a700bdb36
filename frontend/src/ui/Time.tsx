import { useEffect, useState } from "react";
import { formatDistance, formatMoment } from "./format";

/** How long ago a moment was, or how far ahead it is. The moment itself shows on hover. */
export function Time({ at }: { at: string }) {
  const [now, setNow] = useState(Date.now);
  const isNear = Math.abs(Date.parse(at) - now) < 120_000;
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), isNear ? 1000 : 30_000);
    return () => clearInterval(timer);
  }, [isNear]);

  return (
    <time dateTime={at} title={formatMoment(at)} className="whitespace-nowrap tabular-nums">
      {formatDistance(at, now)}
    </time>
  );
}
