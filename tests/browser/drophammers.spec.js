import {
  button,
  cell,
  expect,
  expectBigTargets,
  expectNoSidewaysScroll,
  expectResultsToMatchReplay,
  fixRandomness,
  fixture,
  fromMenu,
  importGame,
  mainButton,
  newGame,
  PHONE,
  prompt,
  saveOf,
  seededPicker,
  startWith,
  storedMoves,
  test,
} from "./support/app.js";
import { bigFight, journey, questOf, tapLikeADwarf, tapMove } from "./support/drophammers.js";
import { pressByKeyboard } from "./support/play.js";

const TROLL = { name: "Troll", hp: 30, damage: "d6-1" };
const lastMove = async (page) => (await storedMoves(page)).at(-1);

async function expectToBeWonByTaps(page, golden, press) {
  await importGame(page, { ...golden, moves: [], real_dice: true });
  for (let played = 0; played < golden.moves.length;) {
    await tapMove(page, golden.moves[played], golden.players, press);
    const moves = await storedMoves(page);
    expect(moves.length, golden.moves[played]).toBeGreaterThan(played);
    played = moves.length;
  }
  await expect(page.getByRole("dialog")).toHaveAccessibleName(/^Victory/);
  const { moves } = await expectResultsToMatchReplay(page, golden.players);
  const inAnyOrder = (move) => move.split(" ").sort();
  expect(moves.map(inAnyOrder)).toEqual(golden.moves.map(inAnyOrder));
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a whole solo quest is won by taps, move for move as in its golden game", async ({ page }) => {
    test.slow();
    await expectToBeWonByTaps(page, fixture("drophammers-solo"), (target) => target.tap());
  });

  test("with four dwarves and eight monsters, dice and monsters are in reach with the charts", async ({ page }) => {
    await importGame(page, bigFight());
    await expectNoSidewaysScroll(page);
    await expectBigTargets(page);
    await button(page, "Die, 5").tap();
    await cell(page, "tribe.3.1").tap();
    for (const part of [cell(page, "monster.1"), cell(page, "monster.8"), button(page, "Die, 2")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await cell(page, "monster.8").tap();
    expect((await storedMoves(page)).slice(-2)).toEqual(["1 fill tribe.3.1 with 5", "1 hit 8 with 2"]);
  });

  test("the large sheet shows the warnings over every region", async ({ page }) => {
    await importGame(page, journey(questOf(TROLL, 1), ["march", "roll 5"]));
    await fromMenu(page, "Large sheet");
    await expect(page.locator(".region-tab")).toHaveCount(3);
    for (const tab of await page.locator(".region-tab").all()) {
      await tab.tap();
      await expect(page.locator(".region-warnings")).toContainText("No attack yet");
      await expect(page.locator(".region-warnings")).toBeInViewport({ ratio: 1 });
    }
  });

  test("a long run of doubles leaves its sum and its buttons whole", async ({ page }) => {
    const run = ["1 lead", "march", "roll 6 6", ...Array(4).fill("roll 6"), "roll 5", "roll 3"];
    await importGame(page, journey(questOf(TROLL, 1), run, { players: ["Ada", "Bo"], real_dice: true }));
    await button(page, "All").tap();
    await expect(page.locator(".tray .sum")).toHaveText("41");
    for (const part of await page.locator(".tray :is(.sum, button)").all()) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("pencil mode needs no quest: squares, abilities, numbers and more than 15 enemies", async ({ page }) => {
    const fifteen = Array.from({ length: 15 }, (_, box) => `set enemy.${box + 1} 9`);
    await importGame(page, saveOf("drophammers", fifteen, { mode: "pencil" }));
    await expectBigTargets(page);
    await expect(cell(page, "retaliate")).toHaveAccessibleName(/, locked/);
    await cell(page, "retaliate.3").tap();
    await expect(cell(page, "retaliate")).toHaveAccessibleName(/unlocked/);
    await expect(page.getByLabel("Score 20")).toBeVisible();

    const write = async (name, ...keys) => {
      await cell(page, name).tap();
      for (const key of keys) await button(page, key).tap();
    };
    await write("hp", "3", "−3");
    await write("xp", "+1");
    await write("level", "+1");
    await write("dice", "9", "Set to 9");
    await expect(page.getByText("This can be 5 at most.")).toBeVisible();
    for (const key of ["Clear", "2", "Set to 2"]) await button(page, key).tap();
    await button(page, /^More monsters/).tap();
    await write("enemy.16", "1", "2", "Set to 12");
    await button(page, /^More monsters/).tap();
    await write("enemy.1", "9", "−9");
    await expect(cell(page, "hp")).toHaveAccessibleName("HP: 7");
    await expect(cell(page, "enemy.1")).toHaveAccessibleName("Enemy 1, slain");
    await mainButton(page).tap();
    await button(page, /^Quest completed/).tap();
    await expect(page.getByRole("dialog")).toHaveAccessibleName(/^Quest completed/);
    const { moves } = await expectResultsToMatchReplay(page, ["Ada"]);
    expect(moves.slice(16)).toEqual([
      "1 set hp 7",
      "1 set xp 6",
      "1 set level 1",
      "1 set dice 2",
      "set enemy.16 12",
      "set enemy.1 X",
      "set ending 2",
      "end",
    ]);
  });
});

test("a new quest with the app's dice is played to its end by keyboard alone", async ({ page }) => {
  await fixRandomness(page, 22);
  await newGame(page, "drophammers", { choose: ["The Foothills", "Rest revives"] });
  const pick = seededPicker(2);
  while (await tapLikeADwarf(page, pick, (target) => pressByKeyboard(page, target)));
  expect((await expectResultsToMatchReplay(page, ["Ada"])).options).toEqual({ "rest-revives": true });
});

test("a laptop shows the dwarf, the shared sheet, the monsters and the map at once", async ({ page }) => {
  await importGame(page, bigFight());
  for (const sheet of await page.locator(".sheet").all()) await expect(sheet).toBeInViewport({ ratio: 1 });
  await expect(cell(page, "monster.6")).toHaveAccessibleName("Scorpion 6, 14 HP, strikes Bo for d6-2");
});

test("dice add up, sit where they are placed, and are crossed off when the round ends", async ({ page }) => {
  await importGame(page, journey(questOf(TROLL, 1), ["march", "roll 5"], { real_dice: true }));
  await button(page, "Die, 5").click();
  await cell(page, "tribe.4.1").click();
  await expect(page.getByRole("alert")).toHaveText("That needs 6 or more; your dice make 5.");
  await page.keyboard.press("1");
  await expect(prompt(page)).toHaveText("Tap where your 6 goes.");
  await cell(page, "tribe.4.1").click();
  await expect(cell(page, "tribe.4.1")).toHaveAccessibleName(/open, with 6 on it/);
  await expect(page.getByRole("list", { name: "Warnings" })).toContainText("No attack yet");

  await mainButton(page).click();
  await button(page, "Rolled 4").click();
  await expect(cell(page, "tribe.4.1")).toHaveAccessibleName(/crossed off$/);
  await expect(cell(page, "hp")).toHaveAccessibleName("HP: 7");
  await expect(page.getByRole("status")).toContainText("Ada takes 3. Nobody attacked: 1 newcomer joins.");
});

test("the hammer can be named, the party can give up, and pencil carries on from the marks", async ({ page }) => {
  await importGame(page, bigFight());
  await cell(page, "hammer").click();
  await page.getByLabel("Name", { exact: true }).fill('Old  "Thumper" <b>');
  await page.keyboard.press("Enter");
  expect(await lastMove(page)).toBe('1 name "Old  \\"Thumper\\" <b>"');
  await fromMenu(page, "Give up");
  await expect(page.getByRole("dialog")).toHaveAccessibleName("The party has turned back");
  await button(page, "Close").click();
  await fromMenu(page, "Continue in pencil");
  await expect(cell(page, "enemy.8")).toHaveAccessibleName("Enemy 8, 14 HP");
  await expect(page.locator(".sheet text", { hasText: "<b>" })).toBeVisible();
});

test("the coach explains doubles whose bonus die the app has rolled at once", async ({ page }) => {
  await startWith(page, { "pipsheet:preference:coach": "true" });
  await importGame(
    page,
    journey(questOf(TROLL, 1), ["1 lead", "march"], { players: ["Ada", "Bo"], seed: "doubles-2" }),
  );
  await page.waitForLoadState("networkidle");
  await mainButton(page).click();
  await expect(page.getByRole("complementary", { name: "Coach" })).toContainText("Doubles!");
});
