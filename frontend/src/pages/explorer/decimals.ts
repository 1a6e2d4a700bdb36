import type { Json } from "@/api/json";

function partsOf(value: Json | undefined) {
  const [, whole, fraction = ""] = /^(-?\d+)(?:\.(\d+))?$/.exec(typeof value === "string" ? value : "") ?? [];
  return { whole, fraction };
}

/** Returns a function that pads a column's decimals with zeros, so that their points line up. */
export function aligningDecimals(column: (Json | undefined)[]) {
  const places = Math.max(0, ...column.map((value) => partsOf(value).fraction.length));
  return (value: Json | undefined) => {
    const { whole, fraction } = partsOf(value);
    return whole && places > 0 ? `${whole}.${fraction.padEnd(places, "0")}` : value;
  };
}
