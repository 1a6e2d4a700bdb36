import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, test } from "./fixtures.ts";

test("a webhook is set up, tested and mended, and its ID comes back", async ({ app, page, hub }, info) => {
  let status = 400;
  const receiver = createServer((_, response) => {
    response.writeHead(status).end(status === 200 ? '{"externalId": "gid-77"}' : "The shop is closed.");
  }).listen(0, "127.0.0.1");
  await once(receiver.unref(), "listening");

  await hub.apply();
  const toaster = await hub.send("sap", "Product", { externalId: "MAT-1", name: "Toaster", price: "49.90" });
  await hub.send("sap", "Product", { externalId: "MAT-2", name: "Pallet", price: "0" });
  await app.open("/integrations/shop/settings");
  await app.press("Edit the subscription to Product");
  await app.tick("All records");
  await app.fill("Filter", '{"price": {"gt": "0"}}');
  await app.press("Save to draft");
  await expect(app.dialog.getByText("Tick at least one.")).toBeVisible();
  for (const field of ["name", "price"]) await app.tick(field);
  await page.screenshot({ path: info.outputPath("subscription.png") });
  await app.submit();
  await app.press("Edit the webhook");
  await app.fill("URL", `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/skep`);
  await app.submit();
  await app.press("Edit retries");
  await app.fill("First wait", "1h");
  await app.submit();
  await app.publish();

  await app.open("/integrations/shop/settings");
  await app.press("New secret");
  await app.press("Make it");
  await expect(app.dialog).toContainText("whsec_");
  await app.press("Done");
  await app.press("Test");
  await expect(page.getByRole("alert")).toContainText("400 Bad Request: The shop is closed.");
  await page.screenshot({ path: info.outputPath("settings.png") });
  await app.press("Edit the webhook");
  await app.fill("URL", `${hub.url}/elsewhere`);
  await app.submit();
  await expect(page.getByRole("alert"), "The test was of the other URL.").toBeHidden();

  await app.go("Overview", "Deliveries to shop: 1 failing.");
  await expect(app.row("Failing")).toContainText("The shop is closed.");
  await app.press("1 attempt");
  await expect(app.dialog).toContainText('"title": "Toaster"');
  await page.screenshot({ path: info.outputPath("attempts.png") });
  await app.press("Close");
  status = 200;
  await app.press("Retry");
  await expect(page.getByText("shop has all that it is due")).toBeVisible();

  await app.open(`/records/${toaster}`);
  await expect(app.section("Identities")).toContainText("gid-77");
  await expect(app.section("Subscribers")).toContainText("Version 1 of 1In step");
  await page.screenshot({ path: info.outputPath("record.png") });
  receiver.close();
});

test("a blocked order is released, and a paused system is resumed", async ({ app, page, hub }, info) => {
  await hub.apply(`
shapes:
  Customer: {fields: {name: text}}
  Order: {fields: {number: text, customer: {ref: Customer}}}
integrations:
  shop: {}
  sap: {shapes: {Customer: {subscribe: ALL, sees: ALL}, Order: {subscribe: ALL, sees: ALL}}}`);
  await hub.send("shop", "Order", { externalId: "1", number: "1001", customer: "unknown" });
  await hub.send("shop", "Customer", { externalId: "c-1", name: "Mere Parata" });

  await app.open("/integrations/sap/deliveries");
  await expect(app.row("Blocked")).toContainText("Waits for");
  await app.press("Pause its deliveries");
  await app.press("Pause its messages");
  await expect(page.getByText("Paused", { exact: true })).toHaveCount(2);
  await page.screenshot({ path: info.outputPath("deliveries.png") });
  const claim = () => hub.call('mutation { claimDeliveries(integrationKey: "sap") { action } }', {}, "claimDeliveries");
  expect(await claim()).toEqual([]);

  await app.tick("Blocked 1", page.getByRole("main"));
  await app.press("Release all");
  await app.submit("Release");
  await expect(page.getByText("None in this state")).toBeVisible();
  await app.press("Resume its deliveries");
  await expect(page.getByText("Paused", { exact: true })).toHaveCount(1);
  expect(await claim()).toHaveLength(2);
  await app.tick("Out 2", page.getByRole("main"));
  await expect(app.row("Lease ends")).toHaveCount(2);
});

test("the deliveries are described as they are published, not as the draft would have them", async ({
  app,
  page,
  hub,
}) => {
  await hub.apply();
  await app.open("/integrations/shop/settings");
  await app.press("Edit the webhook");
  await app.fill("URL", `${hub.url}/hook`);
  await app.submit();
  await app.follow("Deliveries");
  await expect(page.getByText("Its connector claims them.")).toBeVisible();
});
