import {
  button,
  cell,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  fixture,
  fromMenu,
  importGame,
  SIZES,
  test,
} from "./support/app.js";
import { bigFight } from "./support/drophammers.js";
import { GAMES } from "./support/games.js";
import { storeItems } from "./support/storage.js";

for (const [size, device] of SIZES) {
  const colorScheme = size === "phone" ? "dark" : "light";

  test.describe(`axe finds nothing at ${size} size in ${colorScheme} mode`, () => {
    test.use({ ...device, colorScheme });
    const check = async (page) => {
      await expect(page.locator("main")).toBeVisible();
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    };

    test("on the pages around the games", async ({ page }) => {
      await importGame(page, fixture("kingdom-mid-round"));
      await storeItems(page, { "pipsheet:game:bad": "{" });
      const ofEachGame = ["kingdom-dice", "drophammers", "monster-lands"].flatMap((game) =>
        ["new", "rules", "print"].map((page) => `#/${page}/${game}`),
      );
      for (const route of [...ofEachGame, "#/game/bad", "#/game/none", "#/nowhere", "#/"]) {
        await page.goto(route);
        await check(page);
      }
      await button(page, /^Rename/).click();
      await check(page);
    });

    test("in Drophammers", async ({ page }) => {
      await importGame(page, bigFight());
      await button(page, "Die, 5").click();
      await cell(page, "monster.2").click();
      await check(page);
      await fromMenu(page, "Continue in pencil");
      await expect(cell(page, "enemy.2")).toBeVisible();
      await check(page);
      await cell(page, "enemy.2").click();
      await check(page);
    });

    test("in Kingdom Dice", async ({ page }) => {
      await importGame(page, fixture("kingdom-mid-round"));
      await cell(page, "mine.6").click();
      await check(page);
      await fromMenu(page, "Log");
      await check(page);
      await importGame(page, fixture("kingdom-three-seats"));
      await check(page);
      await importGame(page, { ...fixture("kingdom-designers-sheet"), real_dice: true });
      await check(page);
      await cell(page, "adventure.A.6").click();
      await check(page);
    });
  });
}

test("a track is one tab stop with arrow keys, and the focus shows", async ({ page }) => {
  await importGame(page, fixture("kingdom-mid-round"));
  await cell(page, "adventure.A.1").focus();
  await page.keyboard.press("ArrowRight");
  await expect(cell(page, "adventure.A.2")).toBeFocused();
  await expect(cell(page, "adventure.A.2")).toHaveCSS("outline-style", "solid");
  await page.keyboard.press("Tab");
  await expect(cell(page, "adventure.B.1")).toBeFocused();

  await cell(page, "farm.2").focus();
  await page.keyboard.press("ArrowDown");
  await expect(cell(page, "farm.3")).toBeFocused();
});

test("the rules mark our rulings and credit the designer", async ({ page }) => {
  await page.goto("#/rules/kingdom-dice");
  await expect(page.locator(".prose")).toContainText(/Isaac Williams.*unofficial/);
  await expect(page.locator("li").filter({ hasText: "share the win" }).locator(".source")).toHaveText("Ruling");
});

for (const { id, save } of GAMES) {
  test(`${id} needs no sideways scrolling at any width from 320 px, in either mode`, async ({ page }) => {
    for (const game of [save, { ...save, mode: "pencil", moves: [] }]) {
      await importGame(page, game);
      for (const width of [320, 360, 600, 664, 744, 820, 904, 1000]) {
        await page.setViewportSize({ width, height: 900 });
        await expectNoSidewaysScroll(page);
      }
    }
  });
}
