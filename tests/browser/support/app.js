// The test fixture, and the things that every test does with the app.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { startServer } from "./server.js";
import { everythingStored, storedItem } from "./storage.js";

export { everythingStored, expect };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };
export const SIZES = Object.entries({ phone: PHONE, laptop: LAPTOP });
export const COMMAND = join(process.env.CARGO_TARGET_DIR ?? "target", "debug", "pipsheet");

/** Makes each tap seem to come a second after the last, as a player's would, so that no test has to wait for that. */
export function tapUnhurriedly() {
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => performance.now() + 1000 });
}

/** Every test runs under a sub-path, and fails on any uncaught error in any of its tabs. */
export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures wanted from this pattern
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  unhurried: [true, { option: true }],
  context: async ({ context, unhurried }, use) => {
    if (unhurried) await context.addInitScript(tapUnhurriedly);
    await use(context);
  },
  pageErrors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("weberror", (error) => errors.push(error.error().message));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const link = (page, name) => page.getByRole("link", { name, exact: typeof name === "string" });
export const mainButton = (page) => page.locator(".dock .main");
export const prompt = (page) => page.locator(".prompt");

export function fixture(name, moveCount) {
  const save = JSON.parse(readFileSync(`tests/games/${name}.pipsheet.json`, "utf8"));
  return { ...save, moves: save.moves.slice(0, moveCount) };
}

export function saveOf(game, moves, more = {}) {
  return { format: "pipsheet", version: 1, game, mode: "rules", players: ["Ada"], seed: "test", moves, ...more };
}

export const fileOf = (content) => ({
  name: "file.json",
  mimeType: "application/json",
  buffer: Buffer.isBuffer(content) ? content : Buffer.from(JSON.stringify(content)),
});

export async function offerFile(page, content) {
  await page.goto("#/");
  await page.getByLabel("Import", { exact: true }).setInputFiles(fileOf(content));
}

export async function importGame(page, save) {
  await offerFile(page, save);
  await expect(page.locator(".table")).toBeVisible();
}

/** Makes the app's ids and seeds the same on every run. */
export async function fixRandomness(page, seed) {
  await page.addInitScript((first) => {
    const earlierLoads = Number(localStorage.loads ?? 0);
    localStorage.loads = earlierLoads + 1;
    let state = first + earlierLoads * 1000;
    crypto.getRandomValues = (bytes) => {
      for (const index of bytes.keys()) bytes[index] = (state = (state * 48271) % 2147483647) >> 8;
      return bytes;
    };
  }, seed);
}

export function seededPicker(seed) {
  let state = seed;
  return (items) => items[((state = (state * 48271) % 2147483647) >> 8) % items.length];
}

/** Fills in the set-up page and starts. `choose` names the options to pick. */
export async function newGame(page, game, { players = ["Ada"], choose = [] } = {}) {
  await page.goto(`#/new/${game}`);
  for (const [index, name] of players.entries()) {
    await expect(button(page, "Start")).toBeVisible();
    if ((await page.locator(".player").count()) <= index) await button(page, "Add a player").click();
    await page.getByLabel(`Player ${index + 1}`, { exact: true }).fill(name);
  }
  for (const summary of await page.getByText("House rules").all()) await summary.click();
  for (const option of choose) await page.getByLabel(new RegExp(`^${option}`)).check();
  await button(page, "Start").click();
  await expect(page.locator(".table")).toBeVisible();
}

/** From the home page to the form, with several phones chosen. */
export async function onSeveralPhones(page, game) {
  await page.goto("#/");
  await link(page.locator(`.box.${game}`), "Play").click();
  await page.getByLabel(/^Several phones/).check();
}

/** A link in a game's box on the home page, which on a phone has to be opened first. */
export async function boxLink(page, game, name) {
  const box = page.locator(`.box.${game}`);
  await box.waitFor();
  for (const lid of await box.getByRole("button", { expanded: false }).all()) await lid.click();
  return link(box, name);
}

export async function fromMenu(page, entry) {
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByText(entry, { exact: true }).click();
}

export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export function replay(file) {
  return JSON.parse(execFileSync(COMMAND, ["replay", "-", "--json"], { input: file }));
}

export const storedText = async (page) =>
  storedItem(page, `pipsheet:game:${await page.evaluate(() => location.hash.split("/")[2])}`);
export const storedMoves = async (page) => JSON.parse(await storedText(page)).moves;

/** Opens the home page with these keys stored as a release left them. A value that is not text is stored as JSON. */
export async function startWith(page, stored) {
  await page.goto("#/");
  await page.evaluate((all) => {
    for (const [key, value] of Object.entries(all)) {
      localStorage.setItem(key, typeof value === "string" ? value : JSON.stringify(value));
    }
  }, stored);
  await page.reload();
  await expect(page.getByRole("heading", { name: "Saved games" })).toBeVisible();
}

/** The totals on the end screen must be what the command line makes of the exported file. */
export async function expectResultsToMatchReplay(page, players) {
  const totals = [];
  for (const name of players) {
    const row = page.locator(".results tbody tr").filter({ hasText: name });
    const numbers = (await row.locator("td").allTextContents()).map(Number);
    totals.push(numbers.pop());
    expect(numbers.reduce((sum, part) => sum + part)).toBe(totals.at(-1));
  }
  await button(page, "Close").click();
  const { bytes } = await downloaded(page, () => fromMenu(page, "Export"));
  expect(replay(bytes)).toMatchObject({ over: true, scores: totals });
  return JSON.parse(bytes);
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, ...nodes.map((node) => node.html + node.failureSummary)])).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

/** The sheet, the tabs and the dice have sizes of their own, which `fit.js` checks. */
export async function expectBigTargets(page) {
  const small = await page
    .locator(":is(button, a):not(.sheet *, .seat-tab, .real-die, .face-pad *):visible")
    .evaluateAll((targets) =>
      targets
        .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 40)
        .map((target) => `${target.ariaLabel ?? target.textContent}: ${target.offsetWidth} × ${target.offsetHeight}`),
    );
  expect(small).toEqual([]);
}
