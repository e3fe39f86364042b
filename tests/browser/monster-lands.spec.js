import {
  button,
  expect,
  expectAccessible,
  expectBigTargets,
  expectNoSidewaysScroll,
  expectResultsToMatchReplay,
  fromMenu,
  importGame,
  mainButton,
  newGame,
  PHONE,
  prompt,
  saveOf,
  SIZES,
  storedMoves,
  test,
} from "./support/app.js";

const CLANS = ["Ash", "Bram", "Cleo", "Dara", "Eli"];
const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const tab = (page, name) => button(page, new RegExp(`^${name}, `));

async function fill(page, numbers) {
  for (const [name, number] of Object.entries(numbers)) await field(page, name).fill(String(number));
}

/** Types real dice, once the game waits for them. */
async function roll(page, faces) {
  await expect(page.locator(".face-pad")).toBeVisible();
  await page.keyboard.type(faces);
}

test("a five-clan short game, from set-up to scores", async ({ page }) => {
  await newGame(page, "monster-lands", { players: CLANS, choose: ["Shorter variant", "Real dice"] });
  await button(page, "Enter the tile drawn").click();
  await button(page, /^W7/).click();
  await button(page, "Enter its numbers").click();
  await fill(page, { Price: 9, "Ammo dice, new": 2, "Defense, new": 2, "Ammo dice, worn": 1 });
  await button(page, "Save").click();
  await button(page, "Buy: 9 gold").click();
  await expect(page.getByText("That costs 9 gold; you have 7.")).toBeVisible();
  await fill(page, { "Persuasion dice, in total": 4 });
  await button(page, "Pay 5 gold").click();
  await button(page, "Draw for us").click();
  await button(page, "To a Land").click();

  await button(page, "Battle").click();
  await page.getByText("Rewards on the card").click();
  await fill(page, {
    "Capture at": 7,
    "Kill at": 9,
    "Attack dice": 2,
    "Strength dice": 1,
    "Glory won": 3,
    "Trophy points": 2,
  });
  await mainButton(page).click();
  await roll(page, "65");
  await button(page, "Defend with it: cancel 2").click();
  await expect(page.locator(".fight .tile")).toContainText("Worn");
  await button(page, "Roll one Strength die").click();
  await roll(page, "6");
  await expect(prompt(page)).toContainText("Fire the weapon now.");
  await mainButton(page).click();
  await mainButton(page).click();
  await roll(page, "4");
  await button(page, "Stop with a kill").click();
  await expect(page.getByRole("status")).toContainText("Killed! Glory +5. Trophies +2.");

  await tab(page, "Bram").click();
  for (const name of ["Second Gate", "Mine: 2 gold", "Second Gate", "Alchemist: 2 venoms"])
    await button(page, name).click();
  await expect(page.locator(".dock-notice")).toHaveText("You have used your Second Gate this round.");
  for (const name of ["Settle", "Forge", "Water, by the Affinity Link"]) await button(page, name).click();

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

  await importGame(
    page,
    saveOf("monster-lands", ["draw W7"], { players: ["A", "B"], options: { "short-game": true } }),
  );
  for (const name of ["Buy: 9 gold", "T7: 4 cheaper", "Pay 5 gold"]) await button(page, name).click();
  expect((await storedMoves(page)).slice(1)).toEqual(["tile W7 price 9 ammo 2 defense 2 worn-ammo 1", "1 buy T7"]);
});

test.describe("a lone battle on a phone", () => {
  test.use(PHONE);

  test("shows exact odds, which follow each die, and advises for the outcome wanted", async ({ page }) => {
    await page.goto("#/monster-lands/battle");
    await fromMenu(page, "Use real dice");
    await fill(page, { "Capture at": 9, "Kill at": 12, "Attack dice": 4 });
    for (let die = 0; die < 3; die++) await button(page, "Strength dice: one more").tap();
    await expect(button(page, "Kill 37.5%")).toBeInViewport();
    await expect(page.getByRole("list", { name: "Hits not cancelled" })).toHaveText("Hits01.2%19.9%229.6%339.5%419.8%");
    await button(page, "Capture 56.5%").tap();

    await mainButton(page).tap();
    await roll(page, "1263");
    await expect(prompt(page)).toHaveText("2 hits are not cancelled. Does the mercenary fight on?");
    await mainButton(page).tap();
    for (const face of ["6", "4"]) {
      await expect(prompt(page)).toHaveText("Roll on: Strength.");
      await mainButton(page).tap();
      await roll(page, face);
    }
    await expect(prompt(page)).toHaveText("Stop: you have a capture.");
    await page.reload();
    await expect(button(page, "Capture 100%")).toBeVisible();
    await expect(button(page, "Kill 83.3%")).toHaveAttribute("aria-pressed", "true");
    await button(page, "Stop with a capture").tap();
    await expect(field(page, "Kill at")).toHaveValue("12");
    await page.goto("#/");
    await expect(page.locator(".rows li")).toHaveCount(0);
  });

  test("a bad number gets a message beside its field, and stays", async ({ page }) => {
    await page.goto("#/monster-lands/battle");
    await fill(page, { "Capture at": 12, "Kill at": 12, "Strength dice": "99999999999999999999" });
    const problem = (name) =>
      page
        .locator(".field")
        .filter({ has: field(page, name) })
        .locator(".problem");
    await expect(problem("Capture at")).toHaveText("The capture value must be below the kill value.");
    await expect(problem("Strength dice")).toHaveText("Strength dice should be from 0 to 10.");
    await expect(field(page, "Strength dice")).toHaveValue("99999999999999999999");
    await expect(mainButton(page)).toHaveAttribute("aria-disabled", "true");
  });

  test("a huge battle says at least, and cards and tiles are offered the next time", async ({ page }) => {
    await page.goto("#/monster-lands/battle");
    await page.getByLabel("Heavy weapon").selectOption("W2");
    await fill(page, { "Capture at": 99, "Kill at": 101, "Strength dice": 10, "Magic dice": 10, "Ammo dice, new": 8 });
    for (const name of [/^T3/, /^E2/, "Keep this card"]) await button(page, name).tap();
    await field(page, "Name").fill("Wyrm");
    await button(page, "Save").tap();
    await expect(button(page, /^Kill at least/)).toBeVisible();
    await mainButton(page).tap();
    await mainButton(page).tap();
    await expect(button(page, /^Reroll the Strength/)).toBeVisible();

    await importGame(page, saveOf("monster-lands", [], { players: ["A", "B"] }));
    await button(page, "Battle").tap();
    await page.getByLabel("Card from my box").selectOption("Wyrm");
    await page.getByLabel("Heavy weapon").selectOption("W2");
    await expect(field(page, "Kill at")).toHaveValue("101");
    await expect(field(page, "Ammo dice, new")).toHaveValue("8");
  });
});

for (const [size, device] of SIZES) {
  test.describe(`at ${size} size`, () => {
    test.use({ ...device, colorScheme: size === "phone" ? "dark" : "light" });

    test("the table, the battle form and the fight fit, and axe finds nothing", async ({ page }) => {
      const check = async () => {
        await expectAccessible(page);
        await expectNoSidewaysScroll(page);
        await expectBigTargets(page);
      };
      const moves = ["draw W2", "tile W2 price 3 ammo 2 defense 1", "1 buy", "draw W5", "1 deploy land"];
      await importGame(page, saveOf("monster-lands", moves, { players: CLANS, options: { "short-game": true } }));
      await check();
      await button(page, "Battle").click();
      await fill(page, { "Kill at": 12, "Attack dice": 1, "Strength dice": 2 });
      await check();
      await mainButton(page).click();
      await mainButton(page).click();
      await check();
    });
  });
}
