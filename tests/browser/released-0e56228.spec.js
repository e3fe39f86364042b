// Everything that the release 0e56228 stored opens whole, beside the server that it played at.
import { call } from "../server/support/client.js";
import { releasedServer, STORAGE, TABLES, UNKNOWN_TABLE } from "../server/support/released.js";
import { button, everythingStored, expect, startWith, storedMoves } from "./support/app.js";
import { mark, queued, test as base } from "./support/phones.js";

const test = base.extend({ ...releasedServer, baseURL: ({ server }, use) => use(server.url) });

const WITH_QUEUED_TAP = "20V7Q-8XM0H";
const SAVES = Object.entries(STORAGE)
  .filter(([key]) => key.startsWith("pipsheet:game:"))
  .map(([, text]) => JSON.parse(text));

test.beforeEach(({ page }) => startWith(page, STORAGE));

async function openGame(page, { id, mode, standing }) {
  await page.goto("#/");
  await expect(page.locator(".table")).toHaveCount(0);
  await page.goto(`#/game/${id}`);
  await expect(page.locator(".sheet [data-cell]").first()).toBeAttached();
  if (mode === "rules" && standing.round) await expect(page.locator(".bar .round")).toContainText(`${standing.round}`);
  await expect(page.locator(".results")).toHaveCount(Number(standing.over));
}

test("every game of this phone alone opens at its round, and opening changes nothing", async ({ page }) => {
  const [saves, before] = [SAVES.filter((save) => !save.live), await everythingStored(page)];
  expect(saves).toHaveLength(11);
  for (const save of saves) await openGame(page, save);
  expect(await everythingStored(page)).toEqual(before);
});

test("every table is joined again, and the queued tap reaches the server", async ({ page, server }) => {
  for (const [code, { moves }] of Object.entries(TABLES)) {
    const tap = code === WITH_QUEUED_TAP ? ["2 defend", "2 take defense north"] : [];
    await openGame(page, JSON.parse(STORAGE[`pipsheet:game:live-${code}`]));
    await expect(mark(page)).toHaveAttribute("data-status", "connected");
    await expect.poll(() => queued(page)).toBe(0);
    await expect.poll(() => storedMoves(page)).toEqual([...moves, ...tap]);
    expect((await call(server, `tables/${code}`)).save.moves).toEqual([...moves, ...tap]);
  }
});

test("a table that the server does not know keeps its game", async ({ page }) => {
  await openGame(page, JSON.parse(STORAGE[`pipsheet:game:live-${UNKNOWN_TABLE}`]));
  await expect(mark(page)).toHaveAttribute("data-status", "gone");
  expect(await storedMoves(page)).toEqual(["1 start 2", "2 start 3"]);
});

test("the quest, the box, the battle and the score pad open", async ({ page }) => {
  await page.goto("#/drophammers/quests");
  await button(page, "Edit Mein Berg").click();
  await expect(page.getByLabel("Title")).toHaveValue("Mein Berg");
  await page.goto("#/monster-lands/box");
  for (const name of ["Ballista", "Marsh wight", "Sela"]) await expect(page.getByText(name).first()).toBeVisible();
  await page.goto("#/monster-lands/battle");
  await expect(page).toHaveTitle(/Battle/);
  await page.goto("#/monster-lands/score");
  const clan = page.getByRole("group", { name: "Clan 1" }).getByRole("textbox");
  await expect(clan.nth(0)).toHaveValue("Wolves");
  await expect(clan.nth(1)).toHaveValue("1");
  expect((await everythingStored(page))["pipsheet:battle"]).toBe(STORAGE["pipsheet:battle"]);
});

test("history has the paper games under merged names, and the preferences are used", async ({ page }) => {
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.goto("#/history");
  // Bo's best is the paper game that was entered for Bobby.
  await expect(page.locator(".person", { hasText: /^Bo/ })).toContainText("won 1 of 3 · best 50");
  await expect(page.locator(".person", { hasText: /^Bobby/ })).toHaveCount(0);
  await page.goto("#/kingdom-dice/table");
  await expect(page.getByLabel("Your name")).toHaveValue("Ada");
  await expect(page.getByLabel(/^Refereed/)).toBeChecked();
  await page.goto("#/new/kingdom-dice");
  await expect(page.getByLabel(/^App dice/)).toBeChecked();
});
