import { exampleTabs } from "../console/examples.ts";
import { parseJson } from "../src/api/json.ts";
import { expect, test } from "./fixtures.ts";

test("every example in the console runs", async ({ hub }) => {
  await hub.apply();
  for (const { query, variables = "{}" } of exampleTabs(true)) {
    expect(await hub.call(query, parseJson(variables) as object), query).toBeTruthy();
  }
});

test("the console rounds no number, in the variables or in the answer", async ({ app, page, hub }) => {
  await hub.apply();
  await app.open();
  await app.go("API console");
  await page.getByRole("button", { name: "TryMessage" }).click();

  async function replace(editor: string, text: string) {
    await page.getByRole("region", { name: editor }).locator(".view-lines").first().click();
    await page.keyboard.press("ControlOrMeta+a");
    await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
    await page.keyboard.press("ControlOrMeta+v");
  }
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await replace("Variables", '{"data": {"sku": "X", "stock": 9007199254740993 /* 2^53 + 1 */, "price": 19.90}}');
  await replace(
    "Operation Editor",
    'mutation($data: JSON!) { ingest(meta: {integrationKey: "sap", shape: "Product"}, data: $data) { payload } }',
  );
  await page.keyboard.press("ControlOrMeta+Enter");

  await expect(page.getByLabel("Result Window")).toContainText(/"stock":\s9007199254740993,\s*"price":\s19\.90/);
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
