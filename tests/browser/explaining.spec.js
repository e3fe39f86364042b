// While "?" is on, nothing plays.
import { button, expect, importGame, saveOf, storedMoves, test } from "./support/app.js";
import { GAMES } from "./support/games.js";

const CLANS = { players: ["A", "B", "C", "D", "E"], options: { "short-game": true } };
const ARMED = ["draw W2", "tile W2 price 3 ammo 2", "1 buy", "1 deploy land", "1 own L1"];
const SAVES = {
  ...Object.fromEntries(GAMES.map(({ id, save }) => [id, save])),
  ...Object.fromEntries(
    GAMES.map(({ id, beforeRoll }) => [`${id} with real dice`, { ...beforeRoll, real_dice: true }]),
  ),
  "a table with a weapon out": saveOf("monster-lands", ARMED, CLANS),
  "a fight": saveOf("monster-lands", [...ARMED, "1 battle monster strength 2 kill 9 path 1"], CLANS),
  "a battle's result": saveOf("monster-lands", [...ARMED, "1 declare kill monster strength 2 kill 9 path 1"], CLANS),
};

/** Runs in the page, and gives how many it tapped. The hint and the main button end the mode, as they should. */
async function tapEverything() {
  const buttons = [...document.querySelectorAll(":is(.sheets, .dock) button:not(.main, [title=Hint])")];
  // From the last, since a tap on Battle takes the others away.
  for (const each of [...buttons, ...buttons].reverse()) {
    if (each.isConnected) each.click();
    await new Promise((resolve) => setTimeout(resolve));
  }
  return buttons.length;
}

for (const [name, save] of Object.entries(SAVES)) {
  test(`no tap or key plays in ${name}`, async ({ page }) => {
    await importGame(page, save);
    await page.locator(".sheet, .fight, .outcome").first().waitFor();
    const before = await storedMoves(page);
    await button(page, "Explain a space").click();
    expect(await page.evaluate(tapEverything)).toBeGreaterThan(4);
    for (const key of ["3", "3", "3", "Control+z"]) await page.keyboard.press(key);
    expect(await storedMoves(page)).toEqual(before);
    await expect(page.locator(".dock-notice")).not.toBeEmpty();
  });
}
