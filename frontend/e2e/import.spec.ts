import { readFile, utimes, writeFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, test, type App } from "./fixtures.ts";
import type { Hub } from "./hub.ts";

async function chooseFile(page: Page, name: string, content: string, encoding: BufferEncoding = "utf8") {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: /^Choose (a file|another)$/ }).click();
  await (await chooser).setFiles({ name, mimeType: "text/csv", buffer: Buffer.from(content, encoding) });
}

const recordsOf = "query($shape: String!) { records(shape: $shape) { nodes { data } } }";

test("a price list is mapped, tried and imported, and its bad row comes back to be mended", async ({
  app,
  page,
  hub,
}) => {
  await hub.apply();
  await app.open();
  await app.go("Import");
  const rows = ["Product ID;SKU;Text;Price;Stock", "007;T-2;<b>Toaster</b>;1.250;12", "8;K-1;Kettle;2.500;plenty"];
  await chooseFile(page, "prices.csv", ["Price list", ...rows].join("\r\n"));
  await app.choose("The system that it comes from", "sap");
  await expect(page.getByText("By its columns, it may be Product.")).toBeVisible();
  await app.choose("What each row is", "Product");

  await expect(app.row("Product ID")).toContainText(/externalId.*A guess/);
  await expect(app.row("<b>Toaster</b>")).toContainText("Left out");
  await app.choose("Field for Text", "name");

  // What was chosen outlasts another admin's publication.
  const setRule = (path: string) =>
    `setRule(integrationKey: "shop", path: "${path}", rule: FAIL_IF_NOT_FOUND) { revision }`;
  await hub.call(`mutation { ${setRule("Product")} publishDraft { version } next: ${setRule("Customer")} }`);
  await expect(page.getByRole("complementary", { name: "Draft" })).toBeVisible();
  await app.press("Start a dry run");
  await expect(page.getByRole("alert")).toContainText('"1.250" at line 3 may be 1.250 or 1250');
  await expect(page.getByRole("alert")).toContainText("Set “Decimal mark” under");

  await app.choose("Decimal mark", "Comma: 1.234,50"); // The error has unfolded it.
  await app.press("Start a dry run");
  await expect(app.row("line 4")).toContainText("plenty");
  await app.checkAccessibility();
  expect(await hub.call(recordsOf, { shape: "Product" }, "records", "nodes")).toEqual([]);

  await app.press("Import 1 row");
  await expect(page.getByText("The import is done.")).toBeVisible();
  expect(await hub.call(recordsOf, { shape: "Product" }, "records", "nodes")).toEqual([
    { data: { sku: "T-2", name: "<b>Toaster</b>", price: "1250", stock: 12 } },
  ]);

  const download = page.waitForEvent("download");
  await app.press("Download 1 rejected row to mend");
  expect(await readFile(await (await download).path(), "utf8")).toMatch(
    /^\uFEFFskepProblem;Product ID;.*\n.*;8;K-1;Kettle;2.500;plenty\n$/,
  );
});

test("an export from before the system's last edit leaves that edit alone", async ({ app, page, hub }) => {
  await hub.apply();
  await hub.call(
    'mutation { ingest(meta: {integrationKey: "sap", shape: "Product"}, data: {sku: "T-2", name: "Toaster"}) { status } }',
  );
  await app.open("/import");
  await chooseFile(page, "products.csv", "sku,name,stock\nT-2,Old toaster,3\n");
  await app.choose("The system that it comes from", "sap");
  // Half a moment must not pass for none.
  const exportedAt = page.getByLabel("When the file was exported");
  await exportedAt.pressSequentially("01012025");
  await app.press("Start a dry run");
  await expect(exportedAt).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByText("This is what would happen.")).toBeHidden();

  await app.fill("When the file was exported", "2025-01-31T02:00:30");
  await app.press("Start a dry run");
  await app.press("Import 1 row");
  await expect(page.getByText("The import is done.")).toBeVisible();
  expect(await hub.call(recordsOf, { shape: "Product" }, "records", "nodes")).toEqual([
    { data: { sku: "T-2", name: "Toaster", stock: 3 } },
  ]);
});

test("a file that fits no shape gets a new one, which the draft does not take back", async ({ app, page, hub }) => {
  await hub.apply();
  await hub.call('mutation { setRule(integrationKey: "shop", path: "Product", rule: FAIL_IF_NOT_FOUND) { revision } }');
  await app.open("/import");
  await chooseFile(
    page,
    "suppliers.csv",
    "Supplier no.,Company,Since,Rating\n0042,Clay Works,31.01.2025,4\n0043,Glassery,01.02.2025,5\n",
  );
  await app.choose("The system that it comes from", "sap");

  await expect(app.row("Since")).toContainText("Date");
  await app.fill("Name", "Supplie");
  await app.choose("ID", "Supplier no");
  await app.tick("Company", page.getByRole("group", { name: "Key" }));
  await app.choose("Type of Rating", "Decimal");
  await app.checkAccessibility();
  await app.fill("Name", "Supplier");
  await page.keyboard.press("Enter");
  await app.press("Start a dry run");
  await app.press("Import 2 rows");
  await app.follow("See the records");
  await expect(app.row("Clay Works")).toContainText("sap");
  const found = '{ recordByExternalId(integrationKey: "sap", shape: "Supplier", externalId: "0043") { hiveId data } }';
  expect(await hub.call(found, {}, "recordByExternalId")).toEqual({
    hiveId: await hub.send("shop", "Supplier", { externalId: "0042", Company: "Glassery" }),
    data: { Company: "Glassery", Since: "2025-02-01", Rating: "5" },
  });
  expect(await hub.call("{ configDiff { changes { path } } }", {}, "configDiff", "changes")).toEqual([
    { path: "integrations.shop.rules" },
  ]);
  await app.go("Draft and versions");
  await expect(app.section("Changes")).toContainText("shop");
  await expect(page.getByText("was published after this draft")).toBeHidden();
});

test("a draft that would take a version back still says so after an import has published", async ({
  app,
  page,
  hub,
}) => {
  await hub.apply("shapes: {Tag: {}}\nintegrations: {erp: {}}");
  await hub.call('mutation { setRule(integrationKey: "erp", path: "Tag", rule: FAIL_IF_NOT_FOUND) { revision } }');
  await hub.apply("shapes: {Tag: {}, Label: {}}\nintegrations: {erp: {}}");
  await app.open("/import");
  await chooseFile(page, "suppliers.csv", "ID,Company\n0042,Clay Works\n");
  await app.press("Publish the shape");
  await expect(app.section("Columns")).toBeVisible();
  await app.go("Draft and versions");
  await expect(page.getByText("Version 3 was published after this draft was begun")).toBeVisible();
});

for (const { deed, mutation, kept } of [
  { deed: "saves", mutation: "", kept: "draft" },
  { deed: "publishes", mutation: "publishDraft { version }", kept: "config" },
]) {
  test(`an import's publication overwrites nothing that another admin ${deed} meanwhile`, async ({
    app,
    page,
    hub,
  }) => {
    await hub.apply("shapes: {Tag: {}}\nintegrations: {erp: {}}");
    await app.open("/import");
    await chooseFile(page, "suppliers.csv", "ID,Company\n0042,Clay Works\n");
    let isFirst = true;
    await page.route("**/graphql", async (route) => {
      if (isFirst && route.request().postData()?.includes("mutation")) {
        isFirst = false;
        await hub.call(
          `mutation { setRule(integrationKey: "erp", path: "Tag", rule: FAIL_IF_NOT_FOUND) { revision } ${mutation} }`,
        );
      }
      await route.fallback();
    });
    await app.press("Publish the shape");
    await expect(page.getByRole("alert")).toContainText("The configuration has changed");

    await app.press("Publish the shape");
    await expect(app.section("Columns")).toBeVisible();
    expect(await hub.call(`{ ${kept} { isOutdated document } }`, {}, kept)).toMatchObject({
      isOutdated: false,
      document: { shapes: { Supplier: {} }, integrations: { erp: { rules: { Tag: "FAIL_IF_NOT_FOUND" } } } },
    });
  });
}

test("an empty hub gets its first record from a file, on one page", async ({ app, page }) => {
  await app.open();
  await app.follow("start from a spreadsheet");
  await app.checkAccessibility();
  await app.press("Publish the integration");
  await chooseFile(page, "suppliers.csv", "ID,Company\n0042,Clay Works\n");
  await app.press("Publish the shape");
  await app.press("Start a dry run");
  await app.press("Import 1 row");
  await app.follow("See the records");
  await expect(app.row("Clay Works")).toContainText("spreadsheets");
});

test("a new shape takes the column that is named after it for the ID", async ({ app, page, hub }) => {
  await hub.apply();
  await app.open("/import");
  app.expectedErrors = /status of 400/;
  await chooseFile(page, "export.csv", "supplierID;Company;;\n42;Töpferei;;\n", "latin1");
  await app.choose("The system that it comes from", "sap");
  await expect(page.getByRole("alert")).toContainText(/is windows-1252Set “Encoding” under/);
  await app.choose("Encoding", "Western (windows-1252)"); // The error has unfolded it.
  await app.fill("Name", "Supplier");
  await app.press("Publish the shape");
  await app.press("Start a dry run");
  await app.press("Import 1 row");
  await expect(page.getByText("The import is done.")).toBeVisible();
  const found = '{ recordByExternalId(integrationKey: "sap", shape: "Supplier", externalId: "42") { data } }';
  expect(await hub.call(found, {}, "recordByExternalId", "data")).toEqual({ Company: "Töpferei" });
});

test("a file that is mended and chosen again keeps its columns", async ({ app, page, hub }, info) => {
  const path = info.outputPath("stock.csv");
  await writeFile(path, "SKU,Text,Stock\nT-2,Toaster,plenty\n");
  await utimes(path, 1000, 1000); // so that the next save is seen to be later
  await hub.apply();
  await app.open("/import");
  await page.locator("input[type=file]").setInputFiles(path);
  await app.choose("The system that it comes from", "sap");
  await app.choose("What each row is", "Product");
  await app.choose("Field for Text", "name");
  await app.press("Start a dry run");
  await expect(app.row("line 2")).toContainText("plenty");
  await expect(page.getByRole("button", { name: /^Import|dry run/ })).toHaveText(["Start a dry run"]);
  expect(await app.declineToLeave(() => page.getByRole("link", { name: "Shapes" }).click())).toContain("columns");

  await writeFile(path, "SKU,Text,Stock\nT-2,Toaster,12\n");
  await page.getByText("How to read the file", { exact: true }).click();
  await app.choose("Encoding", "Western (windows-1252)");
  await expect(page.getByRole("alert")).toContainText("stock.csv has changed");
  await page.locator("input[type=file]").setInputFiles(path);
  await app.press("Start a dry run");
  await app.press("Import 1 row");
  await app.follow("See the records");
  await expect(app.row("T-2")).toContainText("Toaster");
});

test("a refusal points to the page’s controls, and leaves the file’s own words alone", async ({ app, page, hub }) => {
  await hub.apply("shapes: {Tag: {fields: {name: text}}}\nintegrations: {erp: {}}");
  await hub.send("erp", "Tag", { externalId: "old" });
  await app.open("/import");
  await chooseFile(page, "tags.csv", "id,name,use --dates\n1,Tea,x\n");
  await app.choose("Field for use --dates", "name");
  await app.press("Start a dry run");
  await expect(page.getByRole("alert")).toContainText(
    'The columns "name" and "use --dates" both lead to name.Choose where each column goes under “Columns”',
  );
  await expect(page.getByText("Decimal mark")).toBeHidden();

  await app.choose("Field for use --dates", "Nowhere");
  await app.tick("The file has every Tag in erp", app.section("Import"));
  await app.press("Start a dry run");
  await expect(app.section("Import")).toContainText("more than a tenth. If that is right, tick “Even if");
});

test("a running import holds its page, and stops if that is left", async ({ app, page, hub }) => {
  await hub.apply();
  await app.open("/import");
  await chooseFile(page, "stock.csv", "SKU,Stock\nT-2,12\n");
  await app.choose("The system that it comes from", "sap");
  await app.choose("What each row is", "Product");
  await app.press("Start a dry run");
  await expect(page.getByText("This is what would happen.")).toBeVisible();
  await page.route("**/import", () => undefined); // never answers
  await app.press("Import 1 row");
  await expect(page.locator("[inert]").getByText("The system that it comes from")).toBeVisible();

  const leave = () => page.getByRole("link", { name: "Shapes" }).click();
  expect(await app.declineToLeave(leave)).toContain("Leaving stops the import.");
  const stopped = page.waitForEvent("requestfailed", (request) => request.url().endsWith("/import"));
  page.once("dialog", (dialog) => void dialog.accept());
  await leave();
  await stopped;
});

test("a key of two columns is enough for a new shape", async ({ app, page, hub }) => {
  await hub.apply("integrations: {erp: {}}");
  await app.open("/import");
  await chooseFile(page, "stock.csv", "Nr.,Site,Count\nA,Nelson,1\nA,Picton,2\nA,Nelson,3\n");
  await app.press("Publish the shape");
  await expect(page.getByRole("alert")).toContainText("Choose an ID or a key");
  await app.choose("ID", "Nr");
  await app.choose("ID", "None");
  await app.tick("Nr", page.getByRole("group", { name: "Key" }));
  await app.tick("Site", page.getByRole("group", { name: "Key" }));
  await app.press("Publish the shape");
  await app.press("Start a dry run");
  await app.press("Import 3 rows");
  await expect(page.getByText("The import is done.")).toBeVisible();
  const records = await hub.call(recordsOf, { shape: "Stock" }, "records", "nodes");
  expect(records).toHaveLength(2);
  expect(records).toContainEqual({ data: { Nr: "A", Site: "Nelson", Count: 3 } });
});

test("a word for null is published from the page, and the dry run is tried again", async ({ app, page, hub }) => {
  const shapes = "shapes: {Customer: {fields: {region: text}}}";
  await hub.apply(`${shapes}\nintegrations: {erp: {}}`);
  await hub.call("mutation($document: JSON!) { saveDraft(document: $document) { revision } }", {
    document: `${shapes}\nintegrations: {sap: {was: erp, nulls: [n/a]}}`,
  });
  await hub.send("erp", "Customer", { externalId: "1", region: "Otago" });
  await app.open("/import");
  await chooseFile(page, "customers.csv", "id,region\n1,NULL\n");
  await app.fill("When the file was exported", "2999-01-31T02:00:30");
  await app.press("Start a dry run");
  await expect(app.section("Import")).toContainText("as text: 1.If it means no value, add it to “Words for null”");

  await app.press("Edit words for null");
  await app.fill("Words for null", "NULL");
  await app.submit("Publish");
  await expect(page.getByLabel("When the file was exported")).toHaveValue("2999-01-31T02:00:30");
  await app.press("Start a dry run");
  await expect(app.section("Import")).toContainText(/Customer.region \(1\).*untick “Reject Empty Values”/);
  await expect(app.section("Import")).not.toContainText(/`|read as text/);
  expect(await hub.call("{ config { integrations { key nulls } } draft { integrations { key nulls } } }")).toEqual({
    config: { integrations: [{ key: "erp", nulls: ["NULL"] }] },
    draft: { integrations: [{ key: "sap", nulls: ["n/a", "NULL"] }] },
  });
});

test("a new shape's types look past words for null, and keep zeros in any row", async ({ app, page, hub }) => {
  await hub.apply("integrations: {erp: {}}");
  await app.open("/import");
  const rows = Array.from({ length: 300 }, (_, id) => `${id},12209,7`);
  await chooseFile(page, "towns.csv", ["id,plz,shops", "a,10115,NULL", ...rows, "z,01234,7"].join("\n"));
  await expect(app.row("plz").getByRole("button")).toHaveText("Text");
  await expect(app.row("shops").getByRole("button")).toHaveText("Text");
  await app.press("Edit words for null");
  await app.fill("Words for null", "NULL");
  await app.submit("Publish");
  await expect(app.row("shops").getByRole("button")).toHaveText("Integer");
});

test("a new shape can refer to a known one, and NULL is pointed out", async ({ app, page, hub }) => {
  await hub.apply("shapes: {Customer: {fields: {name: text}}}\nintegrations: {erp: {}}");
  const hiveId = await hub.send("erp", "Customer", { externalId: "ALFKI", name: "Alfreds" });
  await app.open("/import");
  await chooseFile(page, "orders.csv", "orderID,buyer,region\n1,ALFKI,NULL\n");
  await app.choose("Type of buyer", "Reference to Customer");
  await app.press("Publish the shape");
  await app.press("Start a dry run");
  await expect(page.getByText("cells in which NULL is read as text: 1.")).toBeVisible();
  await app.press("Import 1 row");
  await expect(page.getByText("The import is done.")).toBeVisible();
  expect(JSON.stringify(await hub.call(recordsOf, { shape: "Order" }, "records", "nodes"))).toContain(hiveId);
});

test("a shape is chosen unasked only for a file that is named after it", async ({ app, page, hub }) => {
  await hub.apply("shapes: {Category: {fields: {name: text}}}\nintegrations: {erp: {}}");
  await app.open("/import");
  await chooseFile(page, "category_owners.csv", "id,name\n1,Ana\n");
  await expect(page.getByText("By its columns, it may be Category.")).toBeVisible();
  await chooseFile(page, "categories.csv", "id,name\n1,Tea\n");
  await expect(app.row("Tea")).toContainText("name");
});

test("the names inside a file's objects and lists are mapped as its columns are", async ({ app, page, hub }) => {
  await hub.apply(`
shapes:
  Product: {fields: {sku: text}, keys: [{fields: [sku]}]}
  Line: {fields: {product: {ref: Product}, quantity: integer}}
  SalesOrder: {fields: {city: text, lines: {ref: Line, list: true, owned: true}}}
integrations: {erp: {unknownFields: IGNORE}}`);
  await app.open("/import");
  const order = { id: 1, ship: { town: "Nelson" }, items: [{ sku: "T-2", count: 4 }] };
  await chooseFile(page, "sales_orders.json", JSON.stringify([order]));
  await app.choose("Field for ship.town", "city");
  await app.choose("Field for items", "lines");
  await expect(app.row("items[].sku")).toContainText(/lines\.product\.sku.*A guess/);
  await expect(app.row("items[].count")).toContainText("Left out");
  await app.choose("Field for items\\[]\\.count", "lines.quantity");
  await app.press("Start a dry run");
  await app.press("Import 1 row");
  await expect(page.getByText("The import is done.")).toBeVisible();
  const view =
    '{ recordByExternalId(integrationKey: "erp", shape: "SalesOrder", externalId: "1") { view(integrationKey: "erp") } }';
  expect(await hub.call(view, {}, "recordByExternalId", "view", "data")).toMatchObject({
    "ship.town": "Nelson",
    items: [{ product: { hiveId: await hub.send("erp", "Product", { sku: "T-2" }) }, count: 4 }], // in the names that were remembered
  });

  await app.open("/import");
  await chooseFile(page, "sales_orders.json", JSON.stringify([{ ...order, ship: { town: "Picton" } }]));
  await runImport(app, "1 row");
  expect(await hub.call(view, {}, "recordByExternalId", "view", "data")).toMatchObject({ "ship.town": "Picton" });
});

async function runImport(app: App, rows: string) {
  await app.press("Start a dry run");
  await app.press(`Import ${rows}`);
  await expect(app.page.getByText("The import is done.")).toBeVisible();
}

test("a complete file tells of the records that stay under another ID", async ({ app, page, hub }) => {
  await hub.apply("{shapes: {Tag: {fields: {}}}, integrations: {erp: {}}}");
  await hub.send("erp", "Tag", { externalId: ["1", "2"] });
  await app.open("/import");
  await chooseFile(page, "tag.csv", "externalId\n2\n");
  await app.tick("The file has every Tag in erp", app.section("Import"));
  await app.tick("Even if that is more than a tenth", app.section("Import"));
  await runImport(app, "1 row");
  await expect(app.section("Import")).toContainText("kept under another ID or holder: 1 record.");
});

test("a column can be the ID as well as a key", async ({ app, page, hub }) => {
  await hub.apply("{shapes: {Tag: {fields: {code: text}, keys: [{fields: [code]}]}}, integrations: {erp: {}}}");
  await app.open("/import");
  await chooseFile(page, "tag.csv", "code\n007\n");
  await app.choose("Column that is also the ID", "code");
  await runImport(app, "1 row");
  const found = '{ recordByExternalId(integrationKey: "erp", shape: "Tag", externalId: "007") { data } }';
  expect(await hub.call(found, {}, "recordByExternalId", "data")).toEqual({ code: "007" });
});

test("a system's column of IDs stays the ID when it is given a field", async ({ app, page, hub }) => {
  await hub.apply(`
shapes: {Tag: {fields: {code: text}, keys: [{fields: [code]}]}}
integrations: {erp: {shapes: {Tag: {names: {tagID: externalId}}}}}`);
  await hub.send("erp", "Tag", { externalId: "7" });
  await app.open("/import");
  await chooseFile(page, "tag.csv", "tagID\n7\n");
  await app.choose("Field for tagID", "code");
  await expect(app.row("tagID")).toContainText("And the ID");
  await runImport(app, "1 row");
  expect(await hub.call(recordsOf, { shape: "Tag" }, "records", "nodes")).toEqual([{ data: { code: "7" } }]);
});

test("a new system's new shape can have its ID as its key, now and for the next file", async ({ app, page, hub }) => {
  await hub.apply("integrations: {shop: {}}");
  await app.open("/import");
  await chooseFile(page, "orders.csv", "orderID,note\n7,a\n");
  await app.choose("The system that it comes from", "A new system…");
  await page.getByLabel("Name of the system").fill("erp");
  await app.press("Publish the integration");
  await app.tick("orderID", page.getByRole("group", { name: "Key" }));
  await app.press("Publish the shape");
  await runImport(app, "1 row");
  await app.open("/import");
  await chooseFile(page, "orders.csv", "orderID,note\n8,b\n");
  await app.choose("The system that it comes from", "erp");
  await runImport(app, "1 row");
  for (const orderID of ["7", "8"]) {
    const found = `{ recordByExternalId(integrationKey: "erp", shape: "Order", externalId: "${orderID}") { data } }`;
    expect(await hub.call(found, {}, "recordByExternalId", "data")).toMatchObject({ orderID });
  }
});

test("the guesses for a vendor's file hold for its messages too", async ({ app, page, hub }) => {
  await hub.apply("{shapes: {Tag: {fields: {unitPrice: decimal}}}, integrations: {erp: {}}}");
  await app.open("/import");
  await chooseFile(page, "tag.json", '[{"id": 7, "unit_price": "1.50"}]');
  await expect(page.getByText("Remember as erp’s names: id, unit_price")).toBeVisible();
  await runImport(app, "1 row");
  await hub.send("erp", "Tag", { id: 7, unit_price: "2" });
  expect(await hub.call(recordsOf, { shape: "Tag" }, "records", "nodes")).toEqual([{ data: { unitPrice: "2" } }]);
});

test("a complete file can discard a waiting row, though its only row is erased", async ({ app, page, hub }) => {
  await hub.apply(`
shapes: {Tag: {fields: {parent: {ref: Tag}}}}
integrations: {erp: {rules: {Tag.parent: RETRY_IF_NOT_FOUND}}}`);
  const hiveId = await hub.send("erp", "Tag", { externalId: "1" });
  await hub.call("mutation($hiveId: ID!) { eraseRecord(hiveId: $hiveId) }", { hiveId });
  const waiting = () => hub.call("{ waitingGroups { count } }", {}, "waitingGroups");
  await app.open("/import");
  await chooseFile(page, "tags.csv", "externalId,parent\n2,9\n");
  await runImport(app, "1 row");
  expect(await waiting()).toEqual([{ count: 1 }]);

  await chooseFile(page, "tag.csv", "externalId\n1\n");
  await app.tick("The file has every Tag in erp", app.section("Import"));
  await app.tick("Even if that is more than a tenth", app.section("Import"));
  await runImport(app, "0 rows");
  await expect(app.section("Import")).toContainText("and so discarded: 1 row.");
  await expect(app.section("Import")).toContainText("1 row. Mending does not help. Remove those records in erp.");
  await expect(page.getByRole("button", { name: /^Download/ })).toHaveText("Download 1 rejected row");
  expect(await waiting()).toEqual([]);
});

async function publishedAt(hub: Hub, ...path: string[]) {
  return hub.call("{ config { document } }", {}, "config", "document", ...path);
}

const order = JSON.stringify([{ orderID: 1, details: [{ productID: 33, quantity: 4 }] }]);

test("the fields of a new shape’s parts can be changed, and known IDs are references", async ({ app, page, hub }) => {
  await hub.apply(`
shapes: {Product: {fields: {name: text}}, OrderDetail: {fields: {memo: text}}}
integrations: {erp: {shapes: {Product: {names: {productID: externalId}}}}}`);
  await app.open("/import");
  await chooseFile(page, "orders.json", order);
  await expect(app.row("details.productID")).toContainText("Reference to Product");
  await app.choose("Type of details.quantity", "Decimal");
  await app.press("Publish the shape");
  await app.press("Start a dry run");
  await expect(page.getByRole("button", { name: "Import 1 row" })).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("Rejected rows")).toBeInViewport({ ratio: 1 });
  expect(await publishedAt(hub, "shapes", "OrderDetail")).toEqual({ fields: { memo: "text" } });
  expect(await publishedAt(hub, "shapes", "OrderDetail2", "fields")).toEqual({
    productID: { ref: "Product" },
    quantity: "decimal",
  });
});

test("a new shape leaves the shape that it refers to, and the name of its ID, alone", async ({ app, page, hub }) => {
  await hub.apply(`
shapes: {Customer: {fields: {name: text}}}
integrations: {erp: {shapes: {Customer: {names: {customerID: externalId}}}}}`);
  const hiveId = await hub.send("erp", "Customer", { customerID: "ALFKI", name: "Alfreds" });
  await app.open("/import");
  const customer = { id: "ALFKI", iban: "DE02", address: { city: "Berlin" } };
  await chooseFile(page, "tickets.json", JSON.stringify([{ id: "T1", subject: "Late", customer }]));
  await app.press("Publish the shape");
  await expect(app.row("customer.iban")).toContainText("Left out");
  await runImport(app, "1 row");
  expect(await publishedAt(hub, "shapes")).toEqual({
    Customer: { fields: { name: "text" } },
    Ticket: { fields: { subject: "text", customer: { ref: "Customer" } } },
  });
  expect(JSON.stringify(await hub.call(recordsOf, { shape: "Ticket" }, "records", "nodes"))).toContain(hiveId);
});

for (const { keeper, fields, settings, names } of [
  { keeper: "names", fields: "", settings: "{}", names: { productID: "product" } },
  { keeper: "the browser, if it is a field’s name", fields: "productID: text,", settings: "{}" },
  { keeper: "the browser, for a subscriber", fields: "", settings: "{shapes: {Order: {subscribe: ALL, sees: ALL}}}" },
]) {
  test(`a column that was mapped by hand is remembered in ${keeper}`, async ({ app, page, hub }) => {
    await hub.apply(`
shapes:
  Product: {fields: {name: text}}
  Line: {fields: {${fields} product: {ref: Product}, spare: {ref: Product}, quantity: integer}}
  Order: {fields: {lines: {ref: Line, list: true, owned: true}}}
integrations: {erp: ${settings}}`);
    await app.open("/import");
    await chooseFile(page, "orders.json", order);
    await app.choose("Field for details", "lines");
    await app.choose("Field for details\\[]\\.productID", "lines.spare");
    await app.choose("Field for details\\[]\\.productID", "lines.product");
    await runImport(app, "1 row");
    expect(await publishedAt(hub, "integrations", "erp", "shapes", "Line", "names")).toEqual(names);

    await page.reload();
    await chooseFile(page, "orders.json", order);
    await expect(app.row("details[].productID")).toContainText(names ? "lines.product" : "As before");
    await app.press("Start a dry run");
    await expect(app.section("Import")).toContainText(/Updated0Unchanged1/);

    await app.choose("Field for details\\[]\\.productID", "Nowhere");
    await app.press("Start a dry run");
    await expect(page.getByText("Values of Line.product that would be lost")).toBeVisible();
  });
}

test("a unique number that is named after the shape is proposed as its ID", async ({ app, page, hub }) => {
  await hub.apply("integrations: {erp: {}}");
  await app.open("/import");
  const id = page.getByRole("button", { name: / ID$/ });
  await chooseFile(page, "payments.csv", "Member No.,Name\n7,Ana\n8,Bo\n");
  await expect(id).toHaveText("None");
  await chooseFile(page, "members.tsv", "Member No.\tName\n7\tAna\n7\tBo\n");
  await expect(id).toHaveText("None");
  await chooseFile(page, "members.csv", "Member No.,Name\n7,Ana\n8,Bo\n");
  await expect(id).toHaveText("Member No");
  await app.press("Publish the shape");
  await runImport(app, "2 rows");
  expect(await publishedAt(hub, "integrations", "erp", "shapes", "Member", "names")).toEqual({
    "Member No.": "externalId",
  });
});
