import { Dash } from "@/ui/Table";

const signed = new Intl.NumberFormat("en", {
  signDisplay: "exceptZero",
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

/** The weight that fills its half of the bar. */
const fullBits = 16;

/** What a field adds or takes away, as a number and as a bar to either side of zero. */
export function Weight({ bits }: { bits: number }) {
  if (bits === 0) return <Dash />;
  const length = Math.min(Math.abs(bits), fullBits);
  return (
    <span className="flex items-center gap-2">
      <svg aria-hidden viewBox={`${-fullBits} 0 ${2 * fullBits} 4`} className="h-2.5 w-20 shrink-0">
        <rect x={-fullBits} width={2 * fullBits} height={4} rx={1} className="fill-hover" />
        <rect
          x={bits > 0 ? 0 : -length}
          width={length}
          height={4}
          className={bits > 0 ? "fill-good-fill" : "fill-bad-fill"}
        />
      </svg>
      <span className={`w-11 text-right tabular-nums ${bits > 0 ? "text-good" : "text-bad"}`}>
        {signed.format(bits)}
      </span>
    </span>
  );
}
