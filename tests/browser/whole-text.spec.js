// Ordinary names are whole, and what does not fit opens with a tap.
import { button, expect, fixture, fromMenu, importGame, link, saveOf, test } from "./support/app.js";
import { faultsOfNames } from "./support/cut-text.js";
import { bigFight } from "./support/drophammers.js";
import { faultsOfFit, SCREENS } from "./support/fit.js";
import { storeItems } from "./support/storage.js";

const NAMES = ["Maximilian", "Alejandra", "Wilhelmina", "Margarethe", "Mohammed"];
const [PHONE, SMALL_PHONE, , SIDEWAYS, , , LAPTOP] = SCREENS;
const named = (save) => ({ ...save, players: NAMES.slice(0, save.players.length) });
const isWhole = (element) =>
  element.scrollHeight <= element.clientHeight + 6 && element.scrollWidth <= element.clientWidth;

async function expectWholeNames(page, alsoToFit) {
  const faults = [];
  for (const screen of [SMALL_PHONE, SIDEWAYS, LAPTOP, PHONE]) {
    await page.setViewportSize(screen);
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    const found = [await page.evaluate(faultsOfNames, NAMES), alsoToFit ? await page.evaluate(faultsOfFit) : []];
    faults.push(...found.flat().map((fault) => `${screen.width}: ${fault}`));
  }
  expect.soft(faults).toEqual([]);
}

/** Without the Import button, whose name is another in each language. */
async function openStored(page, id, save) {
  await page.goto("#/");
  await storeItems(page, { [`pipsheet:game:${id}`]: JSON.stringify(save) });
  await page.goto(`#/game/${id}`);
  await page.reload();
  await expect(page.locator(".table")).toBeVisible();
}

const TABLES = [
  saveOf("kingdom-dice", [], { players: NAMES.slice(0, 4) }),
  named(bigFight()),
  saveOf("monster-lands", ["draw W2"], { players: NAMES }),
];

for (const table of TABLES) {
  test(`ordinary names are whole in ${table.game}, and the sheet still fits`, async ({ page }) => {
    for (const more of [{}, { real_dice: true }, { mode: "pencil", moves: [] }]) {
      await importGame(page, { ...table, ...more, origin: JSON.stringify(more).length.toString() });
      await expectWholeNames(page, true);
    }
  });
}

for (const game of ["kingdom-three-seats", "drophammers-win", "monster-lands-five-clans"]) {
  test(`ordinary names are whole after ${game}`, async ({ page }) => {
    await importGame(page, named(fixture(game)));
    await expect(page.locator(".results")).toBeVisible();
    await expectWholeNames(page);
    await button(page, "Close").click();
    await fromMenu(page, "Log");
    await expectWholeNames(page);
    await page.goto(`${page.url()}/review`);
    await expect(page.locator(".winder")).toBeVisible();
    await expectWholeNames(page);
    await page.goto("#/");
    await expect(link(page, "History")).toBeVisible();
    await expectWholeNames(page);
    await link(page, "History").click();
    await expect(page.getByRole("heading", { name: "History" })).toBeVisible();
    await expectWholeNames(page);
  });
}

test.describe("in German", () => {
  test.use({ locale: "de" });

  for (const game of ["kingdom-three-seats", "drophammers-win", "monster-lands-five-clans"]) {
    test(`the results of ${game} show every total beside long names`, async ({ page }) => {
      await page.setViewportSize(SMALL_PHONE);
      await openStored(page, "g", named(fixture(game)));
      await expect(page.locator(".results .total").first()).toBeInViewport({ ratio: 1 });
      expect(await page.locator(".ending").evaluate((all) => all.scrollWidth - all.clientWidth)).toBe(0);
      await expectWholeNames(page);
    });
  }

  test("the dock's account of a round is whole, or opens with a tap", async ({ page }) => {
    const save = named(fixture("drophammers-win"));
    let unfolded = 0;
    // On the small phone, the first fits, the second is cut, and the third has no room beside its prompt.
    for (const moves of [14, 51, 137]) {
      await openStored(page, `g${moves}`, { ...save, moves: save.moves.slice(0, moves) });
      for (const screen of [SMALL_PHONE, SIDEWAYS, LAPTOP]) {
        await page.setViewportSize(screen);
        const news = page.locator(".news");
        await page.locator(".prompt").click();
        unfolded += await page.locator("[data-unfolded]").count();
        expect(await news.evaluate(isWhole), `${moves} moves at ${screen.width}`).toBe(true);
        await expect(news).toBeInViewport({ ratio: 0.99 });
        await page.locator(".round").click();
        await expect(page.locator("[data-unfolded]")).toHaveCount(0);
      }
    }
    expect(unfolded).toBeGreaterThan(0);
  });
});

test("a long name in the results and a long title open with a tap", async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  const [players, title] = [["Wolfeschlegelsteinhausenbergerdorff"], "Wwwwwwww ".repeat(4)];
  await importGame(page, { ...fixture("kingdom-solo"), players, title });
  for (const text of [page.locator(".results tbody bdi"), page.locator(".table h1")]) {
    await expect.poll(() => text.evaluate(isWhole)).toBe(false);
    await text.click();
    expect(await text.evaluate(isWhole)).toBe(true);
    await page.keyboard.press("Escape");
  }
});
