import { expect, test, type App } from "./fixtures.ts";
import type { Hub } from "./hub.ts";

/** Two pairs of twins among other customers. Returns the hiveIds of the first pair. */
async function sendCustomers(hub: Hub): Promise<[string, string]> {
  const send = (sender: string, externalId: string, name: string, email: string) =>
    hub.send(sender, "Customer", { externalId, name, email });
  await hub.apply();
  for (const name of ["Omar Haddad", "Mei Tanaka", "Sven Lindqvist", "Priya Nair", "Jonas Weber", "Lucia Ferri"]) {
    await send("shop", name, name, `${name.toLowerCase().replace(" ", ".")}@example.org`);
  }
  await send("shop", "c-8", "Katherine Brandt", "k.brandt@example.net");
  await send("sap", "BP-8", "Kathrine Brandt", "k.brandt@exmaple.net");
  return [
    await send("shop", "c-7", "Mere Parata", "mere.parata@example.com"),
    await send("sap", "BP-7", "MERE PARATA", "mereparata@example.com"),
  ];
}

const comparison = (app: App) => app.page.getByRole("table", { name: "Comparison" });
const cells = (app: App, field: string) =>
  comparison(app)
    .getByRole("row", { name: new RegExp(`^${field}`) })
    .getByRole("cell");

/** Presses a button by its letter, as soon as it can be pressed. */
async function type(app: App, button: string, letter: string) {
  await expect(app.page.getByRole("button", { name: new RegExp(`^${button} ?, key ${letter}$`) })).toBeEnabled();
  await app.page.keyboard.press(letter.toLowerCase());
}

async function findDuplicates(app: App) {
  await app.open();
  await app.go("Review");
  await app.choose("Shape", "Customer");
  await expect(app.page.getByText("Nobody has looked for duplicates of Customer yet")).toBeVisible();
  await app.press("Find duplicates");
  await expect(app.page.getByText("1 of 2")).toBeVisible();
}

test("a suggestion is merged, split again, and not suggested a second time", async ({ app, page, hub }) => {
  const [kept, absorbed] = await sendCustomers(hub);
  await findDuplicates(app);
  await expect(cells(app, "name")).toHaveText(["Mere Parata", "MERE PARATA", /^\+\d/, "MERE PARATA"]);
  await expect(cells(app, "Known as").last()).toHaveText("shop c-7sap BP-7");
  await app.checkAccessibility();

  await type(app, "Merge", "M");
  await expect(page.getByText(`Merged ${absorbed} into ${kept}.`)).toBeVisible();
  await expect(page.getByText("1 of 1")).toBeVisible();

  await page.goto(`${hub.url}/records/${kept}`);
  const identities = app.section("Identities").getByRole("listitem");
  await expect(identities).toHaveCount(2);
  await app.press("Split off sap BP-7");
  await app.submit("Split");
  const nameOf = (id: string) =>
    hub.call("query($id: ID!) { record(hiveId: $id) { data } }", { id }, "record", "data", "name");
  expect([await nameOf(kept), await nameOf(absorbed)]).toEqual(["Mere Parata", "MERE PARATA"]);

  await app.go("Review");
  const learnt = page.getByText("Weights learnt").locator("time");
  const before = await learnt.getAttribute("datetime");
  await app.press("Learn and score again");
  await expect(learnt).not.toHaveAttribute("datetime", before ?? "");
  await app.settle();
  await expect(page.getByText("1 of 1")).toBeVisible();
  await expect(cells(app, "name").first()).toHaveText("Katherine Brandt");
});

test("the keyboard skips, goes back, keeps apart and chooses the hiveId that stays", async ({ app, page, hub }) => {
  const [older, newer] = await sendCustomers(hub);
  await findDuplicates(app);
  await type(app, "Skip", "S");
  await expect(page.getByText("2 of 2")).toBeVisible();
  await type(app, "Back", "B");
  await expect(page.getByText("1 of 2")).toBeVisible();
  await type(app, "Skip", "S");
  await expect(cells(app, "name").first()).toHaveText("Katherine Brandt");

  // A key that is held down decides one case only.
  await page.keyboard.down("a");
  await expect(page.getByText("1 of 1")).toBeVisible();
  await expect(page.getByRole("button", { name: /^Merge/ })).toBeEnabled();
  await page.keyboard.down("a");
  await page.keyboard.up("a");

  await type(app, "Keep the other hiveId", "O");
  await expect(comparison(app).getByRole("columnheader", { name: `${newer} Kept` })).toBeVisible();
  await type(app, "Merge", "M");
  await expect(page.getByText(`Merged ${older} into ${newer}.`)).toBeVisible();
  await expect(page.getByText("Nothing to review")).toBeVisible();
});

test("a merge answers an ambiguous match, and its message goes in", async ({ app, page, hub }) => {
  await sendCustomers(hub);
  await hub.send("shop", "Customer", { externalId: "c-7", email: "mereparata@example.com" });
  await app.open("/review");
  await app.follow("Ambiguous matches 1");
  await expect(cells(app, "name")).toHaveCount(3);
  await app.checkAccessibility();
  await type(app, "Merge", "M");
  await expect(page.getByText("Message #11 is now accepted.")).toBeVisible();
  await expect(page.getByText("Nothing to review")).toBeVisible();
});

test("an identity conflict is kept apart, and its message goes in", async ({ app, page, hub }) => {
  await sendCustomers(hub);
  await hub.send("shop", "Customer", { externalId: "c-9", name: "Tama Parata", email: "mere.parata@example.com" });
  await app.open("/review");
  await app.follow("Identity conflicts 1");
  await expect(cells(app, "name")).toHaveText(["Mere Parata"]);
  await expect(page.getByRole("figure", { name: "The message" })).toContainText("Tama Parata");
  await app.checkAccessibility();
  await type(app, "Keep apart", "A");
  await expect(page.getByText("Kept apart. Message #11 is now accepted.")).toBeVisible();
});

test("a conflict that has gone since offers no merge, and its message goes in", async ({ app, page, hub }) => {
  await hub.apply();
  await hub.send("shop", "Product", { externalId: "toaster", sku: "T-1" });
  await hub.send("shop", "Product", { externalId: "kettle", sku: "T-2" });
  await hub.send("shop", "Product", { externalId: "toaster", sku: "T-2" });
  await hub.send("shop", "Product", { externalId: "kettle", sku: "K-1" });
  await app.open("/review/ambiguous");
  await expect(page.getByText("The conflict has gone.")).toBeVisible();
  await expect(cells(app, "sku")).toHaveText(["T-1", "K-1"]);
  await expect(page.getByRole("button", { name: /^(Merge|Keep)/ })).toHaveCount(0);
  await type(app, "Replay", "R");
  await expect(page.getByText("Message #3 is now accepted.")).toBeVisible();
});

test("a conflict that has moved to another record shows that one", async ({ app, hub }) => {
  await hub.apply();
  await hub.send("shop", "Product", { externalId: "toaster", sku: "T-1" });
  await hub.send("shop", "Product", { externalId: "kettle", sku: "T-2" });
  await hub.send("shop", "Product", { externalId: "toaster", sku: "T-2" });
  await hub.send("shop", "Product", { externalId: "kettle", sku: "K-1" });
  await hub.send("sap", "Product", { externalId: "MAT-2", sku: "T-2" });
  await app.open("/review/ambiguous");
  await expect(cells(app, "Known as")).toHaveText(["shop toaster", "sap MAT-2", "shop toastersap MAT-2"]);
});
