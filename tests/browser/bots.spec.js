import {
  button,
  cell,
  expect,
  expectAccessible,
  expectBigTargets,
  expectNoSidewaysScroll,
  expectResultsToMatchReplay,
  fromMenu,
  importGame,
  mainButton,
  PHONE,
  saveOf,
  seededPicker,
  storedMoves,
  storedText,
  test,
} from "./support/app.js";
import { journey, questOf, tapLikeADwarf } from "./support/drophammers.js";
import { playToTheEnd } from "./support/play.js";

const WITH_A_BOT = { players: ["Ada", "Bo"], bots: ["person", "expert"] };
const OPENING = ["1 start 3", "2 start 1", "roll 1 2"];
const afterAdasRound = saveOf("kingdom-dice", [...OPENING, "1 done"], WITH_A_BOT);
const orcs = questOf({ name: "Orc", hp: 6, damage: "d6-4" }, 2);

test.use(PHONE);

/** The page's timers then run only when the test says so. */
async function stopTheClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

async function letBotsPlan(page) {
  await expect(page.locator("style.ring")).toBeAttached();
  await page.clock.runFor(50);
}

test("a game is set up with bots, which are named for their level and remembered", async ({ page }) => {
  await page.goto("#/new/kingdom-dice");
  for (const [index, level] of ["expert", "casual", "casual"].entries()) {
    await button(page, "Add a player").click();
    await page.getByLabel(`Seat ${index + 2} is`).selectOption(level);
  }
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await button(page, "Start").click();
  await expect(button(page, "Expert, bot, 0 points")).toBeVisible();
  expect(JSON.parse(await storedText(page))).toMatchObject({
    players: ["", "Expert", "Casual 3", "Casual 4"],
    bots: ["person", "expert", "casual", "casual"],
  });
  await expectBigTargets(page);

  await page.goto("#/new/drophammers");
  await expect(page.getByLabel("Seat 2 is")).toHaveValue("expert");
  await page.getByLabel(/^Pencil/).check();
  await expect(page.getByLabel("Seat 2 is")).toBeHidden();
  await page.goto("#/new/monster-lands");
  await expect(page.getByLabel("Player 2", { exact: true })).toBeVisible();
  await expect(page.getByLabel("Seat 2 is")).toBeHidden();
});

test("a bot's moves are seen on its sheet one at a time, and can be hurried", async ({ page }) => {
  await stopTheClock(page);
  await importGame(page, afterAdasRound);
  await letBotsPlan(page);
  await expect(button(page, /^Bo, bot/)).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".table .offered")).toHaveCount(0);
  await cell(page, "farm.2").click();
  await expect(page.getByText("Bo is a bot, and makes its own moves.")).toBeVisible();
  expect(await storedMoves(page)).toHaveLength(4);

  await page.clock.runFor(600);
  const ringed = page.locator(await page.locator("style.ring").getAttribute("data-target"));
  await expect(ringed).not.toHaveClass(/marked/);
  await page.clock.runFor(400);
  await expect(ringed).toHaveClass(/marked/);
  expect(await storedMoves(page)).toHaveLength(5);

  await button(page, "Hurry").click();
  await page.clock.runFor(200);
  // The second tap of a double tap must not roll.
  await mainButton(page).click();
  await page.clock.runFor(600);
  await expect(mainButton(page)).toHaveText("Roll");
  expect((await storedMoves(page)).at(-1)).toBe("2 done");
  await expect(page.locator(".prompt")).toHaveText("Ada: Roll the dice.");
});

test("undo takes back the person's tap, and the bot waits for them again", async ({ page }) => {
  await stopTheClock(page);
  await importGame(page, afterAdasRound);
  await letBotsPlan(page);
  await page.clock.runFor(1000);
  const [botsMove] = (await storedMoves(page)).slice(4);
  await page.locator(".undo").click();
  await page.clock.runFor(5000);
  expect(await storedMoves(page)).toEqual([...OPENING, botsMove]);
  await expect(button(page, /^Ada/)).toHaveAttribute("aria-pressed", "true");
  await expect(mainButton(page)).toHaveText("Done");
});

test("Hurry leaves a moment after the bots' last move, whatever a person does meanwhile", async ({ page }) => {
  await stopTheClock(page);
  await importGame(page, afterAdasRound);
  await letBotsPlan(page);
  await button(page, "Hurry").click();
  await page.clock.runFor(300);
  expect((await storedMoves(page)).at(-1)).toBe("2 done");
  await expect(mainButton(page)).toHaveText("Hurry");
  await page.locator(".undo").click();
  await page.clock.runFor(250);
  await expect(mainButton(page)).toHaveText("Done");
});

test("bots play only in the tab that has the focus", async ({ page }) => {
  await page.addInitScript(() => (document.hasFocus = () => Boolean(window.isFocused)));
  await stopTheClock(page);
  await importGame(page, afterAdasRound);
  await letBotsPlan(page);
  await page.clock.runFor(10_000);
  expect(await storedMoves(page)).toHaveLength(4);
  await page.evaluate(() => (window.isFocused = dispatchEvent(new Event("focus"))));
  await page.clock.runFor(1000);
  expect(await storedMoves(page)).toHaveLength(5);
});

test("a whole game of Kingdom Dice against both bots ends, and its rematch keeps them", async ({ page }) => {
  const table = { players: ["Ada", "Bo", "Cy"], bots: ["person", "expert", "casual"] };
  await importGame(page, saveOf("kingdom-dice", [], table));
  await fromMenu(page, "Always hurry the bots");
  await playToTheEnd(page, seededPicker(3), pressInTurn(page));
  await expect(page.getByRole("dialog")).toHaveAccessibleName(/^Bo wins/);
  await expectResultsToMatchReplay(page, table.players);
  await mainButton(page).click();
  await button(page, "Rematch").click();
  await expect(button(page, "Bo, bot, 0 points")).toBeVisible();
});

test("a whole quest is played beside a bot dwarf, and undo returns to the person's move", async ({ page }) => {
  const before = ["1 lead", "march", "roll 1 2", "roll 5"];
  await importGame(page, journey(orcs, before, WITH_A_BOT));
  await fromMenu(page, "Always hurry the bots");
  await mainButton(page).click();
  await expect.poll(async () => (await storedMoves(page)).at(-1)).toBe("2 done");
  await page.locator(".undo").click();
  expect(await storedMoves(page)).toEqual(before);

  const pick = seededPicker(5);
  while (await tapLikeADwarf(page, pick, pressInTurn(page)));
  await expectResultsToMatchReplay(page, WITH_A_BOT.players);
});

/** Taps, and then waits until the bots have had their say. */
const pressInTurn = (page) => async (target) => {
  await target.click();
  await expect(page.locator("style.ring")).toBeAttached();
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 20)));
  await expect(mainButton(page)).not.toHaveText("Hurry");
};

test("a game without bots does not fetch them", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url().split("/").at(-1)));
  await importGame(page, saveOf("kingdom-dice", ["1 start 3"]));
  await mainButton(page).click();
  expect(fetched).not.toContain("split_kingdom_bots.wasm");
  await button(page, "Hint").click();
  await expect.poll(() => fetched).toContain("split_kingdom_bots.wasm");
});
