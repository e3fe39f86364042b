// Taps and files in Dwarves and Drophammers that must not do more, or less, than was meant.
import { readFileSync } from "node:fs";
import {
  button,
  cell,
  downloaded,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  fileOf,
  fromMenu,
  importGame,
  PHONE,
  storedMoves,
  test,
} from "./support/app.js";
import { journey, questOf } from "./support/drophammers.js";

test.use(PHONE);

const ORC = questOf({ name: "Orc", hp: 30, damage: "d6" }, 1);

test("in pencil, −1 leaves an empty enemy box empty, and the results say how the quest ended", async ({ page }) => {
  await importGame(page, journey(ORC, ["set day 2"], { mode: "pencil" }));
  await cell(page, "enemy.1").click();
  await button(page, "−1").click();
  await expect(page.getByText("There is nothing here to take from.")).toBeVisible();
  expect(await storedMoves(page)).toEqual(["set day 2"]);
  await button(page, "Close").click();
  await fromMenu(page, "Finish the game");
  await expect(page.getByRole("dialog", { name: /^Quest completed/ })).toBeVisible();
});

test("with a bad value in the editor, Export and Play use the last good version", async ({ page }) => {
  await page.goto("#/drophammers/quests");
  await button(page, "New quest").click();
  await page.getByLabel("Title").fill("");
  await expect(page.getByText("1 value to fix")).toBeVisible();
  expect(JSON.parse((await downloaded(page, () => button(page, "Export").click())).bytes).title).toBe("New quest");
  await button(page, "Play").click();
  await expect(page.getByLabel(/^New quest/)).toBeChecked();
});

test("a slip in a quest file is marked in its line", async ({ page }) => {
  await page.goto("#/drophammers/quests");
  const file = fileOf(readFileSync("tests/faults/trailing-comma.quest.json"));
  await page.getByLabel("Import", { exact: true }).setInputFiles(file);
  await expect(page.getByRole("alert")).toContainText("line 7, column 47: remove the comma");
  await expect(page.locator(".quoted-line")).toHaveText('{ "name": "Rat", "hp": 2, "damage": "d6-4", },');
  await expect(page.locator(".quoted-line mark")).toHaveText(",");
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
