import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { rootRoute } from "@/shell/route";
import { textParams } from "@/ui/search";

export const auditRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: "/audit",
  validateSearch: textParams("action", "record", "page"),
  component: lazyRouteComponent(() => import("./AuditPage")),
});
