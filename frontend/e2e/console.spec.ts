import type { Page } from "@playwright/test";
import { exampleTabs } from "../console/examples.ts";
import { parseJson } from "../src/api/json.ts";
import { expect, test } from "./fixtures.ts";

/** Pastes over an editor's text, since typing would have its brackets closed twice. */
async function replace(page: Page, editor: string, text: string) {
  const lines = page.getByRole("region", { name: editor }).locator(".view-lines").first();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await lines.click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
  await page.keyboard.press("ControlOrMeta+v");
  await expect(lines).toContainText(text.slice(0, 20));
}

test("every example in the console runs", async ({ hub }) => {
  await hub.apply();
  for (const { query, variables = "{}" } of exampleTabs(true)) {
    expect(await hub.call(query, parseJson(variables) as object), query).toBeTruthy();
  }
});

test("the console rounds no number, in the variables, the answer or its table", async ({ app, page, hub }) => {
  await hub.apply();
  await app.open();
  await app.go("API console");
  await page.getByRole("button", { name: "TryMessage" }).click();

  await replace(page, "Variables", '{"data": {"sku": "X", "stock": 9007199254740993 /* 2^53 + 1 */, "price": 19.90}}');
  await replace(
    page,
    "Operation Editor",
    'mutation($data: JSON!) { ingest(meta: {integrationKey: "sap", shape: "Product"}, data: $data) { payload } }',
  );
  await page.keyboard.press("ControlOrMeta+Enter");

  await expect(page.getByLabel("Result Window")).toContainText(/"stock":\s9007199254740993,\s*"price":\s19\.90/);

  const hiveId = await hub.send("sap", "Product", { sku: "X" });
  await replace(page, "Operation Editor", `{ record(hiveId: "${hiveId}") { lineage { field value } } }`);
  await page.keyboard.press("ControlOrMeta+Enter");
  await page.getByText("Table", { exact: true }).click();
  await expect(app.row("stock")).toHaveText("stock9007199254740993");
});

test("the console also speaks to the typed schema", async ({ app, page, hub }) => {
  await hub.apply();
  await app.open();
  await app.go("API console");
  await page.getByRole("link", { name: "Typed data" }).click();
  await page.getByRole("region", { name: "Operation Editor" }).getByText("_configVersion").click();
  await page.keyboard.press("ControlOrMeta+Enter");

  await expect(page.getByLabel("Result Window")).toContainText(/"_configVersion":\s1/);
});
