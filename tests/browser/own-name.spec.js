// A name is asked for once, and then proposed everywhere.
import { button, expect, fixture, importGame, newGame, storedText, test } from "./support/app.js";

test("the first game's first player is proposed in every form, and has the unnamed solo games", async ({ page }) => {
  await importGame(page, { ...fixture("kingdom-solo"), players: [""] });
  await newGame(page, "kingdom-dice", { players: ["Ada", "Bo"] });
  await page.goto("#/kingdom-dice/daily");
  await expect(page.getByLabel("Your name")).toHaveValue("Ada");
  await page.goto("#/drophammers/learn");
  await expect(page.locator(".table")).toBeVisible();
  expect(JSON.parse(await storedText(page)).players).toEqual(["Ada", "Brokk"]);
  await page.goto("#/history");
  await expect(page.locator("main")).toContainText("Ada");
  await expect(page.locator("main")).not.toContainText("Player 1");
  await button(page, "Enter a paper game").click();
  await expect(page.getByRole("dialog").getByRole("textbox", { name: /1/ }).first()).toHaveValue("Ada");
});

test("a name from any form leads a new game, and Settings changes it", async ({ page }) => {
  await page.goto("#/kingdom-dice/daily");
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Start").click();
  await expect(page.locator(".table")).toBeVisible();
  await page.goto("#/new/drophammers");
  await expect(page.getByLabel("Player 1", { exact: true })).toHaveValue("Ada");
  await button(page, "Start").click();
  await expect(page.locator(".table")).toBeVisible();

  await page.goto("#/settings");
  await page.getByLabel("Your name").fill("Adele");
  await page.getByLabel("Your name").blur();
  await page.goto("#/new/kingdom-dice");
  await expect(page.getByLabel("Player 1", { exact: true })).toHaveValue("Adele");
});
