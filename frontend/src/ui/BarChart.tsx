import { useState, type KeyboardEvent } from "react";
import { axisTop, withoutSpikes } from "./axis";
import { formatCount } from "./format";

export interface Series {
  label: string;
  /** A background class, such as `bg-good-fill`. */
  fill: string;
}

export interface Bar {
  label: string;
  /** One for each series, stacked from the bottom. None is negative. */
  values: number[];
}

const compact = new Intl.NumberFormat("en", { notation: "compact" });
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

interface Props {
  label: string;
  series: readonly Series[];
  bars: Bar[];
  /** A bar that dwarfs the others is drawn broken, under its number, and the axis fits the rest. */
  cutsSpikes?: boolean;
}

/** Stacked bars. Pointing at one, or moving to it with the arrow keys, gives its numbers. */
export function BarChart({ label, series, bars, cutsSpikes }: Props) {
  const [active, setActive] = useState<number>();
  const totals = bars.map((bar) => sum(bar.values));
  const whole = cutsSpikes ? withoutSpikes(totals) : totals;
  const headroom = whole.length < totals.length ? 1.5 : 1; // so that a broken bar is still the tallest
  const top = axisTop(Math.max(0, ...whole) * headroom);
  const isCut = (index: number) => (totals[index] ?? 0) > top;
  const labelEvery = Math.ceil(bars.length / 6);
  const activeBar = active === undefined ? undefined : bars[active];

  function move({ key }: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step) setActive(((active ?? 0) + step + bars.length) % bars.length);
  }

  return (
    <div className="flex gap-3 pb-6 text-xs text-muted tabular-nums">
      <div aria-hidden className="-my-2 flex flex-col justify-between text-right">
        {[top, top / 2, 0].map((tick) => (
          <span key={tick}>{compact.format(tick)}</span>
        ))}
      </div>
      <div
        role="group"
        aria-label={`${label}. The arrow keys move from bar to bar.`}
        tabIndex={0}
        onKeyDown={move}
        onBlur={() => setActive(undefined)}
        onPointerLeave={() => setActive(undefined)}
        className="relative flex h-44 flex-1 border-y border-b-line-strong before:absolute before:inset-x-0 before:top-1/2 before:border-t before:border-line"
      >
        {bars.map((bar, index) => (
          <div
            key={index}
            aria-hidden
            onPointerEnter={() => setActive(index)}
            className={`relative flex min-w-0 flex-1 flex-col-reverse items-center ${index === active ? "bg-hover" : ""}`}
          >
            <Stack values={bar.values} series={series} top={top} />
            {isCut(index) && (
              <Break total={sum(bar.values)} align={isCut(index + 1) ? "right-1" : isCut(index - 1) ? "left-1" : ""} />
            )}
            {index % labelEvery === 0 && (
              <span className="absolute top-full mt-1.5 max-w-28 truncate">{bar.label}</span>
            )}
          </div>
        ))}
        <div aria-live="polite">
          {activeBar && <Readout bar={activeBar} series={series} position={((active ?? 0) + 0.5) / bars.length} />}
        </div>
      </div>
    </div>
  );
}

function Stack({ values, series, top }: { values: number[]; series: readonly Series[]; top: number }) {
  const full = Math.max(top, sum(values));
  return values.map(
    (value, layer) =>
      value > 0 && (
        <div
          key={layer}
          className={`min-h-0.5 w-3/4 max-w-16 last-of-type:rounded-t-xs ${series[layer]?.fill ?? ""}`}
          style={{ height: `${(value / full) * 100}%` }}
        />
      ),
  );
}

/** Marks a bar that is taller than the axis. `align` keeps its number clear of a neighbour's. */
function Break({ total, align }: { total: number; align: string }) {
  return (
    <>
      <span className="absolute top-1/6 h-2.5 w-full max-w-18 -skew-y-12 border-y-3 border-surface" />
      <span className={`absolute bottom-full font-medium text-ink ${align}`}>{compact.format(total)}</span>
    </>
  );
}

function Readout({ bar, series, position }: { bar: Bar; series: readonly Series[]; position: number }) {
  return (
    <div
      className="overlay pointer-events-none absolute top-2 z-10 mx-4 min-w-36 space-y-0.5 px-3 py-2"
      style={position < 0.5 ? { left: `${position * 100}%` } : { right: `${(1 - position) * 100}%` }}
    >
      <p className="font-medium text-ink">{bar.label}</p>
      {series.map(({ label, fill }, layer) => (
        <p key={label} className="flex items-center gap-1.5">
          <span className={`size-2 rounded-xs ${fill}`} />
          {label}
          <span className="ml-auto pl-4 text-ink">{formatCount(bar.values[layer] ?? 0)}</span>
        </p>
      ))}
    </div>
  );
}
