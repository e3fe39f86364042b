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
  LAPTOP,
  link,
  mainButton,
  newGame,
  PHONE,
  prompt,
  saveOf,
  seededPicker,
  storedMoves,
  test,
} from "./support/app.js";
import { playToTheEnd, pressByKeyboard } from "./support/play.js";

const kingdom = (moves, more) => saveOf("kingdom-dice", moves, more);

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a whole solo game by taps scores what the command line says", async ({ page }) => {
    await fixRandomness(page, 11);
    await newGame(page, "kingdom-dice");
    await playToTheEnd(page, seededPicker(1), (target) => target.tap());
    await expectResultsToMatchReplay(page, ["Ada"]);
  });

  test("eight seats fit with no sideways scrolling and big targets, in both modes", async ({ page }) => {
    const players = Array.from({ length: 8 }, (_, seat) => `${"W".repeat(39)}${seat}`);
    for (const mode of ["rules", "pencil"]) {
      await importGame(page, kingdom([], { players, mode, real_dice: true }));
      await expectNoSidewaysScroll(page);
      await expectBigTargets(page);
    }
  });

  test("the place to tap is brought into view, and the dock stays in view", async ({ page }) => {
    await importGame(page, kingdom(["1 start 3", "roll 1 2", "1 hire D"]));
    await cell(page, "home.D").tap();
    await expect(cell(page, "food.1")).toBeInViewport({ ratio: 1 });
    for (const part of [
      mainButton(page),
      prompt(page),
      page.getByLabel("2 gems in hand"),
      page.getByLabel("Score 0"),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
});

test.describe("on a laptop", () => {
  test.use(LAPTOP);

  test("a whole game of three with both house rules scores what the command line says", async ({ page }) => {
    const players = ["Ada", "Bo", "Cy"];
    await fixRandomness(page, 12);
    await newGame(page, "kingdom-dice", { players, choose: ["Distinct actions", "Free X gates"] });
    await playToTheEnd(page, seededPicker(2));
    const save = await expectResultsToMatchReplay(page, players);
    expect(save.options).toEqual({ "distinct-actions": true, "free-x-gates": true });

    await mainButton(page).click();
    await button(page, "Rematch").click();
    await expect(prompt(page)).toContainText("Ada: Tap the farm you start with");
  });

  test("a whole game by keyboard alone, from the home page", async ({ page }) => {
    const press = (target) => pressByKeyboard(page, target);
    await fixRandomness(page, 13);
    await page.goto("#/");
    await press(page.locator(".box.kingdom-dice").getByRole("link", { name: "Play" }));
    await expect(page.locator("h1")).toBeFocused();
    await press(button(page, "Start"));
    await expect(page.locator(".table h1")).toBeFocused();
    await playToTheEnd(page, seededPicker(3), press);
    await expectResultsToMatchReplay(page, ["Player 1"]);
  });

  test("the whole sheet shows with no scrolling", async ({ page }) => {
    for (const save of [fixture("kingdom-three-seats", 150), fixture("kingdom-designers-sheet")]) {
      await importGame(page, save);
      const { scrollWidth, scrollHeight } = await page.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return { scrollWidth, scrollHeight };
      });
      expect([scrollWidth, scrollHeight]).toEqual([1280, 800]);
    }
  });

  test("legal spaces show their cost, and others say why not", async ({ page }) => {
    await importGame(page, kingdom(["1 start 3", "roll 1 2", "1 farm 1"]));
    await expect(cell(page, "farm.2")).toHaveAccessibleName("Farm 2, not built. Build for 1 food");
    const farm = await cell(page, "farm.2").boundingBox();
    const ones = await Promise.all(
      (await page.locator(".drawing:not(.print) text", { hasText: /^1$/ }).all()).map((one) => one.boundingBox()),
    );
    expect(
      ones.filter(({ x, y }) => Math.hypot(x - farm.x - farm.width, y - farm.y) < farm.height * 0.7),
      "its price hangs on its corner",
    ).toHaveLength(1);
    await cell(page, "mine.2").click();
    await expect(page.getByRole("alert")).toHaveText("A mine costs 3 food; you have 1.");

    await button(page, "Explain a space").click();
    await cell(page, "farm.2").click();
    await expect(page.getByRole("alert")).toContainText("A farm costs 1 food");
    expect(await storedMoves(page)).toHaveLength(3);
  });

  test("rolls and what they mark are announced, and logged", async ({ page }) => {
    await importGame(page, kingdom(["1 start 3"], { real_dice: true }));
    await button(page, "Rolled 3").click();
    await page.keyboard.press("5");
    await expect(page.getByRole("status")).toContainText("Rolled 3 and 5. West attacked. Produced 1 food.");
    await fromMenu(page, "Log");
    await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(4);
  });

  test("real and app dice swap mid-game, and only undoing the app's is assistance", async ({ page }) => {
    await importGame(page, kingdom(["1 start 3"]));
    await fromMenu(page, "Use real dice");
    for (const face of [6, 6]) await button(page, `Rolled ${face}`).click();
    await button(page, "Undo the roll").click();
    await fromMenu(page, "Use the app's dice");
    await mainButton(page).click();
    const rolled = await storedMoves(page);
    await link(page, "Home").click();
    await expect(page.locator(".resume")).not.toContainText("Assisted");

    await page.locator(".resume").click();
    await button(page, "Undo the roll").click();
    await mainButton(page).click();
    expect(await storedMoves(page)).toEqual(rolled);
    await link(page, "Home").click();
    await expect(page.locator(".resume")).toContainText("Assisted");
  });

  test("with Trade, a building that can be paid for both ways asks which", async ({ page }) => {
    const moves = [
      "1 start 3",
      "roll 1 2",
      "1 hire B",
      "1 home",
      "1 take gem 1",
      "1 research trade",
      "1 done",
      "roll 1 2",
    ];
    await importGame(page, kingdom(moves));
    await cell(page, "farm.1").click();
    await button(page, "2 gems").click();
    expect((await storedMoves(page)).at(-1)).toBe("1 farm 1 gems");
    await expect(cell(page, "farm.1")).toBeFocused();
  });

  test("quiet warnings cover a 12, a raid, unused actions and the last round", async ({ page }) => {
    await importGame(page, kingdom(["1 start 3", "roll 6 6", "1 done", "roll 6 6", "1 hire A"]));
    const warnings = page.getByRole("list", { name: "Warnings" });
    await expect(warnings).toContainText(/Call adventure A home now.*One more attack raids the south.*1 action unused/);
    await fromMenu(page, "Someone else ended the game");
    await expect(warnings).toContainText("Last round: another player has ended the game.");
    await mainButton(page).click();
    await expect(page.getByRole("dialog", { name: "Ada scored 0" })).toBeVisible();
  });
});

test.describe("in pencil", () => {
  test.use(PHONE);

  test("tap marks, tap again erases, a pad writes numbers, and the score is live", async ({ page }) => {
    await newGame(page, "kingdom-dice", { choose: ["Pencil"] });
    const tapLastSpace = async () => {
      await cell(page, "food.2").tap();
      await cell(page.getByRole("dialog"), "food.2").last().tap();
    };
    await tapLastSpace();
    await expect(page.getByLabel("Score 3")).toBeVisible();
    await button(page, "Spend one of 5 food in hand").tap();
    await expect(cell(page, "food.2")).toHaveAccessibleName(/spent/);
    await tapLastSpace();
    await expect(page.getByLabel("Score 0")).toBeVisible();

    await cell(page, "adventure.D.9").tap();
    await button(page, "11").tap();
    await cell(page, "mine.6").tap();
    await expect(page.getByLabel("Score 10")).toBeVisible();
    await fromMenu(page, "Finish the game");
    const save = await expectResultsToMatchReplay(page, ["Ada"]);
    const marks = ["food.2 5", "food-spent.2 1", "food.2 4", "adventure.D.9 11", "mine.6 1"];
    expect(save.moves).toEqual([...marks.map((mark) => `1 set ${mark}`), "end"]);
  });

  test("a refereed game continues in pencil as a game of its own", async ({ page }) => {
    await importGame(page, fixture("kingdom-mid-round"));
    await fromMenu(page, "Continue in pencil");
    await expect(prompt(page)).toContainText("Tap to mark");
    await expect(button(page, "Player 2, 10 points")).toBeVisible();
    await page.goto("#/");
    await expect(page.locator(".rows li")).toHaveCount(2);
  });
});
