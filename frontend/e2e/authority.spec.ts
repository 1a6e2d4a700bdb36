import { expect, sendToaster, test } from "./fixtures.ts";

test("with SAP as the source of a price, the shop's price loses", async ({ app, page, hub }) => {
  await hub.apply();
  const hiveId = await sendToaster(hub);
  await hub.send("sap", "Product", { sku: "T-2", price: "52.00" });
  await hub.send("shop", "Product", { sku: "T-2", price: "45.00" });
  await app.open();

  await app.go("Shapes", "Product", "price");
  await app.tick("Selected source");
  await app.choose("Source", "sap");
  await app.submit();
  await expect(app.row("price")).toContainText("Selected source: sap");

  await page.getByRole("link", { name: "Review and publish" }).click();
  await expect(page.getByRole("table", { name: "Stored values that would change" })).toContainText(
    /45\.00 from shop.*52\.00 from sap/,
  );
  await app.checkAccessibility();
  await app.press("Publish");
  await app.tick("Judge stored values again");
  await app.submit("Publish");

  const answer = await app.compose("shop", "Product", '{"sku": "T-2", "price": "44.00"}');
  await expect(answer).toContainText("Outranked");

  await app.follow(hiveId);
  await expect(app.row("52.00")).toContainText("sap");
  await expect(app.row("44.00")).toContainText(/Outranked.*sap.*shop/);
});
