import { readFile } from "node:fs/promises";
import { expect, test, type App } from "./fixtures.ts";
import type { Hub } from "./hub.ts";

const trader = `
shapes:
  Order:
    fields:
      number: text
      customer: {ref: Customer}
      placed: date
      freight: decimal
      lines: {ref: Line, list: true, owned: true}
  Line: {fields: {article: text, price: decimal, quantity: integer}}
  Customer: {fields: {name: text, country: text}}
integrations: {erp: {}}`;

async function sendOrders(hub: Hub) {
  await hub.apply(trader);
  const orders = [
    ["A-1", "Bäckerei Groß", "Germany", "2025-01-31", "9.50", "Teapot", "19.99", 3],
    ["A-2", "Bäckerei Groß", "Germany", "2025-02-01", "100.00", "Crème jug", "0.10", 3],
    ["A-3", "Bon app'", "France", "2025-02-28", "20.25", "Kettle", "45.00", 2],
    ["A-4", "Around the Horn", "UK", "2025-03-15", "0.75", "Teapot", "19.99", 1],
  ] as const;
  for (const [number, name, country, placed, freight, article, price, quantity] of orders) {
    const customer = { externalId: name, name, country };
    await hub.send("erp", "Order", {
      externalId: number,
      number,
      customer,
      placed,
      freight,
      lines: [{ article, price, quantity }],
    });
  }
}

const numbers = (app: App) => app.page.getByRole("cell", { name: /^A-\d$/ });

test("an analyst searches, filters, sorts and takes the result away", async ({ app, page, hub }, info) => {
  await sendOrders(hub);
  await app.open("/explorer", await hub.issueToken("ANALYST", "Analyst"));

  await page.getByRole("searchbox").fill("CREME");
  await expect(numbers(app)).toHaveText(["A-2"]);
  await page.getByRole("searchbox").clear();
  await expect(numbers(app)).toHaveCount(4);

  await app.press("Filter");
  await app.choose("Field", "customer.country");
  await app.choose("Comparison", "is one of");
  await app.fill("Value", "Germany, UK");
  await app.press("Add a condition");
  await app.choose("Field", "freight");
  await app.choose("Comparison", ">");
  await app.dialog.getByLabel("Value").last().fill("1");
  await page.screenshot({ path: info.outputPath("filter.png") });
  await app.submit("Apply");
  await app.press("Sort by freight");
  await app.press("freight, ascending");
  await expect(numbers(app)).toHaveText(["A-2", "A-1"]);

  await app.press("Columns");
  await app.tick("placed");
  await app.submit("Apply");
  await page.reload();
  await expect(numbers(app)).toHaveText(["A-2", "A-1"]);
  await expect(page.getByRole("table")).not.toContainText("2025-02-01");
  await page.screenshot({ path: info.outputPath("records.png") });

  await app.press("GraphQL");
  const answer = await hub.call(await app.dialog.getByRole("figure").innerText(), {}, "records");
  expect(answer).toMatchObject({ totalCount: 2, nodes: [{ data: { number: "A-2" } }, { data: { number: "A-1" } }] });
  await page.screenshot({ path: info.outputPath("graphql.png") });
  await app.submit("Close");

  await app.press("Download");
  const download = page.waitForEvent("download");
  await app.dialog.getByRole("link", { name: "CSV" }).click();
  const csv = await readFile(await (await download).path(), "utf8");
  expect([...new Set(csv.match(/A-\d/g))]).toEqual(["A-1", "A-2"]);
  await app.submit("Close");

  await app.press("Clear: freight > 1");
  await expect(numbers(app)).toHaveText(["A-2", "A-1", "A-4"]);
});

test("revenue by country, and by month", async ({ app, page, hub }, info) => {
  await sendOrders(hub);
  await app.open("/explorer/Customer");
  const tab = page.getByRole("link", { name: "Order", exact: true });
  await tab.press("Enter");
  await expect(app.row("A-1")).toBeVisible();
  await expect(tab).toBeFocused();
  await app.tick("Groups", page.getByRole("main"));
  await app.choose("Group by", "customer.country");
  await app.choose("Measure", "Sum");
  await expect(app.row("Germany")).toContainText("109.50");

  await app.fill("Of", "lines.price * lines.quantiy");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText('Did you mean "quantity"?');
  await app.fill("Of", "lines.price * lines.quantity");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("row")).toHaveText([
    /Sum of/,
    /France.*90\.00/,
    /Germany.*60\.27/,
    /UK.*19\.99/,
    /Total4170\.26/,
  ]);
  await page.screenshot({ path: info.outputPath("countries.png") });

  await app.choose("Group by", "placed.month");
  await expect(page.getByRole("row")).toHaveText([
    /Sum of/,
    /2025-01.*59\.97/,
    /2025-02.*90\.30/,
    /2025-03.*19\.99/,
    /Total/,
  ]);
  await expect(page.getByRole("group", { name: /^Sum of/ })).toBeVisible();
  await page.screenshot({ path: info.outputPath("months.png") });

  await app.press("GraphQL");
  expect(await hub.call(await app.dialog.getByRole("figure").innerText(), {}, "aggregate")).toHaveLength(3);
});

test("the total is of all the records that fit, and not of the groups’ figures", async ({ app, page, hub }) => {
  await hub.apply(trader);
  for (const [externalId, number, freight] of [
    [1, "a", "1"],
    [2, "a", "2"],
    [3, "b", "9"],
    [4, "c", "100"],
  ] as const) {
    await hub.send("erp", "Order", {
      externalId,
      number,
      freight,
      placed: number === "c" ? "2024-01-01" : "2025-01-01",
    });
  }
  await app.open("/explorer/Order?view=groups&measure=average&of=freight");
  await expect(page.getByRole("row")).toHaveText([/Average of/, /^428/]);
  await app.choose("Group by", "number");
  await app.press("Filter");
  await app.choose("Field", "placed");
  await app.choose("Comparison", "≥");
  await app.fill("Value", "2025-01-01");
  await app.submit("Apply");
  await expect(app.row("Total").getByRole("cell")).toHaveText(["Total", "3", /^4(\.0+)?$/, ""]);
});

test("the table of groups is downloaded, with text as text and numbers as numbers", async ({ app, page, hub }) => {
  await hub.apply(trader);
  const orders = [
    ["=1+1", "-9.50"],
    ["-5", "12345678901234567890.10"],
    ['a, "b"', null],
  ];
  for (const [number, freight] of orders) await hub.send("erp", "Order", { externalId: number, number, freight });

  await app.open("/explorer/Order?view=groups&group=number&then=freight&measure=sum&of=freight");
  await app.press("Download");
  const download = page.waitForEvent("download");
  await app.submit("Download");
  expect((await download).suggestedFilename()).toBe("Order-groups.csv");
  expect((await readFile(await (await download).path(), "utf8")).split("\n")).toEqual([
    "\uFEFFnumber,freight,Records,Sum of freight",
    "'-5,12345678901234567890.10,1,12345678901234567890.10",
    '"a, ""b""",,1,0.00',
    "'=1+1,-9.50,1,-9.50",
    "",
  ]);
});

test("the list as it stood earlier", async ({ app, page, hub }, info) => {
  await sendOrders(hub);
  // This process's clock is coarser than the hub's, and could name a moment just before the last order.
  const lastOrder = '{ records(shape: "Order", where: {number: {eq: "A-4"}}) { nodes { history { at } } } }';
  const [{ history }] = (await hub.call(lastOrder, {}, "records", "nodes")) as [{ history: [{ at: string }] }];
  const then = history[0].at;
  await hub.send("erp", "Order", { externalId: "A-1", freight: "77.77" });
  await hub.send("erp", "Order", { externalId: "A-5", number: "A-5" });

  await app.open(`/explorer?asOf=${then}`);
  await expect(app.row("A-1")).toContainText("9.50");
  await expect(app.row("Created later")).toHaveCount(1);
  await page.screenshot({ path: info.outputPath("past.png") });

  await app.press("As of");
  await app.fill("Moment", "20255-01-01T00:00");
  await app.press("Apply");
  await expect(app.dialog).toContainText("Give a year of four digits.");
  await app.fill("Moment", "2999-01-01T00:00");
  await app.submit("Apply");
  await expect(app.row("A-1")).toContainText("77.77");
  await expect(numbers(app)).toHaveCount(5);
});

test.describe("in Auckland", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("days and months begin in the reader's zone, or in the one that the address names", async ({
    app,
    page,
    hub,
  }) => {
    await hub.apply(
      "{shapes: {Order: {fields: {number: text, placed: timestamp, total: decimal}}}, integrations: {erp: {}}}",
    );
    await hub.send("erp", "Order", {
      externalId: "1",
      number: "A-1",
      placed: "2025-01-31T09:00:00+13:00",
      total: "10",
    });
    await hub.send("erp", "Order", {
      externalId: "2",
      number: "A-2",
      placed: "2025-02-01T09:00:00+13:00",
      total: "32",
    });

    await app.open("/explorer?view=groups&measure=sum&of=total");
    await expect(page.getByRole("button", { name: /Time zone$/ })).toBeHidden();
    await app.choose("Group by", "placed.month");
    await expect(page.getByRole("row")).toHaveText([/Sum of/, /2025-01.*10/, /2025-02.*32/, /Total/]);
    await expect(page).toHaveURL(/zone=Pacific%2FAuckland/);
    await app.choose("Time zone", "UTC");
    await page.reload();
    await expect(page.getByRole("row")).toHaveText([/Sum of/, /2025-01.*42/, /Total/]);

    await app.go("Explorer");
    await app.press("Filter");
    await app.choose("Field", "placed");
    await app.choose("Comparison", "≥");
    await app.fill("Value", "2025-02-01");
    await app.submit("Apply");
    await expect(numbers(app)).toHaveText(["A-2"]);
    await app.press("GraphQL");
    expect(await hub.call(await app.dialog.getByRole("figure").innerText(), {}, "records", "totalCount")).toBe(1);
    await app.submit("Close");
    await app.press("Download");
    await expect(app.dialog.getByRole("link", { name: "CSV" })).toHaveAttribute("href", /timeZone=Pacific%2FAuckland/);
    await app.submit("Close");

    await page.goBack();
    await expect(numbers(app)).toHaveText(["A-1", "A-2"]);
  });
});

test("parts have a tab of their own, and are grouped by their owner", async ({ app, page, hub }) => {
  await sendOrders(hub);
  await app.open("/explorer?integration=erp");
  await page.getByRole("link", { name: "Line", exact: true }).click();
  await expect(app.row("Kettle")).toContainText("45.00");
  await expect(page.getByRole("searchbox")).toHaveCount(0);
  await page.getByText("Groups", { exact: true }).click();
  await app.choose("Group by", "Order.placed.month");
  await expect(app.row("2025-02").getByRole("cell").nth(1)).toHaveText("2");
});
