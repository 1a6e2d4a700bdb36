import { expect, test } from "./fixtures.ts";

test("an order waits for its product, and goes in when that comes", async ({ app, page, hub }) => {
  await hub.apply();
  await app.open();
  const place = "SalesOrder.lines.product";

  await app.go("Integrations", "shop", "ID Resolution Rules");
  await expect(page.getByText("Repeats from Customer").first()).toBeVisible();
  await app.tick("Retry", page.getByRole("radiogroup", { name: `Rule for ${place}` }));
  await expect(app.section("When an object matches no record").getByText("Changed in draft")).toHaveCount(1);
  await app.checkAccessibility();
  await app.go("Draft and versions");
  await expect(app.section("Changes")).toContainText(`Rule at ${place}Retry`);
  await app.publish();

  const order = '{"externalId": "1001", "lines": [{"externalId": "1", "product": "p-7", "quantity": 2}]}';
  await expect(await app.compose("shop", "SalesOrder", order)).toContainText("Not found at lines[0].product");

  await app.go("Integrations", "shop", "ID Resolution Rules", "1 waiting");
  await app.row("Waiting").getByRole("link").click();
  await expect(page.getByRole("note").locator("..")).toContainText('"product": "p-7"');
  await expect(app.section("Details")).toContainText("Next retry");
  await app.checkAccessibility();

  await app.go("Messages", "Waiting for");
  await expect(app.row("p-7")).toContainText("1 message");
  await app.checkAccessibility();

  await expect(await app.compose("shop", "Product", '{"externalId": "p-7", "sku": "K-1"}')).toContainText("Accepted");
  await app.go("Messages");
  await expect(app.row("SalesOrder")).toContainText("Accepted");
  await app.row("SalesOrder").getByRole("link").last().click();
  await expect(app.section("Parts in lines").getByRole("row")).toHaveCount(2);
});
