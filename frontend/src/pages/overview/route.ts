import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { preload } from "@/api/cache";
import { overviewQuery, ranges } from "@/api/overview";
import { rootRoute } from "@/shell/route";
import { keyOf, textParams } from "@/ui/search";

export function rangeOf(search: { range?: string }) {
  return keyOf(ranges, search.range) ?? "auto";
}

export const overviewRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: "/",
  validateSearch: textParams("range"),
  loaderDeps: ({ search }) => ({ range: rangeOf(search) }),
  loader: ({ deps }) => void preload(overviewQuery(deps.range)),
  component: lazyRouteComponent(() => import("./OverviewPage")),
});
