import { execFileSync } from "node:child_process";
import { expect, test } from "./fixtures.ts";

test("from an empty hub to the first record", async ({ app, page, hub }) => {
  await page.goto(hub.url);
  await app.fill("Token", hub.token);
  await app.checkAccessibility();
  await app.press("Sign in");
  await expect(page.getByRole("heading", { name: "Welcome to Skep" })).toBeVisible();
  await app.checkAccessibility();

  await test.step("make a shape with two fields and a key", async () => {
    await app.follow("Add shapes");
    await app.press("New shape");
    await app.fill("Name", "Product");
    await app.submit();
    for (const [name, type] of Object.entries({ sku: "Text", price: "Decimal" })) {
      await app.press("Add a field");
      await app.fill("Name", name);
      await app.choose("Type", type);
      await app.submit();
    }
    await app.press("Add a key");
    await app.tick("sku");
    await app.submit();
  });

  await test.step("make an integration and publish", async () => {
    await app.go("Overview", "Add an integration");
    await app.press("New integration");
    await app.fill("Name", "shop");
    await app.submit();
    await expect(page.getByRole("complementary", { name: "Draft" })).toContainText("2 unpublished changes");
    await app.publish();
  });

  await test.step("issue a key, whose curl command works as it is", async () => {
    await app.go("Integrations", "shop");
    await app.press("Issue a key");
    await app.fill("Name", "Shop connector");
    await app.press("Issue");
    const command = await app.dialog.getByRole("figure", { name: "curl command" }).innerText();
    expect(execFileSync("sh", ["-c", command], { encoding: "utf8", stdio: "pipe" })).toContain("ACCEPTED");
    await app.submit("Done");
  });

  await test.step("send a message and find its record", async () => {
    const answer = await app.compose(
      "shop",
      "Product",
      '{"externalId": 9007199254740993, "sku": "T-2", "price": 49.90}',
    );
    await expect(answer).toContainText("Created");
    await app.checkAccessibility();

    await app.go("Explorer");
    await expect(page.getByText("2 records")).toBeVisible();
    await page.getByRole("searchbox").fill("9007199254740993");
    await expect(page.getByText("1 record", { exact: true })).toBeVisible();
    await app.row("T-2").getByRole("link").click();
    await expect(app.section("Identities")).toContainText("9007199254740993");
    await expect(app.section("Values")).toContainText("49.90");
  });
});
