import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { rootRoute } from "@/shell/route";
import { textParams } from "@/ui/search";

/** Without a shape in the path, it shows the first. */
export const explorerRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: "/explorer/{-$shape}",
  validateSearch: textParams("find", "integration", "deleted", "page"),
  component: lazyRouteComponent(() => import("./ExplorerPage")),
});

export type ExplorerSearch = typeof explorerRoute.types.searchSchema;
