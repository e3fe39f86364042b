// A library of thousands of games, of which Home reads a few first.
import { button, downloaded, expect, fileOf, fixture, importGame, saveOf, storedText, test } from "./support/app.js";
import { stallDatabase } from "./support/storage.js";

const COUNT = 5000;
const UNDER_WAY = saveOf("kingdom-dice", ["1 start 3"], { title: "Under way" });
const titles = (page) => page.locator(".rows li strong");
const newest = (count, from = COUNT) => Array.from({ length: count }, (_, index) => `Game ${from - index}`);
const isWhole = (page) => page.evaluate(() => store.isWhole());

/** Runs in the page. It stores copies of a game that are numbered in the order of their times, all later than now. */
async function storeCopies([text, count]) {
  const [save, now] = [JSON.parse(text), Date.now()];
  for (let number = 1; number <= count; number++) {
    const id = number === count ? save.id : `${(number * 7919) % count}`;
    const updated = new Date(now + number * 1000).toISOString();
    store.set(`pipsheet:game:${id}`, JSON.stringify({ ...save, id, updated, title: `Game ${number}` }));
  }
  await store.settled();
}

test("5,000 finished games fit, and Home is right before and after they have all been read", async ({ page }) => {
  test.slow();
  await importGame(page, UNDER_WAY);
  await importGame(page, { ...fixture("kingdom-three-seats"), title: "Finished" });
  const finished = await storedText(page);
  await page.goto("#/settings");
  await page.evaluate(storeCopies, [finished, COUNT]);
  await page.goto("about:blank");
  await page.addInitScript(`if (!sessionStorage.hasStalled) (${stallDatabase})((sessionStorage.hasStalled = 1))`);

  await page.goto("#/");
  await expect(page.locator(".resume")).toContainText("Under way");
  await expect(titles(page)).toHaveText(newest(20));
  await button(page, `Delete Game ${COUNT}`).click();
  await expect(titles(page)).toHaveText(newest(20, COUNT - 1));
  await page.getByLabel("Import", { exact: true }).setInputFiles(fileOf({ ...UNDER_WAY, title: "New", seed: "new" }));
  expect(await isWhole(page)).toBe(false);
  await page.evaluate(() => window.resumeDatabase());
  await expect(page.locator(".table")).toBeVisible();

  await page.goto("#/");
  await page.reload();
  await expect(page.locator(".resume")).toContainText("New");
  await button(page, "Show more").click();
  await expect(titles(page)).toHaveText(newest(40, COUNT - 1));

  await page.goto("#/backup");
  const { items } = JSON.parse((await downloaded(page, () => button(page, "Download a backup").click())).bytes);
  const inBackup = items.filter(({ kind }) => kind === "game").map(({ text }) => JSON.parse(text).title);
  expect(inBackup.sort()).toEqual([...newest(COUNT - 1, COUNT - 1), "New", "Under way"].sort());
});
