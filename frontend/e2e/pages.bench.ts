import type { Page } from "@playwright/test";
import { test } from "./fixtures.ts";
import type { Hub } from "./hub.ts";
import { populate } from "./populate.ts";

const sizes = [10_000, Number(process.env.RECORDS ?? 100_000)];
const batchSize = 1000;

async function addProducts(hub: Hub, from: number, to: number) {
  for (let first = from; first < to; first += batchSize) {
    const messages = Array.from({ length: batchSize }, (_, offset) => {
      const n = first + offset;
      const data = { externalId: `M${n}`, sku: `K-${n}`, name: `Jug ${n % 40}`, price: `${n % 300}.90`, stock: n % 50 };
      return { meta: { integrationKey: "sap", shape: "Product" }, data };
    });
    await hub.call("mutation($messages: [MessageInput!]!) { ingestBatch(messages: $messages) { id } }", { messages });
  }
  await hub.call('{ records(shape: "Product", search: "waits for the index") { totalCount } }');
}

/** The milliseconds from asking for a page until nothing on it is loading: the median of three. */
async function timePage(page: Page, url: string): Promise<number> {
  const times: number[] = [];
  while (times.length < 3) {
    await page.goto(url, { waitUntil: "commit" });
    const shown = await page.waitForFunction(
      () => document.querySelector("h1") && !document.querySelector("[aria-busy=true]") && performance.now(),
    );
    times.push(Number(await shown.jsonValue()));
  }
  return Math.round(times.sort((a, b) => a - b)[1] ?? NaN);
}

test("each page, as the hub grows", async ({ app, page, hub }) => {
  const paths = { ...(await populate(hub)), search: "/explorer?find=K-4711" };
  const table: Record<string, Record<string, number>> = {};
  await app.open();
  for (const [step, size] of sizes.entries()) {
    await addProducts(hub, sizes[step - 1] ?? 0, size);
    for (const [name, path] of Object.entries(paths)) {
      table[name] = { ...table[name], [`ms at ${size}`]: await timePage(page, hub.url + path) };
    }
  }
  console.table(table);
});
