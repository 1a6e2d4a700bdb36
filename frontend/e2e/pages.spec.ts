import { expect, sendToaster, test } from "./fixtures.ts";
import { populate } from "./populate.ts";

const looks = {
  light: { colorScheme: "light" },
  dark: { colorScheme: "dark" },
  tablet: { viewport: { width: 768, height: 1024 } },
} as const;

for (const [look, options] of Object.entries(looks)) {
  test.describe(look, () => {
    test.use(options);

    test("every page loads, fits and is accessible", async ({ app, page, hub }, info) => {
      test.slow();
      for (const [name, path] of Object.entries(await populate(hub))) {
        await app.open(path);
        await app.checkAccessibility();
        await page.screenshot({ path: info.outputPath(`${name}.png`) });
        await expect(page.getByText(/could not be loaded|There is no such/), name).toHaveCount(0);
        expect(await page.getByRole("main").evaluate((main) => main.scrollWidth - main.clientWidth), name).toBe(0);
      }
    });
  });
}

test("an analyst gets no control that it cannot use, and no payload", async ({ app, page, hub }) => {
  const paths = await populate(hub);
  await app.open("/", await hub.issueToken("ANALYST", "Analyst"));
  const name =
    /^(New|Add|Edit|Remove|Rename|Issue|Revoke|Publish|Discard|Replay|Restore|Send|Compose|From a|Merge|Split|Pin|Erase|Pause|Release|API keys)\b/;
  const adminControls = page.getByRole("button", { name }).or(page.getByRole("link", { name }));

  for (const path of Object.values(paths)) {
    await page.goto(hub.url + path);
    await app.settle();
    await expect(adminControls.or(page.getByRole("radiogroup", { name: /^Rule/ })), path).toHaveCount(0);
    await expect(page.getByRole("main"), path).not.toContainText(/could not be loaded|does not allow|"many"|kettle/);
  }
});

test("an address that leads nowhere says so", async ({ app, page, hub }) => {
  await hub.apply();
  for (const path of ["/nowhere", "/records/0123456789AB", "/messages/7", "/shapes/Nope", "/integrations/nope/rules"]) {
    await app.open(path);
    await expect(page.getByText("There is no such"), path).toBeVisible();
  }
});

test("when the hub goes away, a page keeps what it has and says that it is old", async ({ app, page, hub }) => {
  app.expectedErrors = /net::ERR_/;
  await hub.apply();
  await sendToaster(hub);
  await app.open("/messages");
  await hub.stop();
  await expect(page.getByText("This may be out of date. The hub cannot be reached.")).toBeVisible();
  await expect(app.row("Accepted")).toHaveCount(2);

  await app.choose("Status", "Waiting");
  await expect(page.getByRole("alert")).toContainText("This could not be loaded");
});
