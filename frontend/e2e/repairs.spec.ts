import { expect, sendToaster, test } from "./fixtures.ts";

test("two people who were joined by one address are split, and merged again", async ({ app, page, hub }, info) => {
  await hub.apply();
  const both = await hub.send("sap", "Customer", { externalId: "BP-1", name: "Ana Li", email: "home@example.com" });
  await hub.send("shop", "Customer", { externalId: "c-7", name: "Bo Li", email: "home@example.com" });
  await hub.send("shop", "SalesOrder", { externalId: "1001", customer: "c-7" });

  await app.open(`/records/${both}`);
  await app.press("Split off shop c-7");
  await expect(app.dialog.getByRole("row", { name: /^name/ }).getByRole("cell")).toHaveText([
    "name",
    "Ana Li",
    "Bo Li",
  ]);
  await expect(app.dialog).toContainText("References in 1 record move with it.");
  await page.screenshot({ path: info.outputPath("split.png") });
  await app.submit("Split");
  await expect(page.locator("h1")).toHaveText("Bo Li");
  await expect(app.section("Identities").getByRole("listitem")).toHaveText(["shopc-7"]);
  await expect(app.section("History")).toContainText("Split by SKEP_ADMIN_TOKEN");

  await app.press("Merge");
  await app.fill("Find the other record", "000000000000");
  await expect(app.dialog).toContainText("No other Customer fits.");
  await app.dialog.getByRole("button", { name: "Merge", exact: true }).click();
  await expect(app.dialog.getByRole("alert")).toHaveText("Choose the record to merge into this one.");
  await app.fill("Find the other record", both.toLowerCase());
  await app.tick("Ana Li");
  await expect(app.dialog.getByRole("row", { name: /^Known as/ })).toContainText("sap BP-1");
  await expect(app.dialog.getByRole("row", { name: /^name/ })).toContainText(/Bo Li.*Ana Li/);
  await app.submit("Merge");
  await expect(app.section("Identities").getByRole("listitem")).toHaveCount(2);

  await app.follow("Repairs");
  await expect(page.getByRole("row").filter({ hasText: both })).toHaveText([/Merged Customer/, /Split shop's ID/]);
});

test("after a merge, the values show what each of a system's copies said", async ({ app, hub }) => {
  await hub.apply();
  const keep = await hub.send("sap", "Customer", { externalId: "BP-1", name: "Ana Li" });
  const absorb = await hub.send("sap", "Customer", { externalId: "BP-2", name: "Anna Lee" });
  await hub.call(`mutation { mergeRecords(keep: "${keep}", absorb: "${absorb}") { hiveId } }`);
  await app.open(`/records/${keep}`);
  await expect(app.section("Values").getByRole("row")).toHaveText([
    /^Field/,
    /Anna Lee.*sap BP-2/,
    /Ana Li.*sap has several copies.*sap BP-1/,
  ]);
});

test("a record with no ID is found by search and merged, and the merge is taken back", async ({
  app,
  page,
  hub,
}, info) => {
  await hub.apply();
  const kept = await hub.send("sap", "Customer", { name: "Ana Li", email: "ana@example.com" });
  const absorbed = await hub.send("sap", "Customer", { name: "Bo Li", email: "bo@example.com" });
  await hub.send("shop", "SalesOrder", { externalId: "1001", customer: { email: "bo@example.com" } });

  await app.open(`/records/${kept}`);
  await expect(app.section("Merged into this record")).toBeHidden();
  await app.press("Merge");
  await app.fill("Find the other record", "li");
  await expect(app.dialog.getByRole("radio")).toHaveCount(1);
  await app.tick("Bo Li");
  await expect(app.dialog.getByRole("row", { name: /^name/ })).toContainText("Bo Li");
  await page.screenshot({ path: info.outputPath("merge.png") });
  await app.submit("Merge");

  await expect(app.section("Merged into this record").getByRole("row").last()).toContainText(`Bo Li${absorbed}`);
  await app.press(`Take back the merge of ${absorbed}`);
  await expect(app.dialog.getByRole("row", { name: /^name/ }).getByRole("cell")).toHaveText([
    "name",
    "Ana Li",
    "Bo Li",
  ]);
  await expect(app.dialog).toContainText("References in 1 record move with it.");
  await app.submit("Take back");
  await expect(page).toHaveURL(new RegExp(absorbed));
  await expect(page.locator("h1")).toHaveText("Bo Li");
  await expect(page.getByText("was merged into this record")).toBeHidden();
  await expect(app.section("Merged into this record")).toBeHidden();

  await app.follow("Repairs");
  await expect(page.getByRole("row").filter({ hasText: kept })).toHaveText([/Took back the merge/, /Merged Customer/]);
});

test("the split of an ID that no merge brought leads to taking the merge back", async ({ app, page, hub }, info) => {
  await hub.apply();
  const keep = await hub.send("sap", "Customer", { externalId: "BP-1", name: "Ana" });
  const absorb = await hub.send("shop", "Customer", { externalId: "c-7", name: "Bo" });
  await hub.call(`mutation { mergeRecords(keep: "${keep}", absorb: "${absorb}") { hiveId } }`);

  await app.open(`/records/${keep}`);
  const identities = app.section("Identities").getByRole("listitem");
  await expect(identities).toHaveText(["sapBP-1Split", `shopc-7Came with ${absorb}Split`]);
  await page.screenshot({ path: info.outputPath("merged.png") });
  await app.press("Split off shop c-7");
  await expect(app.dialog).toContainText("the split takes that merge back");
  await expect(app.dialog).not.toContainText("does not take a merge back");
  await app.submit("Cancel");

  await app.press("Split off sap BP-1");
  await expect(app.dialog).toContainText("This split does not take a merge back");
  await app.checkAccessibility();
  await page.screenshot({ path: info.outputPath("wrong-split.png") });
  await app.dialog.getByRole("button", { name: `Take back the merge of ${absorb}` }).click();
  await expect(app.dialog).toContainText(`Returns as ${absorb}`);
  await app.submit("Take back");
  await expect(identities).toHaveText(["shopc-7"]);
});

test("a pinned value holds against the systems until it is unpinned", async ({ app, page, hub }, info) => {
  await hub.apply();
  await app.open(`/records/${await sendToaster(hub)}`, await hub.issueToken("ADMIN", "Mere"));

  await app.press("Pin a value");
  await app.choose("Field", "price");
  await expect(app.dialog.getByLabel("Value", { exact: true })).toHaveValue("49.90");
  await app.fill("Value", "cheap");
  await app.dialog.getByRole("button", { name: "Pin", exact: true }).click();
  await expect(app.dialog.getByRole("alert")).toContainText('price: "cheap"');
  await app.fill("Value", "45.00");
  await app.submit("Pin");

  await hub.send("sap", "Product", { sku: "T-2", price: "52.00" });
  const values = app.section("Values");
  await expect(values.getByRole("row", { name: /^price/ })).toContainText(/45\.00Pinnedby Mere/);
  await expect(values.getByRole("row", { name: /^52\.00/ })).toContainText("The value was pinned by Mere.");
  await page.screenshot({ path: info.outputPath("pinned.png") });

  await app.press("Unpin price");
  await app.submit("Unpin");
  await expect(values.getByRole("row", { name: /^price/ })).toContainText("52.00sap");
});

test("an erasure is confirmed, and shows the records that still refer to the person", async ({
  app,
  page,
  hub,
}, info) => {
  await hub.apply();
  const person = await hub.send("shop", "Customer", { externalId: "c-9", name: "Zebedee Quux" });
  const order = await hub.send("shop", "SalesOrder", { externalId: "1001", number: "1001", customer: "c-9" });

  await app.open(`/records/${person}`);
  await app.press("Erase");
  await expect(app.dialog).toContainText("It is taken out of 2 stored messages.");
  await app.dialog.getByRole("button", { name: "Erase", exact: true }).click();
  await expect(app.dialog).toContainText("An erasure cannot be undone.");
  await page.screenshot({ path: info.outputPath("erase.png") });
  await app.dialog.getByRole("link", { name: order }).click();
  await expect(app.dialog, "It must not go on to erase the order.").toBeHidden();
  await page.goBack();
  await expect(page.locator("h1")).toHaveText("Zebedee Quux");
  await app.press("Erase");
  await app.fill("Type ERASE to confirm", "erase");
  await app.submit("Erase");

  await expect(app.section("Referred to by 1 record")).toContainText(order);
  await expect(page.getByRole("main")).not.toContainText("Zebedee");
  await page.screenshot({ path: info.outputPath("erased.png") });

  await app.open(`/records/${order}`);
  await app.press("Erase");
  await expect(app.dialog.getByRole("table", { name: "References" })).toContainText(person);
});

test("an undo shows its effect before it is done, and stands in the audit log", async ({ app, page, hub }, info) => {
  await hub.apply();
  const toaster = await hub.send("shop", "Product", { externalId: "p-1", sku: "T-2", title: "Toaster" });
  await hub.send("sap", "Product", { externalId: "M-1", sku: "T-2", name: "###" });
  await hub.send("sap", "Product", { externalId: "M-2", name: "###" });
  await hub.send("sap", "Product", { externalId: "M-3", sku: "K-1" });
  const joined = await hub.send("shop", "Product", { externalId: "p-2", sku: "K-1", title: "Kettle" });
  const name = () =>
    hub.call("query($id: ID!) { record(hiveId: $id) { data } }", { id: toaster }, "record", "data", "name");

  await app.open("/integrations/sap/undo");
  await app.press("Show the effect");
  await expect(app.section("What would happen").getByRole("definition")).toHaveText(["3", "1", "0", "2", "0"]);
  await expect(app.section("1 record to review")).toContainText(joined);
  await expect(app.section("1 record to be deleted").getByRole("row")).toHaveCount(2);
  await page.screenshot({ path: info.outputPath("undo.png") });
  expect(await name()).toBe("###");

  await app.fill("Received since", "2020-01-01T00:00");
  await expect(app.section("What would happen"), "It is that of another moment.").toBeHidden();
  await app.press("Show the effect");
  await app.press("Undo");
  await expect(app.dialog).toContainText("since Jan 1, 2020");
  await app.submit("Undo");
  await expect(app.section("What the undo did")).toContainText("Done");
  expect(await name()).toBe("Toaster");

  await app.go("Audit log");
  await expect(app.row("Published version 1")).toBeVisible();
  await page.screenshot({ path: info.outputPath("audit.png") });
  await app.choose("Action", "Undo");
  await expect(app.row("SKEP_ADMIN_TOKEN")).toHaveText([/Undid what sap said since/]);
  await app.follow("See its effect");
  await expect(app.section("1 record to review")).toContainText(joined);
  await expect(app.section("1 record to be deleted")).toBeHidden();
});

test("a running job shows its progress on every page", async ({ app, page, hub }, info) => {
  await hub.apply();
  // No real job lasts long enough to be caught at a known point.
  const job = { id: "1", kind: "REDECIDE", integrationKey: null, finishedAt: null, progress: 0.4 };
  await page.route("**/graphql", (route) =>
    route.request().postData()?.includes("RunningJobs")
      ? route.fulfill({ json: { data: { jobs: [job] } } })
      : route.fallback(),
  );
  await app.open("/shapes");
  await expect(page.getByRole("progressbar", { name: "Judging stored values again" })).toHaveAttribute(
    "aria-valuetext",
    "40%",
  );
  await page.screenshot({ path: info.outputPath("job.png") });
});

test("an erasure does not go on to the record that its own was merged into", async ({ app, page, hub }) => {
  await hub.apply();
  const keep = await hub.send("shop", "Customer", { externalId: "c-1", name: "Mere" });
  const absorb = await hub.send("sap", "Customer", { externalId: "BP-1", name: "Tama" });
  await app.open(`/records/${absorb}`);
  await app.press("Erase");
  await hub.call(`mutation { mergeRecords(keep: "${keep}", absorb: "${absorb}") { hiveId } }`);
  await expect(page.getByText(`${absorb} was merged into this record.`)).toBeVisible();
  await expect(app.dialog).toBeHidden();
});

test("a dry run that did not reach the hub is asked again", async ({ app, page, hub }) => {
  app.expectedErrors = /net::ERR_/;
  await hub.apply();
  await app.open("/integrations/sap/undo");
  await page.route("**/graphql", (route) => route.abort());
  await app.press("Show the effect");
  await expect(page.getByRole("alert")).toContainText("The hub cannot be reached.");
  await page.unroute("**/graphql");
  await expect(app.section("What would happen")).toContainText("Records changed");
});
