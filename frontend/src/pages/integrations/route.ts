import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { rootRoute } from "@/shell/route";
import { textParams } from "@/ui/search";

const listRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: "/integrations",
  component: lazyRouteComponent(() => import("./IntegrationsPage")),
});

export const integrationRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: "/integrations/$integrationKey",
  component: lazyRouteComponent(() => import("./IntegrationPage")),
});

const connectRoute = createRoute({
  getParentRoute: () => integrationRoute,
  path: "/",
  component: lazyRouteComponent(() => import("./ConnectTab")),
});

const rulesRoute = createRoute({
  getParentRoute: () => integrationRoute,
  path: "rules",
  component: lazyRouteComponent(() => import("./rules/RulesTab")),
});

export const mappingRoute = createRoute({
  getParentRoute: () => integrationRoute,
  path: "fields",
  validateSearch: textParams("shape"),
  component: lazyRouteComponent(() => import("./mapping/MappingTab")),
});

export const deliveriesRoute = createRoute({
  getParentRoute: () => integrationRoute,
  path: "deliveries",
  validateSearch: textParams("state", "page"),
  component: lazyRouteComponent(() => import("./deliveries/DeliveriesTab")),
});

const settingsRoute = createRoute({
  getParentRoute: () => integrationRoute,
  path: "settings",
  component: lazyRouteComponent(() => import("./settings/SettingsTab")),
});

export const undoRoute = createRoute({
  getParentRoute: () => integrationRoute,
  path: "undo",
  validateSearch: textParams("since", "job"),
  component: lazyRouteComponent(() => import("./undo/UndoTab")),
});

export const integrationRoutes = [
  listRoute,
  integrationRoute.addChildren([connectRoute, rulesRoute, mappingRoute, deliveriesRoute, settingsRoute, undoRoute]),
];
