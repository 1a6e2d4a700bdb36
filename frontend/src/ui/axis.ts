/** The top of an axis: a round number whose half is whole. */
export function axisTop(highest: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(highest, 1)));
  const tops = [2, 3, 4, 6, 8].map((step) => step * magnitude);
  return tops.find((top) => top >= highest && top % 2 === 0) ?? 10 * magnitude;
}

/** The totals without one or two that would flatten all others, as a bulk load does. */
export function withoutSpikes(totals: number[]): number[] {
  const tallest = totals.filter((total) => total > 0).toSorted((a, b) => b - a);
  const usual = tallest[2] ?? tallest.at(-1) ?? 0;
  return totals.filter((total) => total <= 10 * usual);
}
