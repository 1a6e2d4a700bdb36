import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import type { Shape } from "@/config/useConfig";
import { rootRoute } from "@/shell/route";
import { textParams } from "@/ui/search";

const selecting = ["find", "filter", "match", "integration", "zone", "view"] as const;
const listing = ["deleted", "sort", "descending", "hidden", "asOf", "page"] as const;
const grouping = ["group", "then", "measure", "of"] as const;

/** Without a shape in the path, it shows the first. */
export const explorerRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: "/explorer/{-$shape}",
  remountDeps: () => undefined, // the shapes are tabs, which must keep the focus
  validateSearch: textParams(...selecting, ...listing, ...grouping),
  component: lazyRouteComponent(() => import("./ExplorerPage")),
});

export type ExplorerSearch = typeof explorerRoute.types.searchSchema;

/** What the pieces of the page are given. */
export interface ExplorerProps {
  shape: Shape;
  search: ExplorerSearch;
}
