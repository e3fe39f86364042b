// Renaming a seat, and handing it to a bot and back.
import {
  button,
  expect,
  expectAccessible,
  fixture,
  fromMenu,
  importGame,
  mainButton,
  saveOf,
  storedMoves,
  storedText,
  test,
} from "./support/app.js";
import { GAMES } from "./support/games.js";

const TWO = { players: ["Ada", "Bo"] };
const nameField = (page, seat) => page.getByLabel(`Player ${seat}`, { exact: true });

async function changePlayers(page, change) {
  await fromMenu(page, "Change players");
  await change();
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

for (const { id, save } of GAMES) {
  for (const mode of ["rules", "pencil"]) {
    test(`a seat of ${id} in ${mode} mode is renamed, here and in another tab`, async ({ page, context }) => {
      await importGame(page, { ...save, ...TWO, mode, moves: [] });
      const other = await context.newPage();
      await other.goto(page.url());
      await expect(other.locator(".seat-tab").nth(1)).toContainText("Bo");
      await changePlayers(page, () => nameField(page, 2).fill("<b>Zoë</b>"));
      for (const tab of [page, other]) await expect(tab.locator(".seat-tab").nth(1)).toContainText("<b>Zoë</b>");
      expect(JSON.parse(await storedText(page)).players).toEqual(["Ada", "<b>Zoë</b>"]);
    });
  }
}

test("a new name reaches the log and the results of a finished game, where no bot can sit down", async ({ page }) => {
  await importGame(page, fixture("kingdom-three-seats"));
  await button(page, "Close").click();
  await fromMenu(page, "Change players");
  await expect(page.getByRole("combobox")).toHaveCount(0);
  await nameField(page, 1).fill("Zoë");
  await button(page, "Save").click();
  await expect(page.locator(".results")).toContainText("Zoë");
  await button(page, "Close").click();
  await fromMenu(page, "Log");
  await expect(page.getByRole("dialog")).toContainText("Zoë");
});

test("a name that is too long is refused in its field, and nothing changes", async ({ page }) => {
  await importGame(page, saveOf("kingdom-dice", [], TWO));
  await fromMenu(page, "Change players");
  await nameField(page, 1).fill("Cy");
  await nameField(page, 2).fill("x".repeat(41));
  await button(page, "Save").click();
  await expect(nameField(page, 2)).toBeFocused();
  await expectAccessible(page);
  expect(JSON.parse(await storedText(page)).players).toEqual(TWO.players);
});

test("a bot plays for someone who has left, until they take the seat back", async ({ page }) => {
  await importGame(page, saveOf("kingdom-dice", ["1 start 3", "2 start 4", "roll 1 2", "1 done"], TWO));
  const seatIs = (who) => changePlayers(page, () => page.getByRole("combobox").nth(1).selectOption(who));
  await seatIs("casual");
  await expect.poll(async () => (await storedMoves(page)).at(-1)).toBe("2 done");

  await seatIs("person");
  await page.locator(".seat-tab").nth(1).click();
  await button(page, "Undo").click();
  expect(await storedMoves(page)).not.toContain("2 done");
  await expect(mainButton(page)).toHaveText("Done");
  await mainButton(page).click();
  expect(JSON.parse(await storedText(page))).toMatchObject({ assisted: true, bots: ["person", "person"] });
  expect((await storedMoves(page)).at(-1)).toBe("2 done");
});
