// Everything that the release e18a8e0 stored opens whole.
import { readFileSync } from "node:fs";
import { button, cell, everythingStored, expect, mainButton, startWith, test } from "./support/app.js";

const RELEASED = JSON.parse(readFileSync("tests/released/e18a8e0.storage.json", "utf8"));
const { "pipsheet:preference:score-pad": PAD, ...UNMOVED } = RELEASED;
const MIGRATED = { ...UNMOVED, "pipsheet:score-pad": PAD };

test.beforeEach(({ page }) => startWith(page, RELEASED));

test("every game opens at its round, and opening changes nothing", async ({ page }) => {
  const games = Object.entries(RELEASED).filter(([key]) => key.startsWith("pipsheet:game:"));
  await expect(page.locator(".rows li")).toHaveCount(7);
  for (const [, text] of games) {
    const { id, standing } = JSON.parse(text);
    await page.goto("#/");
    await page.goto(`#/game/${id}`);
    await expect(page.locator(".bar .round")).toHaveText(`Round ${standing.round}`);
    await expect(page.locator(".results")).toHaveCount(Number(standing.over));
  }
  await page.goto("#/history");
  await expect(page.locator(".person", { hasText: "Łucja" })).toContainText("2 games · best 9");
  expect(await everythingStored(page)).toEqual(MIGRATED);
});

test("the guide goes on, and a table and the daily game lead back to their sheets", async ({ page }) => {
  await page.goto("#/game/80c765247326b8fb");
  await expect(page.getByRole("complementary", { name: "Guide" })).toBeVisible();
  await page.goto("#/kingdom-dice/join/10K7M-1Q0VK");
  await expect(page).toHaveURL(/2bd0be52e215fa2c/);
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await page.goto("#/kingdom-dice/daily");
  await expect(page).toHaveURL(/f6e1b246db7262bc/);
});

test("the quest opens with its draft and both monsters", async ({ page }) => {
  await page.goto("#/drophammers/quests");
  await button(page, "Edit Cellar Stairs").click();
  await expect(page.getByLabel("Title")).toHaveValue("");
  await expect(page.getByText("1 value to fix")).toBeVisible();
  await expect(page.getByText(/^Fight Élan\s×2 and élan\s×1\.$/)).toBeVisible();
});

test("the box, the battle and the score pad open", async ({ page }) => {
  await page.goto("#/monster-lands/box");
  await expect(page.locator(".item-row-name")).toContainText(["Bog beast", "Écume", "écume"]);
  await expect(page.getByText("Price 5 · Ammo dice, new 3 · Defense, new 0 · Ammo dice, worn 2")).toBeVisible();
  await page.goto("#/monster-lands/battle");
  await expect(page.getByText("Capture at 17, kill at 19")).toBeVisible();
  await expect(page.locator(".running-total b")).toHaveText("6");
  await page.goto("#/monster-lands/score");
  const clan = page.getByRole("group", { name: "Clan 2" }).getByRole("textbox");
  await expect(clan.nth(0)).toHaveValue("Ironfist");
  await expect(clan.nth(1)).toHaveValue("23");
  expect(await everythingStored(page)).toEqual(MIGRATED);
});

test("the preferences are used", async ({ page }) => {
  await page.goto("#/kingdom-dice/table");
  await expect(page.getByLabel("Your name")).toHaveValue("Łucja");
  await expect(page.getByLabel(/^Refereed/)).toBeChecked();
  await page.goto("#/new/drophammers");
  await expect(page.getByLabel("Player 1", { exact: true })).toHaveValue("Zoë");
  await expect(page.getByLabel("Seat 2 is")).toHaveValue("expert");
  await expect(page.getByLabel(/^Cellar Stairs/)).toBeChecked();
  await expect(page.getByLabel(/^App dice/)).toBeChecked();
  await button(page, "Start").click();
  await expect(cell(page, "lead.1").and(page.locator(".pick"))).toBeVisible();
  await expect(mainButton(page)).toBeVisible();
  await button(page, "Menu").click();
  await expect(button(page, "Let bots take their time")).toBeVisible();
});
