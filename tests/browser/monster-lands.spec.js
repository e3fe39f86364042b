// Monster Lands with the referee: the table, the Lodge and a clan's actions.
import {
  button,
  cell,
  everythingStored,
  expect,
  expectAccessible,
  expectResultsToMatchReplay,
  importGame,
  mainButton,
  newGame,
  prompt,
  saveOf,
  startWith,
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
const tools = (page) => page.locator(".clan-tools button");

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
  await expect(page.locator(".fight .tile")).toContainText("Worn");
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

test("every clan's numbers take one tap, and so does its sheet", async ({ page }) => {
  await importGame(page, table(ON_OFFER));
  await expectAccessible(page);
  await tapAll(page, "Glory: one more", "Eli, Gold: one less", "Cleo, Reputation: one more", "Open the sheet of Dara");
  await tapAll(page, "Traps: one more", "Table");
  const played = ["1 set glory 7", "5 set gold 6", "3 set reputation 3", "4 set traps 2"];
  expect((await storedMoves(page)).slice(2)).toEqual(played);
  await expect(button(page, "Eli, Gold: 6")).toBeVisible();
});

test("an action appears only for a clan that can take it", async ({ page }) => {
  await importGame(page, table([...ON_OFFER, "1 gate mine", "1 set gold 0", "2 set trophies 2"]));
  await expect(tools(page)).toHaveText(["Battle", "Cards"]);
  await expect(button(page, /^Buy/)).toHaveCount(0);
  await tab(page, "Bram").click();
  await tapAll(page, "Cards", "Mourjar: 2 tokens", "Add a mercenary");
  await fill(page, { Name: "Hana", "Strength dice": 2 });
  await tapAll(page, "Hanabay: buy a die", "Save");
  await expect(page.locator(".item-row")).toHaveText("HanaStrength dice 2 · Hanabay: buy a die");
  await expectAccessible(page);
  await tapAll(page, "Close", "Actions");
  const offered = ["Second Gate", "Sell a trophy", "Hanabay: buy a die", "Mourjar: 2 tokens"];
  await expect(page.locator("dialog .menu button")).toHaveText(offered);
  await tapAll(page, "Sell a trophy", "2");
  await expect(cell(page, "gold")).toHaveAccessibleName("Gold: 17");
});

test("what is bought through the Second Gate goes on the sheet", async ({ page }) => {
  await importGame(page, table(ON_OFFER));
  const purchases = {
    Ash: ["Lodge: the weapon on offer", "Pay 3 gold"],
    Bram: ["Lodge: a trap", "2"],
    Cleo: ["Tavern: a mercenary", "4"],
    Dara: ["Armory: a Defense token", "1"],
  };
  for (const [clan, taps] of Object.entries(purchases)) {
    await tab(page, clan).click();
    await tapAll(page, "Actions", "Second Gate", ...taps);
  }
  expect((await storedMoves(page)).slice(2).join(", ")).toBe(
    "1 buy gate, 2 gate lodge 2, 2 set traps 2, 3 gate tavern 4, 3 set mercenaries 4, 4 gate armory 1, 4 set tokens 3",
  );
});

test("a bought weapon's numbers can be corrected, and the box is left alone", async ({ page }) => {
  await importGame(page, table([...ON_OFFER, "1 buy"]));
  await tapAll(page, "Weapons", "Correct the tile's numbers");
  await fill(page, { "Ammo dice, new": 3 });
  await tapAll(page, "Save", "Weapons");
  await expect(page.locator("dialog .tile")).toContainText("New: 3 Ammo · 1 Defense");
  expect(await everythingStored(page)).not.toHaveProperty("pipsheet:box");
});

test("a tile that version 1 stored with no price asks for one", async ({ page }) => {
  const box = JSON.stringify({ format: "pipsheet-box", version: 1, tiles: { W2: { ammo: 2 } } });
  await startWith(page, { "pipsheet:box": box });
  await importGame(page, table(["draw W2"]));
  await tapAll(page, "Enter its numbers", "Save");
  await expect(page.getByText("Enter its price.")).toBeVisible();
  await expect(field(page, "Ammo dice, new")).toHaveValue("2");
});
