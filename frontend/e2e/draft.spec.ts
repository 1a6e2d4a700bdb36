import { stringifyJson } from "../src/api/json.ts";
import { expect, sendToaster, test } from "./fixtures.ts";

test.beforeEach(({ hub }) => hub.apply());

test("an admin is shown what another has just saved, and both changes are kept", async ({ app, hub, page }) => {
  await app.open("/shapes/Product");
  await app.press("Add a field");
  await app.fill("Name", "colour");
  await hub.call('mutation { setRule(integrationKey: "shop", path: "Product", rule: FAIL_IF_NOT_FOUND) { revision } }');

  await app.press("Save to draft");
  await expect(app.dialog).toContainText("Nothing was saved");
  await expect(app.dialog).toContainText("Rule at Product");
  await app.submit();

  await app.go("Draft and versions");
  await expect(page.getByRole("listitem")).toHaveText([/Field colour\s*text/, /Rule at Product\s*Fail/]);
});

test("a single part can be kept whole", async ({ app, hub, page }) => {
  await hub.apply(`{shapes: {Place: {fields: {city: text}}, Firm: {fields: {seat: {ref: Place, owned: true}}}}}`);
  await app.open("/shapes/Firm");
  await app.press("Edit seat");
  await app.tick("Kept whole");
  await app.submit();
  await expect(app.row("seat")).toContainText("Whole");
  await app.go("Draft and versions");
  await expect(page.getByRole("main")).toContainText("seat is kept whole");
});

test("a renamed field keeps its values, and an earlier version can be restored", async ({ app, hub, page }) => {
  await sendToaster(hub);
  await app.open("/shapes/Product");
  await app.press("Edit name");
  await app.fill("Name", "label");
  await app.tick("Indexed");
  await app.submit();
  await app.publish();

  await app.go("Explorer");
  await expect(page.getByRole("columnheader", { name: "label" })).toBeVisible();
  await expect(app.row("T-2")).toContainText("Toaster");

  await app.go("Draft and versions", "Versions");
  await expect(page.getByRole("main")).toContainText(/name\s*label\s*Renamed/);
  await page.getByRole("link", { name: /^Version 1/ }).click();
  await app.press("Restore version 1");
  await app.submit("Restore");
  await expect(app.section("Changes")).toContainText(/label\s*name\s*Renamed/);

  await app.press("Discard");
  await app.submit("Discard");
  await expect(page.getByText("No unpublished changes")).toBeVisible();
});

test("dropping a shape that has records takes a deliberate tick", async ({ app, hub, page }) => {
  await hub.send("shop", "SalesOrder", { externalId: "1001", number: "1001" });
  await app.open("/shapes/SalesOrder");
  await app.press("Remove");
  await app.submit("Remove");
  await app.go("Draft and versions");
  await expect(page.getByText("This draft drops data")).toBeVisible();

  await app.press("Publish");
  await app.dialog.getByRole("button", { name: "Publish" }).click();
  await expect(app.dialog.getByRole("alert")).toContainText("SalesOrder");
  await app.tick("Drop that data");
  await app.submit("Publish");
});

test("a draft that the hub would refuse cannot be published until it is mended", async ({ app, hub, page }) => {
  await sendToaster(hub);
  const save = (type: string) =>
    hub.call("mutation($document: JSON!) { saveDraft(document: $document) { revision } }", {
      document: `shapes: {Product: {fields: {sku: ${type}}}}\nintegrations: {shop: {}, sap: {}}`,
    });
  await save("integer");
  await app.open("/draft");
  await expect(app.section("Preview").getByRole("alert")).toContainText("T-2");
  const publish = page.getByRole("button", { name: "Publish" });
  await expect(publish).toBeDisabled();
  await expect(publish).toHaveAccessibleDescription(/would refuse this draft/);
  await app.checkAccessibility();

  await save("text");
  await page.reload();
  await app.settle();
  await expect(publish).toBeEnabled();
});

test("a taken name is refused, and one click saves once it is mended", async ({ app, page }) => {
  await app.open("/shapes");
  await app.press("New shape");
  await app.fill("Name", "Product");
  await app.press("Save to draft");
  await expect(app.dialog).toContainText("This name is taken.");

  await app.fill("Name", "Supplier");
  await app.submit();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Supplier");
});

test("a pasted sample becomes shapes that accept it", async ({ app }) => {
  const sample = '{"id": 9007199254740993, "total": 19.90, "items": [{"id": 1, "note": "Blue"}]}';
  await app.open("/shapes");
  await app.press("From a sample");
  await app.fill("What it is", "Invoice");
  await app.fill("Who sends it", "billing");
  await app.fill("Sample", sample);
  await app.checkAccessibility();
  await app.press("Propose shapes");
  await app.press("Back to the sample");
  await app.press("Propose shapes");
  await expect(app.section("Invoice")).toContainText(/total\s*decimal/);
  await app.submit("Add to draft");
  await app.publish();

  await expect(await app.compose("billing", "Invoice", sample, "Try dry")).toContainText("Accepted");
});

test("a sample adds no field for a name that its sender has for another, nor one that is unticked", async ({
  app,
  hub,
}) => {
  await app.open("/shapes");
  await app.press("From a sample");
  await app.fill("What it is", "Product");
  await app.fill("Who sends it", "shop");
  await app.fill("Sample", '{"id": 1, "title": "Toaster", "colour": "red", "box": {"width": 1}}');
  await app.press("Propose shapes");
  await app.tick("box");
  await expect(app.section("ProductBox")).toBeHidden();
  await hub.call('mutation { setRule(integrationKey: "sap", path: "Product", rule: FAIL_IF_NOT_FOUND) { revision } }');
  await app.press("Add to draft");
  await expect(app.dialog).toContainText("Nothing was saved");
  await app.submit("Add to draft");

  expect(await hub.call("{ configDiff { changes { path } } }", {}, "configDiff", "changes")).toEqual([
    { path: "shapes.Product.fields.colour" },
    { path: "integrations.shop.shapes.Product.names.id" },
    { path: "integrations.sap.rules" },
  ]);
});

test("a save leaves the rest of the document as it was written", async ({ app, hub }) => {
  await hub.apply(`
shapes: {Sales: {fields: {region: text, "2025": text, __proto__: text}}}
integrations: {erp: {nulls: [""]}}`);
  await app.open("/shapes/Sales");

  for (const name of ["2024", "2023"]) {
    await app.press("Add a field");
    await app.fill("Name", name);
    await app.submit();
  }
  await app.go("Integrations", "erp", "Settings");
  await app.press("Edit how its data is read");
  await app.fill("Words for null", "n/a");
  await app.submit();

  expect(stringifyJson(await hub.call("{ draft { document } }", {}, "draft", "document"))).toBe(
    '{"shapes":{"Sales":{"fields":{"region":"text","2025":"text","__proto__":"text",' +
      '"2024":{"type":"text"},"2023":{"type":"text"}}}},"integrations":{"erp":{"nulls":["","n/a"]}}}',
  );
});

test("a field that is renamed twice keeps its values, though its first new name was another's", async ({
  app,
  hub,
}) => {
  await sendToaster(hub);
  await app.open("/shapes/Product");

  for (const [from, to] of [
    ["shopifyHandle", "handle"],
    ["name", "shopifyHandle"],
    ["shopifyHandle", "label"],
  ] as const) {
    await app.press(`Edit ${from}`);
    await app.fill("Name", to);
    await app.submit();
  }
  await app.publish();

  expect(await hub.call('{ records(shape: "Product") { nodes { data } } }', {}, "records", "nodes")).toMatchObject([
    { data: { label: "Toaster", handle: "toaster" } },
  ]);
});

test("another admin's change shows up by itself", async ({ app, hub, page }) => {
  await app.open("/shapes");
  await hub.call('mutation { setRule(integrationKey: "shop", path: "Product", rule: FAIL_IF_NOT_FOUND) { revision } }');

  await expect(page.getByRole("complementary", { name: "Draft" })).toContainText("1 unpublished change");
});

test("Back asks before it drops a form", async ({ app, page }) => {
  await app.open();
  await app.go("Shapes", "Product");
  await app.press("Add a field");
  await app.fill("Name", "colour");
  expect(await app.declineToLeave(() => page.evaluate(() => history.back()))).toContain("not saved");

  await app.submit();
  await expect(app.row("colour")).toBeVisible();
  await page.goBack();
  await expect(page.locator("h1")).toHaveText("Shapes");
});

test("a save that fails after its dialog was closed says so", async ({ app, page }) => {
  app.expectedErrors = /net::ERR_/;
  await app.open("/shapes/Product");
  await app.press("Add a field");
  await app.fill("Name", "colour");
  await page.route("**/graphql", async (route) => {
    if (!route.request().postData()?.includes("SaveDraft")) return route.fallback();
    await app.press("Close");
    await route.abort();
  });
  await app.press("Save to draft");
  await expect(page.getByRole("status").filter({ hasText: "The hub cannot be reached." })).toBeVisible();
});
