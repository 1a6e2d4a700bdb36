import { expect, test } from "./fixtures.ts";

test("every setting of an integration can be made without YAML", async ({ app, hub }) => {
  await hub.apply();
  await app.open("/integrations/sap/settings");

  await app.press("Edit what it may send");
  for (const box of ["Every shape", "Customer", "Ignore unknown fields", "It reports its own merges"])
    await app.tick(box);
  await app.submit();

  await app.press("Edit how its data is read");
  await app.fill("Time zone", "Pacific/Aukland");
  await app.fill("Words for null", "NULL\nn/a\n");
  await app.fill("IDs that mean nobody", "007");
  await app.press("Save to draft");
  await expect(app.dialog.getByRole("alert")).toContainText("Pacific/Aukland");
  await app.fill("Time zone", "Pacific/Auckland");
  await app.submit();

  await app.press("Edit retries");
  await app.fill("Retries", "5");
  await app.fill("First wait", "30s");
  await app.submit();

  await app.follow("Fields");
  await app.press("Edit access");
  await app.tick("Chosen fields", app.dialog.getByRole("radiogroup", { name: "It sees" }));
  await app.tick("price");
  await app.tick("Chosen fields", app.dialog.getByRole("radiogroup", { name: "It may change" }));
  await app.tick("name", app.dialog.getByRole("group", { name: "Fields that it may change" }));
  await app.submit();

  await app.press("Edit names");
  await app.fill("Their name", "MATNR");
  await app.choose("Our name", "externalId");
  await app.submit();

  await app.press("Edit values");
  await app.choose("Field", "name");
  await app.fill("Their value", "TSTR");
  await app.fill("Our value", "Toaster");
  await app.press("Add a value");
  await app.dialog.getByLabel("Our value").last().fill("Unnamed");
  await app.submit();

  await app.follow("Settings");
  await app.press("Rename");
  await app.fill("Name", "erp");
  await app.submit();
  await app.publish();

  expect(await hub.call("{ config { document } }", {}, "config", "document", "integrations", "erp")).toEqual({
    was: "sap",
    sends: ["Product", "SalesOrder"],
    unknownFields: "IGNORE",
    merges: true,
    timeZone: "Pacific/Auckland",
    nulls: ["NULL", "n/a"],
    ignoreIds: ["007"],
    retry: { limit: 5, first: "30s", longest: "1h" },
    shapes: {
      Product: {
        sees: ["price"],
        writes: ["sku", "price", "stock", "sapMaterialNumber", "shopifyHandle"],
        names: { MATNR: "externalId" },
        values: { name: { TSTR: "Toaster", "": "Unnamed" } },
      },
    },
  });
});
