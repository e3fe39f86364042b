// Tapping in real dice, and putting a wrong one right.
import { button, expect, importGame, saveOf, storedMoves, test } from "./support/app.js";

const KINGDOM = saveOf("kingdom-dice", ["1 start 3"], { real_dice: true });

test.use({ viewport: { width: 390, height: 664 } });

test("a half-entered roll survives a reload, and its die can be corrected", async ({ page }) => {
  await importGame(page, KINGDOM);
  await button(page, "Rolled 4").click();
  await page.reload();
  await button(page, "Correct the 4").click();
  for (const face of [2, 1]) await button(page, `Rolled ${face}`).click();
  expect(await storedMoves(page)).toEqual(["1 start 3", "roll 2 1"]);
});
