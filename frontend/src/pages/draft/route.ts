import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { rootRoute } from "@/shell/route";
import { textParams } from "@/ui/search";

const draftRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: "/draft",
  component: lazyRouteComponent(() => import("./DraftPage")),
});

/** It compares the versions `from` and `to`: by default the published one with the one before it. */
export const versionsRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: "/versions",
  validateSearch: textParams("from", "to"),
  component: lazyRouteComponent(() => import("./VersionsPage")),
});

export const draftRoutes = [draftRoute, versionsRoute];
