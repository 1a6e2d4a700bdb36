import { expect, sendToaster, test } from "./fixtures.ts";

test("the toaster as the shop sees it and as SAP does", async ({ app, page, hub }) => {
  await hub.apply();
  const hiveId = await sendToaster(hub);
  await app.open("/explorer");
  const table = page.getByRole("table");

  await app.choose("Integration", "shop");
  await expect(table).toContainText("123-456");
  await expect(table.getByRole("columnheader", { name: "title" })).toBeVisible();
  await expect(table).not.toContainText("47110823");
  await app.checkAccessibility();

  await app.choose("Integration", "sap");
  await page.reload();
  await expect(table).toContainText("MAT-47110823");
  await expect(table).not.toContainText(/123-456|shopifyHandle/);

  await app.follow(hiveId);
  const viewOf = (integration: string) => page.getByRole("figure", { name: `View of ${integration}` });
  await expect(viewOf("shop")).toContainText('"title": "Toaster"');
  await expect(viewOf("shop")).not.toContainText("47110823");
  await expect(viewOf("sap")).toContainText('"sapMaterialNumber": "47110823"');
  await expect(viewOf("sap")).not.toContainText("123-456");
});
