// Tapping in real dice, and putting a wrong one right.
import { button, expect, importGame, saveOf, storedMoves, test } from "./support/app.js";
import { journey, questOf } from "./support/drophammers.js";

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

test("a die in hand is corrected on purpose, and Undo takes that back even after a reload", async ({ page }) => {
  const rolled = ["1 lead", "march", "roll 5 2", "roll 3"];
  const quest = questOf({ name: "Orc", hp: 30, damage: "d6" }, 1);
  await importGame(page, journey(quest, rolled, { players: ["Ada", "Bo"], real_dice: true }));
  for (const name of ["Die, 2", "Correct a die", "Rolled 6"]) await button(page, name).click();
  expect((await storedMoves(page)).slice(2)).toEqual(["roll 5 6", "roll 3"]);
  await page.reload();
  await button(page, "Undo the correction").click();
  expect(await storedMoves(page)).toEqual(rolled);
});
