import { sendToaster } from "./fixtures.ts";
import type { Hub } from "./hub.ts";

/** Gives every page something to show, and returns their paths by name. */
export async function populate(hub: Hub): Promise<Record<string, string>> {
  const setRule = (path: string, rule: string) =>
    hub.call(`mutation { setRule(integrationKey: "shop", path: "${path}", rule: ${rule}) { revision } }`);
  const sendOrder = (number: string, product: string) =>
    hub.send("shop", "SalesOrder", {
      externalId: number,
      number,
      customer: { name: "Mere Parata", email: "mere@example.com" },
      lines: [{ externalId: "1", product, quantity: 2 }],
    });

  await hub.apply();
  await setRule("SalesOrder.lines.product", "RETRY_IF_NOT_FOUND");
  await hub.call("mutation { publishDraft { version } }");
  const toaster = await sendToaster(hub);
  await hub.send("shop", "Product", { sku: "T-2", price: "44.00" });
  const order = await sendOrder("1001", "123-456");
  await sendOrder("1002", "kettle");
  await hub.send("sap", "Product", { sku: "K-1", prise: "39.00", stock: "many" });
  await hub.send("shop", "Customer", { externalId: "c-1", email: "mere@example.com" });
  await hub.send("sap", "Customer", { externalId: "BP-1", name: "Mere Parata", email: "mere@exmaple.com" });
  await hub.send("sap", "Customer", { externalId: "BP-1", email: "mere@example.com" });
  await hub.send("shop", "Customer", { externalId: "c-2", name: "Tama Parata", email: "mere@example.com" });
  await hub.call('mutation { findDuplicates(shape: "Customer") }');
  await setRule("SalesOrder.lines.product", "FAIL_IF_NOT_FOUND");

  return {
    overview: "/",
    explorer: "/explorer",
    groups: "/explorer?view=groups&group=name&measure=sum&of=price",
    record: `/records/${toaster}`,
    "record with parts": `/records/${order}`,
    log: "/messages",
    waiting: "/messages/waiting",
    "accepted message": "/messages/4",
    "rejected message": "/messages/6",
    suggestions: "/review",
    "ambiguous matches": "/review/ambiguous",
    "identity conflicts": "/review/conflicts",
    composer: "/messages/new",
    shapes: "/shapes",
    shape: "/shapes/Product",
    integrations: "/integrations",
    connect: "/integrations/shop",
    rules: "/integrations/shop/rules",
    fields: "/integrations/shop/fields",
    deliveries: "/integrations/shop/deliveries",
    settings: "/integrations/shop/settings",
    draft: "/draft",
    versions: "/versions",
    import: "/import",
    keys: "/keys",
    undo: "/integrations/shop/undo?since=2025-01-01T00:00:00.000Z",
    audit: "/audit",
  };
}
