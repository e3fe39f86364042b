// A first visit, as `pipsheet serve` sends it: Home before the wasm, and how much comes before a game can be tapped.
import { readdirSync, readFileSync } from "node:fs";
import { browserTest as test, expect } from "../server/support/fixtures.js";
import { button, cell, fileOf, link, PHONE, saveOf } from "./support/app.js";
import { visit, WAYS_IN } from "./support/first-visit.js";
import { storeItems } from "./support/storage.js";

test.use(PHONE);

const TARGET_KILOBYTES = 480;
// A table's link misses the target by the table's own code, as docs/speed.md explains. It may not grow past these.
const MOST_KILOBYTES_AT_TABLE = { "kingdom-dice": 578, drophammers: 625, "monster-lands": 619 };

/** Holds back the files that match until the function that it gives is called. */
async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/** A part's own file, and those of the code that it shares with others. */
function filesOfPart(part) {
  const folder = readdirSync("dist").find((name) => /^app-\d+$/.test(name));
  const loader = readFileSync(`dist/${folder}/__wasm_split.js`, "utf8");
  return JSON.parse(new RegExp(`load_${part} = loaderOf\\(initSync, (.*)\\);`).exec(loader)[1]);
}

const isCodeOrWords = (file) => /\.(wasm|css|txt)$/.test(file);
const holdCore = (page) => holdBack(page, "**/pipsheet_bg.wasm");
const appHasStarted = (page) => expect(page.locator(".daily small").first()).not.toBeEmpty();

for (const { name, game, address } of WAYS_IN) {
  test(`${name} keeps to its bytes, and asks for all its code and words before the core has come`, async ({
    page,
    server,
  }) => {
    const [release, asked] = [await holdCore(page), []];
    page.on("request", (request) => asked.push(request.url().split("/").at(-1)));
    const visiting = visit(page, server.url + (await address(server)), "sheet");
    await expect.poll(() => asked).toContain(`${game}.txt`);
    // The page asks for all of a game in one task, and Playwright hears of requests in their order.
    await Promise.all([
      page.waitForRequest("**/favicon.svg?last"),
      page.evaluate(() => void fetch("favicon.svg?last")),
    ]);
    const early = asked.filter(isCodeOrWords);
    release();
    const { kilobytes, files } = await visiting;
    const needed = files.map((file) => file.name).filter(isCodeOrWords);
    expect(needed.toSorted()).toEqual(early.toSorted());
    expect(needed.filter((file) => /bots|extras|quests|lesson|hosting|lobby/.test(file))).toEqual([]);
    const isTables = ({ name }) => filesOfPart("live").includes(name) && !filesOfPart("home").includes(name);
    const ofTable = files.filter(isTables).reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
    expect(kilobytes - ofTable).toBeLessThanOrEqual(TARGET_KILOBYTES);
    expect(kilobytes).toBeLessThanOrEqual(MOST_KILOBYTES_AT_TABLE[game]);
  });
}

for (const [locale, learn] of Object.entries({
  "en-GB": "Learn",
  "fr-CA": "Apprendre",
  de: "Lernen",
  es: "Aprender",
})) {
  test.describe(locale, () => {
    test.use({ locale });

    test("Home is there before the wasm, and the app keeps it as it is", async ({ page, server }) => {
      const release = await holdCore(page);
      await page.goto(server.url, { waitUntil: "commit" });
      await expect(link(page, learn)).toHaveCount(2);
      await page.locator(".box-more").last().click();
      const home = await page.locator("#home-page").elementHandle();
      const places = () => home.$$eval("a", (links) => links.map((link) => link.getBoundingClientRect().top));
      await page.evaluate(() => document.fonts.ready);
      const before = await places();
      release();
      await appHasStarted(page);
      expect(await places()).toEqual(before);
      const ids = await page.$$eval("[id]", (elements) => elements.map((element) => element.id));
      expect(ids).toEqual([...new Set(ids)]);
      await expect(page.locator(".box-more").last()).toBeFocused();
      await expect(page.locator('.box.open a[href="#/rules/any-sheet"]')).toBeVisible();
    });
  });
}

test("a tap on Home before the wasm is answered at once, and leads to the game", async ({ page }) => {
  const release = await holdCore(page);
  await page.goto("", { waitUntil: "commit" });
  await expect(page.locator('a[href="#/devices"]')).toHaveCount(0);
  await link(page, "Learn").last().click();
  await expect(page.getByText("Setting the table…")).toBeVisible();
  await page.goBack({ waitUntil: "commit" });
  await link(page, "Learn").first().click();
  release();
  await expect(page.locator(".coach")).toContainText("Score all you can");
  await expect(page.locator("#home-page")).toHaveCount(0);
});

test("a finger that is down while the wasm starts still makes its tap", async ({ page }) => {
  const release = await holdCore(page);
  await page.goto("", { waitUntil: "commit" });
  await link(page, "Join a table").hover();
  await page.mouse.down();
  release();
  await appHasStarted(page);
  await page.mouse.up();
  await expect(page).toHaveURL(/#\/join$/);
});

test("a file that is picked before the wasm is imported", async ({ page }) => {
  const release = await holdCore(page);
  await page.goto("", { waitUntil: "commit" });
  await page.getByLabel("Import", { exact: true }).setInputFiles(fileOf(saveOf("kingdom-dice", ["1 start 3"])));
  release();
  await expect(page.locator(".sheet")).toBeVisible();
});

for (const [where, keep] of Object.entries({
  "from a release": (page, texts) => page.addInitScript((all) => void Object.assign(localStorage, all), texts),
  "in the database": async (page, texts) => {
    await page.goto("#/settings");
    await storeItems(page, texts);
    await page.goto("about:blank");
  },
})) {
  test(`someone with games ${where} is never shown a newcomer's Home`, async ({ page }) => {
    await keep(page, { "pipsheet:game:mine": JSON.stringify(saveOf("kingdom-dice", ["1 start 3"])) });
    const release = await holdCore(page);
    await page.goto("", { waitUntil: "commit" });
    await expect(page.getByText("Setting the table…")).toBeVisible();
    await expect(page.locator("#home-page")).toHaveCount(0);
    release();
    await expect(page.locator(".rows li")).toBeVisible();
  });
}

test("Learn shows its sheet and its goal before its script has come, and plays nothing meanwhile", async ({ page }) => {
  const release = await holdBack(page, "**/split_kingdom_lesson.wasm");
  await page.goto("#/kingdom-dice/learn");
  await button(page, "Next").click();
  await expect(page.locator(".coach")).toContainText("The next tip is on its way");
  await page.locator('[data-cell="farm.3"]').click();
  release();
  await expect(page.locator(".coach")).toContainText("tap farm 2");
});

test("a sheet is played before its pictures have come, and nothing moves when they do", async ({ page }) => {
  const release = await holdBack(page, "**/pictures/*");
  await page.goto("#/drophammers/learn", { waitUntil: "commit" });
  await button(page, "Next").click();
  await page.locator(".pick.offered").click();
  await button(page, "March").click();
  const place = await cell(page, "monster.1").boundingBox();
  const rat = () =>
    page
      .locator(".sheet use[href$='/rat']")
      .first()
      .evaluate((use) => use.getBBox().width);
  expect(await rat()).toBe(0);
  release();
  await expect.poll(rat).toBeGreaterThan(0);
  expect(await cell(page, "monster.1").boundingBox()).toEqual(place);
});

test("the screen is never blank while a page's part is awaited, and a wait is marked", async ({ page }) => {
  const release = await holdBack(page, "**/split_menu_pages.wasm");
  await page.goto("#/settings");
  await expect(page.locator("html")).toHaveAttribute("data-waiting");
  await expect(page.getByText("Setting the table…")).toBeVisible();
  release();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Settings");
  await expect(page.locator("html")).not.toHaveAttribute("data-waiting");
});

test("tips and the menu that could not be fetched come once the connection is back", async ({ page }) => {
  await page.route(/split_(kingdom_lesson|menu)\.wasm/, (route) => route.abort());
  await page.goto("#/kingdom-dice/learn");
  await button(page, "Next").click();
  await expect(page.locator(".coach")).toContainText("could not be fetched");
  await button(page, "Menu").click();
  await expect(page.locator(".toast")).toContainText("could not be fetched");
  await button(page, "Dismiss").click();
  await page.unrouteAll();
  await expect(page.locator(".coach")).not.toContainText("could not be fetched");
  await button(page, "Menu").click();
  await expect(page.getByRole("dialog")).toContainText("Export");
});
