// Monster Lands with the referee: the table, the Lodge and a clan's actions.
import {
  button,
  cell,
  expect,
  expectAccessible,
  expectResultsToMatchReplay,
  importGame,
  mainButton,
  newGame,
  prompt,
  saveOf,
  storedMoves,
  test,
} from "./support/app.js";
import { onStrip, pick, tapAll } from "./support/battles.js";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

const CLANS = ["Ash", "Bram", "Cleo", "Dara", "Eli"];
const ON_OFFER = ["draw W2", "tile W2 price 3 ammo 2 defense 1"];
const table = (moves) => saveOf("monster-lands", moves, { players: CLANS, options: { "short-game": true } });
const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const tab = (page, name) => page.locator(".seat-tab").and(button(page, new RegExp(`^${name}, `)));

async function fill(page, numbers) {
  for (const [name, number] of Object.entries(numbers)) await field(page, name).fill(String(number));
}

/** Types real dice, once the game waits for them. */
async function roll(page, faces) {
  await expect(page.locator(".face-pad .due").first()).toBeVisible();
  await page.keyboard.type(faces);
}

test("a five-clan short game, from set-up to scores", async ({ page }) => {
  await newGame(page, "monster-lands", { players: CLANS, choose: ["Shorter variant", "Real dice"] });
  await tapAll(page, "Enter the tile drawn", "Glory +4 (+2)", "Enter its numbers");
  await fill(page, { Price: 9, "Ammo dice, new": 2, "Defense, new": 2, "Ammo dice, worn": 1 });
  await page.getByLabel(/^Keep in my box/).check();
  await tapAll(page, "Save", "Buy: 9 gold");
  await expect(page.getByText("That costs 9 gold; you have 7.")).toBeVisible();
  await onStrip(page, "Persuasion dice, in total", 4).click();
  await tapAll(page, "Pay 5 gold", "Draw for us", "Battle");

  await pick(page, { "Capture at": 7, "Kill at": 9, "Attack dice": 2, "Strength dice": 1 });
  await button(page, /^Stored: Glory/).click();
  await expect(page.locator(".battle-notes")).toHaveText("Firing earns 4 more Glory on a win.");
  await mainButton(page).click();
  await roll(page, "65");
  await button(page, "Defend: cancel 2").click();
  await expect(page.locator(".fight .armament")).toContainText("Worn");
  await tapAll(page, /^Kill \d/, "Roll one Strength die");
  await roll(page, "6");
  await expect(prompt(page)).toContainText("Fire the weapon now.");
  await mainButton(page).click();
  await mainButton(page).click();
  await roll(page, "4");
  await button(page, "Stop with a kill").click();
  await expect(page.locator(".outcome")).toContainText("Killed!Total 10. The weapon adds 2 Glory.");
  await pick(page, { "Glory won": 3, "Trophy points": 2 });
  await button(page, "Collect").click();
  await expect(cell(page, "glory")).toHaveAccessibleName("Glory: 11");

  await tab(page, "Bram").click();
  await tapAll(page, "Actions", "Second Gate", "Mine: 2 gold", "Battle", "By hand", "Conquered", "Done");
  await tapAll(page, "Actions", "Settle a Land", "Forge", "Water, by the Affinity Link");
  await expect(page.locator(".dock-notice")).toContainText("Correct any other icon or count on the sheet.");

  for (let round = 1; round <= 5; round++) {
    await expect(page.locator(".round")).toHaveText(`Round ${round}`);
    await mainButton(page).click();
  }
  await button(page.getByRole("dialog", { name: "Scoring rates" }), "Close").click();
  await button(page.getByRole("dialog"), "Scoring rates").click();
  await field(page, "Gold for 1 point").fill("3");
  await button(page, "Score the game").click();
  await expect(page.getByRole("dialog", { name: "Ash wins with 15" })).toBeVisible();
  const { moves } = await expectResultsToMatchReplay(page, CLANS);
  expect(moves).toContain("tile W7 price 9 ammo 2 defense 2 worn-ammo 1");
  await expect(tab(page, "Bram")).toHaveAccessibleName("Bram, 12 points");

  await importGame(page, table(["draw W7", '1 mercenary 1 "" T7']));
  await tapAll(page, "Buy: 9 gold", "Pay 5 gold");
  expect((await storedMoves(page)).slice(2)).toEqual(["tile W7 price 9 ammo 2 defense 2 worn-ammo 1", "1 buy T7"]);
});

test("the table and a clan's cards are accessible, and a purchase closes once another tab has bought", async ({
  page,
  context,
}) => {
  await importGame(page, table(ON_OFFER));
  await expectAccessible(page);
  await tapAll(page, "Cards", "Add a mercenary");
  await fill(page, { Name: "Hana", "Strength dice": 2 });
  await tapAll(page, "Hanabay: buy a die", "Save");
  await expect(page.locator(".item-row")).toHaveText("HanaStrength dice 2 · Hanabay: buy a die");
  await expectAccessible(page);
  await tapAll(page, "Close", "Buy: 3 gold");

  const other = await context.newPage();
  await other.goto(page.url());
  await tapAll(other, /^Bram, \d/, "Buy: 3 gold", "Pay 3 gold");
  await expect(page.locator(".dock-notice")).toHaveText("That weapon is no longer on offer at the Lodge.");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
