// The game in examples/pig has no view code, and plays in the app as it is.
import { join } from "node:path";
import { button, cell, expect, fromMenu, mainButton, newGame, prompt, storedMoves, test } from "./support/app.js";
import { expectSameAsReload } from "./support/drawn.js";
import { startServer } from "./support/server.js";

test.use({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures wanted from this pattern
  baseURL: async ({}, use) => {
    const site = await startServer(join(process.env.CARGO_TARGET_DIR ?? "target", "pig-site"));
    await use(site.url);
    site.stop();
  },
});

test("Pig is played to its results, with undo, and goes on in pencil", async ({ page }) => {
  await newGame(page, "pig", { players: ["Ada", "Bo"], choose: ["Real dice"] });
  await button(page, "Rolled 5").click();
  await expect(cell(page, "hold")).toHaveAccessibleName("Hold 5");
  await page.locator(".sheet .offered").click();
  await expect(prompt(page)).toContainText("Bo: Roll, or hold");
  await button(page, "Undo the move of Ada").click();
  await expectSameAsReload(page);

  await page.keyboard.type("666");
  await cell(page, "hold").click();
  await expect(page.getByRole("dialog", { name: /^Ada wins/ })).toContainText("23");
  await button(page, "Close").click();
  await fromMenu(page, "Continue in pencil");
  await expect(mainButton(page)).toHaveText("Finish");
  await cell(page, "score").click();
  await button(page, "+1").click();
  expect((await storedMoves(page)).at(-1)).toBe("1 set score 24");
});
