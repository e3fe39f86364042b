// An installed iPhone app gets no links, so Safari offers them and the app's Join box takes them.
import { devices } from "@playwright/test";
import { button, expect, expectAccessible, fixture, fromMenu, importGame, test } from "./support/app.js";

const { userAgent, viewport } = devices["iPhone 13"];
const offer = (page) => page.locator(".link-offer");

async function linkToGame(page) {
  await importGame(page, fixture("kingdom-mid-round"));
  await page.goto(`${page.url()}/send`);
  return page.locator(".table-link").textContent();
}

test("Join takes any link, even inside a message or from another site", async ({ page }) => {
  const pasted = {
    [`Look (${await linkToGame(page)}), I won!`]: /#\/game\//,
    "https://elsewhere.example/pip/#/kingdom-dice/daily": /#\/kingdom-dice\/daily$/,
    "Today: 41 points\nhttps://elsewhere.example/#/rules/drophammers.": /#\/rules\/drophammers$/,
    "https://elsewhere.example/#/devices/0000-0000-0000": /#\/devices\/0000-0000-0000$/,
    "0000 0000 0000": /#\/devices\/0000-0000-0000$/,
  };
  for (const [text, address] of Object.entries(pasted)) {
    await page.goto("#/join");
    await page.getByLabel("Table code").fill(text);
    await button(page, "Next").click();
    await expect(page).toHaveURL(address);
  }
  await page.goto("#/join");
  await page.getByLabel("Table code").fill("https://elsewhere.example/#/no-such/page");
  await button(page, "Next").click();
  await expect(page.locator("main")).toContainText("That link leads to no game or table.");
});

test.describe("in Safari on an iPhone", () => {
  test.use({ userAgent, viewport, hasTouch: true, permissions: ["clipboard-read", "clipboard-write"] });

  test("a page that was reached by a link offers to copy it, until the reader goes on", async ({ page, context }) => {
    const address = await linkToGame(page);
    await expect(offer(page)).toHaveCount(0);
    const tab = await context.newPage();
    await tab.goto(address);
    await expect(tab.locator(".table")).toBeVisible();
    await expectAccessible(tab);
    await button(offer(tab), "Copy link").click();
    await expect(offer(tab)).toContainText("Copied");
    expect(await tab.evaluate(() => navigator.clipboard.readText())).toBe(address);
    await fromMenu(tab, "Rules");
    await expect(offer(tab)).toHaveCount(0);
  });

  test("the installed app makes no such offer", async ({ page }) => {
    await page.addInitScript(() => (navigator.standalone = true));
    await page.goto("#/kingdom-dice/daily");
    await expect(button(page, "Start")).toBeVisible();
    await expect(offer(page)).toHaveCount(0);
  });
});
