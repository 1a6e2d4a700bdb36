import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { rootRoute } from "@/shell/route";
import { textParams } from "@/ui/search";

// `at` is the ID of the case on the screen, so that a list that shifts never puts another one under a key press.

export const suggestionsRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: "/review",
  validateSearch: textParams("shape", "least", "page", "at"),
  component: lazyRouteComponent(() => import("./SuggestionsPage")),
});

/** `kind` is "ambiguous" or "conflicts". */
export const disputesRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: "/review/$kind",
  validateSearch: textParams("page", "at"),
  component: lazyRouteComponent(() => import("./DisputesPage")),
});

export const reviewRoutes = [suggestionsRoute, disputesRoute];
