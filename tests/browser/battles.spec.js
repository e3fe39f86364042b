// Monster Lands battles on a phone: describing one, fighting it and settling it.
import {
  button,
  cell,
  everythingStored,
  expect,
  expectAccessible,
  fromMenu,
  importGame,
  mainButton,
  prompt,
  saveOf,
  startWith,
  storedMoves,
  test,
} from "./support/app.js";
import { onStrip, pick, slot, tapAll } from "./support/battles.js";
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
const lastMove = async (page) => (await storedMoves(page)).at(-1);

/** Counts every click that reaches the page while `play` runs, and fails if a field was ever on it. */
async function tapsOf(page, play) {
  await page.evaluate(() => {
    window.taps = [];
    addEventListener("click", () => window.taps.push(document.querySelectorAll("input, textarea").length), true);
  });
  await play();
  const taps = await page.evaluate(() => window.taps);
  expect(Math.max(...taps)).toBe(0);
  return taps.length;
}

test("from the table to the odds is 4 taps with a known foe and mercenary", async ({ page }) => {
  await startWith(page, { "pipsheet:box": BOX });
  await importGame(page, table([...ARMED, SELA]));
  expect(await tapsOf(page, () => tapAll(page, "Battle", /^Ogre/, /^Sela/, /^Stored/))).toBe(4);
  await expect(chances(page)).toHaveText([/^Capture \d/, /^Kill \d/]);
  await mainButton(page).click();
  expect(await storedMoves(page)).toContain("1 battle monster strength 3 attack 2 capture 14 kill 20 T3 stored");
});

test("it is 9 with new ones, though known ones are offered first", async ({ page }) => {
  await startWith(page, { "pipsheet:box": BOX });
  await importGame(page, table([...ARMED, SELA]));
  const taps = ["Battle", "New monster", "12", "17", "4", "New mercenary", "3", /^Stored/, "Kill +2"];
  expect(await tapsOf(page, () => tapAll(page, ...taps))).toBe(9);
  await expect(chances(page).first()).toBeInViewport();
  await mainButton(page).click();
  expect(await storedMoves(page)).toContain("1 battle monster strength 3 attack 4 capture 12 kill 17 T6 stored");
});

test("a battle rolled by hand is settled in one tap, and its foe and mercenary are kept", async ({ page }) => {
  await importGame(page, table(ARMED));
  await tapAll(page, "Battle", "8", "13", "2", "3", /^Stored/);
  await expect(page.getByText("Glory", { exact: true })).toHaveCount(0);
  await tapAll(page, "By hand", "Captured");
  await expect(page.getByRole("heading", { name: "Captured!" })).toBeVisible();
  await tapAll(page, "4", "Keep the mercenary");
  await page.reload();
  await button(page, "Collect").click();
  expect((await storedMoves(page)).slice(ARMED.length)).toEqual([
    "1 declare capture fired monster strength 3 attack 2 capture 8 kill 13 stored",
    '1 mercenary 1 "" strength 3',
    "1 return 1",
    "1 collect glory 4",
  ]);

  await tapAll(page, "Same foe", /^Mercenary 1/, "By hand", "Killed");
  await expect(slot(page, "Glory won")).toHaveAccessibleName("Glory won: 4");
  await button(page, "Same foe, next Path").click();
  await expect(slot(page, "Kill at")).toHaveAccessibleName("Kill at: 13");
  await button(page, "Back to the table").click();
  await expect(cell(page, "glory")).toHaveAccessibleName("Glory: 14");
});

test("a loss asks for no rewards, and a fallen mercenary leaves the clan", async ({ page }) => {
  await importGame(page, table([SELA], { real_dice: true }));
  await tapAll(page, "Battle", "0", "9", "1", /^Sela/, "Fight", "Rolled 6", "The mercenary falls");
  await expect(page.locator(".outcome")).toContainText("The mercenary fell.");
  await expect(page.locator(".slot")).toHaveCount(0);
  await expect(prompt(page)).toContainText("Take its icons off the sheet.");
  await tapAll(page, "Done", "Open the sheet of Ash");
  await expect(cell(page, "mercenaries")).toHaveAccessibleName("Mercenaries: 2");
  expect(await lastMove(page)).toBe("1 dismiss 1");
});

test("the advice starts on the likeliest outcome, and a choice lasts through a reload", async ({ page }) => {
  await importGame(page, table([], { real_dice: true }));
  await tapAll(page, "Battle", "8", "13", "0", "2");
  await expect(button(page, "Capture 41.7%")).toHaveAttribute("aria-pressed", "true");
  await pick(page, { "Strength dice": 3 });
  await tapAll(page, "Fight", "Roll", "Rolled 4", "Roll", "Rolled 5");
  await page.reload();
  await expect(prompt(page)).toContainText("Stop: you have a capture.");
  await button(page, "Kill 50.0%").click();
  await page.reload();
  await expect(prompt(page)).toContainText("Roll on: Strength.");
});

test("a described battle outlasts other pages, Back and an Undo of Fight", async ({ page }) => {
  await importGame(page, table([]));
  await tapAll(page, "Battle", "8", "13", "0", "2");
  const detours = [
    () => page.goto("#/rules/monster-lands").then(() => page.goBack()),
    () => page.goto("#/monster-lands/abilities").then(() => page.goBack()),
    () => tapAll(page, "Back to the table", "Gold: one more", "Battle"),
    () => tapAll(page, /^Bram, \d/, "Battle", "5", /^Ash, \d/),
    () => tapAll(page, "Fight", "Undo"),
  ];
  for (const detour of detours) {
    await detour();
    await expect(slot(page, "Kill at")).toHaveAccessibleName("Kill at: 13");
    await expect(button(page, "Capture 41.7%")).toBeVisible();
  }
});

test("another clan sees the table mid-battle, and cannot end the battle", async ({ page }) => {
  await importGame(page, table(["1 battle monster strength 1 kill 4", "1 throw strength", "roll 6"]));
  await expect(prompt(page)).toHaveText("Ash: Stop: you have a kill.");
  await button(page, /^Bram, \d/).click();
  await expect(prompt(page)).toHaveText("Bram: Ash has a battle to finish.");
  await expect(page.locator(".fight")).toHaveCount(0);
  await mainButton(page).click({ force: true });
  expect(await lastMove(page)).toBe("roll 6");
});

test("too many tokens are pointed out, and a bonus can be below 0", async ({ page }) => {
  await importGame(page, table(["1 set tokens 4"]));
  await tapAll(page, "Battle", "0", "4", "0", "1");
  await pick(page, { "Defense tokens": 9 });
  await expect(page.locator(".battle-notes")).toHaveText("Defense tokens: sending 9, but the sheet has 4.");
  await slot(page, "More").click();
  await pick(page, { "Other bonuses": -2 });
  await expect(button(page, "Kill 16.7%")).toBeVisible();
});

test("a what-if and a reload leave the box as it was, and a namesake is replaced only after asking", async ({
  page,
}) => {
  await startWith(page, { "pipsheet:box": BOX });
  await page.goto("#/monster-lands/battle");
  await tapAll(page, "New monster", "0", "9", "0", "1", "Weapon", "1s hit everyone");
  await expect(page.locator(".battle-notes")).toContainText("30.6% of the time");
  await pick(page, { "Ammo dice, new": 5 });
  await mainButton(page).click();
  await page.reload();
  await tapAll(page, "Give up", "Keep the card");
  await page.getByRole("textbox", { name: "Name" }).fill("ogre");
  await button(page, "Save").click();
  await expect(page.getByText('The box already has "Ogre".')).toBeVisible();
  expect((await everythingStored(page))["pipsheet:box"]).toBe(BOX);
  await button(page, 'Replace "Ogre"').click();
  const { cards, tiles } = JSON.parse((await everythingStored(page))["pipsheet:box"]);
  expect([cards, tiles]).toEqual([[{ name: "ogre", type: "monster", kill: 9 }], JSON.parse(BOX).tiles]);
});

test("a battle by itself shows exact odds, which follow each die", async ({ page }) => {
  await page.goto("#/monster-lands/battle");
  await fromMenu(page, "Use real dice");
  await tapAll(page, "9", "12", "4", "3");
  await expect(chances(page)).toHaveText(["Capture 56.5%", "Kill 37.5%"]);
  await expect(page.getByRole("list", { name: "Hits not cancelled" })).toHaveText("Hits01.2%19.9%229.6%339.5%419.8%");
  await tapAll(page, "Fight", "Rolled 1", "Rolled 2", "Rolled 6", "Rolled 3");
  await expect(prompt(page)).toHaveText("2 hits are not cancelled. Does the mercenary fight on?");
  await tapAll(page, "Fight on", "Roll", "Rolled 6", "Roll", "Rolled 4");
  await expect(chances(page)).toHaveText(["Capture 100%", "Kill 83.3%"]);
  await tapAll(page, "Stop with a capture", "Done");
  await expect(slot(page, "Kill at")).toHaveAccessibleName("Kill at: 12");
  await page.goto("#/");
  await expect(page.locator(".rows li")).toHaveCount(0);
});

test("a huge battle says at least, and values the wrong way round are refused", async ({ page }) => {
  await page.goto("#/monster-lands/battle");
  await pick(page, { "Kill at": 101, "Capture at": 101, "Strength dice": 10, "Magic dice": 10 });
  await expect(prompt(page)).toHaveText("The capture value must be below the kill value.");
  await expect(mainButton(page)).toHaveAttribute("aria-disabled", "true");
  await pick(page, { "Capture at": 99 });
  await tapAll(page, "Weapon", "+2 (+1) a die", "Ammo dice, new");
  await onStrip(page, "Ammo dice, new", 8).click();
  await tapAll(page, "Talents", "Reroll ammo", "Keer: 2 rerolls");
  await expect(button(page, /^Kill at least/)).toBeVisible();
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
