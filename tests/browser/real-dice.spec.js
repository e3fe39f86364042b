// Tapping in real dice, and putting a wrong one right.
import { button, cell, expect, importGame, saveOf, storedMoves, test } from "./support/app.js";
import { journey, PARTY, questOf } from "./support/drophammers.js";

const KINGDOM = saveOf("kingdom-dice", ["1 start 3"], { real_dice: true });
const fight = (moves) =>
  journey(questOf({ name: "Orc", hp: 30, damage: "d6" }, 2), ["1 lead", "march", ...moves], {
    players: PARTY,
    real_dice: true,
  });

test.use({ viewport: { width: 390, height: 664 } });

test("a half-entered roll survives a reload, and its die can be corrected", async ({ page }) => {
  await importGame(page, KINGDOM);
  await button(page, "Rolled 4").click();
  await page.reload();
  await button(page, "Correct the 4").click();
  for (const face of [2, 1]) await button(page, `Rolled ${face}`).click();
  expect(await storedMoves(page)).toEqual(["1 start 3", "roll 2 1"]);
});

test("a whole roll is corrected where it lies", async ({ page }) => {
  await importGame(page, KINGDOM);
  for (const name of ["Rolled 4", "Rolled 1", "Correct the 4", "Rolled 2"]) await button(page, name).click();
  expect(await storedMoves(page)).toEqual(["1 start 3", "roll 2 1"]);
});

test("a roll stays on show while the next dwarf's is due", async ({ page }) => {
  await importGame(page, fight([]));
  for (const face of [5, 2]) await button(page, `Rolled ${face}`).click();
  await expect(page.locator(".prompt")).toContainText("for Bo");
  for (const name of ["Correct the 5", "Rolled 6"]) await button(page, name).click();
  expect((await storedMoves(page)).at(-1)).toBe("roll 6 2");
});

test("a die in hand is corrected after two friends' turns, which stand", async ({ page }) => {
  const turns = ["1 hit 1 with 5 2", "1 done", "2 hit 1 with 3", "2 done"];
  await importGame(page, fight(["roll 5 2", "roll 3", "roll 4", "roll 1", ...turns]));
  for (const name of ["Die, 4", "Rolled 6"]) await button(page, name).click();
  await cell(page, "monster.2").click();
  expect((await storedMoves(page)).slice(4, 11)).toEqual(["roll 6", "roll 1", ...turns, "3 hit 2 with 6"]);
});
