// What only a browser shows of a Monster Lands battle: its storage, its focus and its layout.
import { button, expect, expectAccessible, importGame, saveOf, startWith, storedMoves, test } from "./support/app.js";
import { onStrip, slot, tapAll } from "./support/battles.js";
import { faultsOfFit, SCREENS } from "./support/fit.js";

test.use({ viewport: SCREENS[0], hasTouch: true });

const CLANS = ["Ash", "Bram", "Cleo", "Dara", "Eli"];
const ARMED = ["draw W2", "tile W2 price 3 ammo 2 defense 1 worn-ammo 1", "1 buy", "draw W5"];
const SELA = '1 mercenary 1 "Sela" strength 3 T3';
const BOX = JSON.stringify({
  format: "pipsheet-box",
  version: 2,
  tiles: { W1: { price: 5, ammo: 2 } },
  cards: [{ name: "Ogre", type: "monster", attack: 2, capture: 14, kill: 20, glory: 4 }],
});
const table = (moves, more) =>
  saveOf("monster-lands", moves, { players: CLANS, options: { "short-game": true }, ...more });
const chances = (page) => page.locator(".chances button");

test("a battle outlasts other pages and a closed tab, with its rewards and its mercenary", async ({
  page,
  context,
}) => {
  await startWith(page, { "pipsheet:box": BOX });
  await importGame(page, table([...ARMED, SELA], { real_dice: true }));
  await tapAll(page, "Battle", /^Ogre/, /^Sela/, /^Stored/);
  await expect(chances(page).first()).toBeInViewport();
  for (const other of ["#/rules/monster-lands", "#/monster-lands/abilities"]) {
    await page.goto(other);
    await page.goBack();
    await expect(slot(page, "Kill at")).toHaveAccessibleName("Kill at: 20");
    await expect(chances(page)).toHaveText([/^Capture \d/, /^Kill \d/]);
  }
  await tapAll(page, "By hand", "Killed");
  const [address, later] = [page.url(), await context.newPage()];
  await page.close();
  await later.goto(address);
  await expect(slot(later, "Glory won")).toHaveAccessibleName("Glory won: 4");
  await tapAll(later, "Mercenary lost", "Collect");
  expect((await storedMoves(later)).slice(-2)).toEqual(["1 collect glory 4 fallen", "1 dismiss 1"]);
});

test("an answer by keyboard hands the focus to the next picker", async ({ page }) => {
  await importGame(page, table([]));
  await button(page, "Battle").click();
  await onStrip(page, "Capture at", 8).press("Enter");
  await expect(page.getByRole("group", { name: "Kill at" }).getByRole("button").first()).toBeFocused();
});

test("a battle by itself lasts through a reload, keeps its card, and is in no list", async ({ page }) => {
  await page.goto("#/monster-lands/battle");
  await tapAll(page, "9", "12", "0", "3");
  await page.reload();
  await expect(chances(page)).toHaveText(["Capture 56.5%", "Kill 37.5%"]);
  await tapAll(page, "Fight", "Give up", "Keep the card");
  await page.getByRole("textbox", { name: "Name" }).fill("Imp");
  await button(page, "Save").click();
  await expect(button(page, "Keep the card")).toHaveCount(0);
  await page.goto("#/");
  await expect(page.locator(".rows li")).toHaveCount(0);
});

test("every step of a battle is one screen at every size, and axe finds nothing", async ({ page }) => {
  test.slow();
  const faults = [];
  const check = async (step) => {
    await expectAccessible(page);
    for (const screen of SCREENS.toReversed()) {
      await page.setViewportSize(screen);
      const found = await page.evaluate(faultsOfFit, ".battle");
      faults.push(...found.map((fault) => `${step} at ${screen.width} × ${screen.height}: ${fault}`));
    }
  };
  await importGame(page, table(ARMED, { real_dice: true }));
  await tapAll(page, "Battle", "8", "13", "3", "3", /^Stored/);
  for (const name of ["Talents", "Kill at", "Attack dice", "Traits", "More", "By hand"]) {
    await slot(page, name).click();
    await check(name);
  }
  await tapAll(page, "Fight", "Rolled 6", "Rolled 1", "Rolled 1", "Fight on", "Fire the weapon");
  await check("the fight");
  await tapAll(page, "All Strength dice", "Rolled 6", "Rolled 6", "Rolled 6", "Stop with a kill");
  await check("the result");
  expect(faults).toEqual([]);
});

test("on a laptop the cards face each other across the weapon, over the odds and the picker", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await page.goto("#/monster-lands/battle");
  const boxes = [".of-foe", ".armament", ".of-mercenary", ".odds-bar", ".picker"];
  const [foe, weapon, mercenary, bar, picker] = await Promise.all(boxes.map((box) => page.locator(box).boundingBox()));
  for (const [left, right] of [
    [foe, weapon],
    [weapon, mercenary],
    [bar, picker],
  ]) {
    expect(left.x + left.width).toBeLessThanOrEqual(right.x);
  }
  expect(Math.min(bar.y, picker.y)).toBeGreaterThan(foe.y + foe.height);
  expect(foe.height).toBeGreaterThan(650 / 2);
});

test.describe("in German on the narrowest phone", () => {
  test.use({ locale: "de", viewport: { width: 360, height: 640 } });

  test("a card's name of ten letters and the captions under it are each on one line", async ({ page }) => {
    const save = table(['1 send foe "Hammerwurm"', "1 declare loss monster capture 8 kill 12", "1 collect"]);
    await page.addInitScript((text) => localStorage.setItem("pipsheet:game:named", text), JSON.stringify(save));
    await page.goto("#/game/named");
    await page.locator(".clan-tools button").nth(1).click();
    await expect(page.locator(".of-foe b").first()).toHaveText("Hammerwurm");
    await page.evaluate(() => document.fonts.ready);
    const linesOf = (texts) =>
      texts.map((text) => {
        const range = new Range();
        range.selectNodeContents(text);
        return range.getClientRects().length;
      });
    expect(await page.locator(".of-foe :is(small, .portrait > b)").evaluateAll(linesOf)).toEqual([1, 1, 1, 1, 1]);
  });
});
