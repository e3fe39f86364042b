// Measures the release build in Chromium and prints the tables of docs/speed.md. Name measures to run only those.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/find-chromium.js";
import { button, downloaded, importGame, LAPTOP, PHONE, saveOf, storedText } from "../tests/browser/support/app.js";
import { pick, slot, tapAll } from "../tests/browser/support/battles.js";
import { keyOf } from "../tests/browser/support/phones.js";
import { startServer } from "../tests/browser/support/server.js";
import { gridGame } from "../tests/browser/support/sheets.js";
import { writeItems } from "../tests/browser/support/storage.js";
import { call } from "../tests/server/support/client.js";
import { scratchFolder, startPipsheet } from "../tests/server/support/processes.js";
import { firstVisits } from "./first-visit.js";
import { GAMES } from "./games.js";
import { newDevice, storeFinishedGames } from "./library.js";
import { timeDecisions, timeOpening, timeTaps, watchWasm } from "./page.js";
import { scans } from "./sheets.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("./games.js").BenchedGame} BenchedGame */
/** @typedef {(string | number)[][]} Rows */

const SLOWDOWN = 4;
const TIMED_TAPS = 120;
const WARMING_TAPS = 60;
const YARDSTICK = "bench/yardstick.html";
const RUNS = 2;
const TAP_COLUMNS = ["Game", "Played", "Moves", "Median", "95th percentile", "Yardstick", "Ratio", "Undo"];
const SMALL_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };

const { positionals } = parseArgs({ allowPositionals: true });
const server = await startServer();
const browser = await chromium.launch(launchOptions);

/** @template T @param {(page: Page) => Promise<T>} measure @returns {Promise<T>} */
async function inNewBrowser(measure, device = SMALL_PHONE) {
  const context = await browser.newContext({ baseURL: server.url, ...device, serviceWorkers: "block" });
  const result = await measure(await context.newPage());
  await context.close();
  return result;
}

/** @param {number[]} times @param {number} share */
const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];
/** @param {number} time */
const ms = (time) => `${time.toFixed(1)} ms`;

/** @param {Page} page */
async function slowDown(page) {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
}

const load = () => firstVisits(inNewBrowser, slowDown);

/**
 * Plays a game at full speed as far as its last taps, and gives how many that took.
 *
 * @param {Page} page @param {BenchedGame} game @param {number} padding
 */
async function playToLateTaps(page, { save, wishes, taps: most }, padding) {
  // A first run finds how long the game is. The second stops short of the tap that ends it.
  await importGame(page, save(padding));
  const from =
    (await page.evaluate(timeTaps, { wishes, taps: most, hurry: true })).length - WARMING_TAPS - TIMED_TAPS - 1;
  await importGame(page, save(padding));
  await page.evaluate(timeTaps, { wishes, taps: from, hurry: true });
  return { from, save: JSON.parse(await storedText(page)) };
}

/**
 * Opens a table for a game, where this phone takes every seat so that it makes every tap.
 *
 * @param {Page} page @param {{url: string}} tables @param {{players: string[]}} save
 */
async function moveToTable(page, tables, save) {
  const { code } = await call(tables, "tables", { body: save });
  await page.goto(`${tables.url}#/join/${code}`);
  await button(page, `I am ${save.players[0]}`).click();
  await page.locator(".live-mark[data-status=connected]").waitFor();
  const key = await keyOf(page, code);
  for (let seat = 2; seat <= save.players.length; seat++) {
    await call(tables, `tables/${code}/seats/${seat}`, { key, body: {} });
  }
  await page.locator(".seat-tab.away").first().waitFor({ state: "detached" });
}

/** Turns of seat in the yardstick, whose tabs have the class `seat`. @param {Page} page */
async function timeYardstick(page) {
  await page.goto(pathToFileURL(YARDSTICK).href);
  await slowDown(page);
  return page.evaluate(timeTaps, { wishes: [[".seat"]], taps: TIMED_TAPS });
}

/**
 * Several runs pooled, each beside one of the yardstick.
 *
 * @param {BenchedGame} game @param {string} where @param {{from: number, save: {moves: string[]}}} late
 * @param {(page: Page, save: object) => Promise<void>} open
 */
async function timeLateTaps({ id, wishes }, where, { from, save }, open) {
  const [taps, undos, turns] = [[], [], []];
  for (let run = 0; run < RUNS; run++) {
    await inNewBrowser(async (page) => {
      await open(page, save);
      // A game that has got this far has long had its menus, its motion and its printed pages.
      await page.evaluate(timeTaps, { wishes, taps: WARMING_TAPS, from });
      await page.locator(".print-only").waitFor({ state: "attached" });
      await slowDown(page);
      taps.push(...(await page.evaluate(timeTaps, { wishes, taps: TIMED_TAPS, from: from + WARMING_TAPS })));
      undos.push(...(await page.evaluate(timeTaps, { wishes: [[".undo"]], taps: 9 })));
    });
    turns.push(...(await inNewBrowser(timeYardstick)));
  }
  const [slow, yardstick] = [taps, turns].map((times) => percentile(times, 0.95));
  const figures = [ms(percentile(taps, 0.5)), ms(slow), ms(yardstick), `${(slow / yardstick).toFixed(1)}×`];
  // At a table, Undo stops at the server's dice, and a refusal is no measure of it.
  return [id, where, save.moves.length, ...figures, where === "alone" ? ms(percentile(undos, 0.5)) : ""];
}

/** @returns {Promise<Rows>} */
async function taps() {
  const rows = [TAP_COLUMNS];
  const folder = scratchFolder();
  const tables = await startPipsheet(`sqlite:${join(folder.path, "tables.sqlite")}`, ["--site", "dist"]);
  try {
    for (const game of GAMES) {
      const late = await inNewBrowser((page) => playToLateTaps(page, game, 0));
      const long = await inNewBrowser((page) => playToLateTaps(page, game, 9 * late.save.moves.length));
      rows.push(await timeLateTaps(game, "alone", late, importGame));
      rows.push(await timeLateTaps(game, "at a table", late, (page, save) => moveToTable(page, tables, save)));
      rows.push(await timeLateTaps(game, "alone", long, importGame));
    }
  } finally {
    await tables.stop();
    folder.remove();
  }
  return rows;
}

/** A tap makes a cross, or takes it away, among 500 other marks. @returns {Promise<Rows>} */
async function marks() {
  const moves = Array.from(
    { length: 500 },
    (_, at) => `1 mark 1.${at + 1} ${["fill", "ring", at % 20, "cross"][at % 4]}`,
  );
  const late = { from: 0, save: gridGame(26, moves) };
  const row = await timeLateTaps(
    { id: "any-sheet", wishes: [[".cell:nth-child(n + 501)"]] },
    "alone",
    late,
    importGame,
  );
  return [TAP_COLUMNS, row];
}

const sheets = () => scans(inNewBrowser, slowDown, SLOWDOWN);

/** Both libraries are on the disk, which a private window's is not. @returns {Promise<Rows>} */
async function home() {
  const rows = [["Games", "Stored", "Home, median of 5", "Slowest", "Since the wasm started", "Tap, median", "95th"]];
  const [{ save, wishes }] = GAMES;
  for (const count of [5, 5000]) {
    const folder = scratchFolder();
    const options = { ...launchOptions, ...SMALL_PHONE, baseURL: server.url, serviceWorkers: "block" };
    const context = await chromium.launchPersistentContext(folder.path, options);
    const page = await context.newPage();
    const megabytes = await storeFinishedGames(page, count);
    await page.addInitScript(watchWasm);
    await page.goto("#/");
    const [times, sinceWasm] = [[], []];
    for (let visit = 0; visit < 5; visit++) {
      // No visit waits behind the last one's reading.
      await page.evaluate(() => store.settled());
      await page.reload();
      await page.locator(".rows li").first().waitFor();
      const [drawn, started] = await page.evaluate(() => [window.homeDrawnAt, window.wasm.startedAt]);
      times.push(drawn);
      sinceWasm.push(drawn - started);
    }
    await importGame(page, save(0));
    await page.evaluate(timeTaps, { wishes, taps: WARMING_TAPS });
    await slowDown(page);
    const taps = await page.evaluate(timeTaps, { wishes, taps: TIMED_TAPS, from: WARMING_TAPS });
    const figures = [
      [times, 0.5],
      [times, 1],
      [sinceWasm, 1],
      [taps, 0.5],
      [taps, 0.95],
    ];
    rows.push([count, `${megabytes.toFixed(1)} MB`, ...figures.map((figure) => ms(percentile(...figure)))]);
    await context.close();
    folder.remove();
  }
  return rows;
}

const devices = () => newDevice(inNewBrowser);

/** @returns {Promise<Rows>} */
function memory() {
  return inNewBrowser(async (page) => {
    const rows = [["Taps", "Game changes", "Wasm memory", "Script heap", "DOM nodes", "Listeners"]];
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable");
    await page.addInitScript(watchWasm);
    for (let change = 1; change <= 50; change++) {
      const game = GAMES[change % GAMES.length];
      // Not through Import: the automation keeps hold of each file input, and so of its whole page.
      await page.goto("#/");
      await page.evaluate(writeItems, { [`pipsheet:game:${game.id}`]: JSON.stringify(game.save(0)) });
      await page.goto(`#/game/${game.id}`);
      await page.waitForFunction(() => Boolean(document.querySelector(".table")));
      await page.evaluate(timeTaps, { wishes: game.wishes, taps: 40 });
      if (change % 10) continue;
      // Each reading is taken on the same page, so that the readings can be compared.
      await page.goto("#/rules/kingdom-dice");
      await page.locator(".prose").waitFor();
      for (let pass = 0; pass < 2; pass++) await devtools.send("HeapProfiler.collectGarbage");
      const { metrics } = await devtools.send("Performance.getMetrics");
      const { JSHeapUsedSize, Nodes, JSEventListeners } = Object.fromEntries(
        metrics.map(({ name, value }) => [name, value]),
      );
      const megabytes = [await page.evaluate(() => window.wasm.memory.buffer.byteLength), JSHeapUsedSize].map(
        (bytes) => `${(bytes / 1e6).toFixed(1)} MB`,
      );
      rows.push([change * 40, change, ...megabytes, Nodes, JSEventListeners]);
    }
    return rows;
  }, LAPTOP);
}

/** @returns {Promise<Rows>} */
function odds() {
  return inNewBrowser(async (page) => {
    const rows = [["Dice, with 3 Ammunition, T3 and E2", "Slowest of 3 answers"]];
    await page.goto("#/monster-lands/battle");
    await tapAll(page, "Weapon", "+2 (+1) a die");
    await pick(page, { "Ammo dice, new": 3, "Capture at": 30, "Kill at": 32 });
    await tapAll(page, "Talents", "Reroll ammo");
    for (const [strength, magic] of [
      [5, 0],
      [4, 1],
      [3, 2],
    ]) {
      await pick(page, { "Strength dice": strength, "Magic dice": magic });
      await slot(page, "Talents").click();
      const times = await page.evaluate(timeTaps, { wishes: [['.toggle[title^="Reroll Strength"]']], taps: 6 });
      rows.push([`${strength} Strength and ${magic} Magic`, ms(percentile(times, 1))]);
    }
    return rows;
  });
}

/** Twice the battles should take twice as long to open, and no longer to tap. @returns {Promise<Rows>} */
async function replay() {
  const rows = [["Monster Lands battles", "Opening", "Against the row above", "A turn to the other clan"]];
  let before;
  for (const count of [4000, 8000, 16000, 32000]) {
    const moves = Array.from({ length: count }, (_, at) => `${1 + (at % 2)} declare loss monster capture 3 kill 9`);
    const save = saveOf("monster-lands", [...moves, "1 collect", "2 collect"], { players: ["Ada", "Bo"] });
    await inNewBrowser(async (page) => {
      await page.goto("#/");
      await page.evaluate(writeItems, { "pipsheet:game:many": JSON.stringify(save) });
      const times = [];
      for (let visit = 0; visit < 5; visit++) {
        await page.goto("#/rules/monster-lands");
        await page.locator(".prose").waitFor();
        times.push(await page.evaluate(timeOpening, "many"));
      }
      const taps = await page.evaluate(timeTaps, { wishes: [['.seat-tab[aria-pressed="false"]']], taps: 9 });
      const time = percentile(times, 0.5);
      rows.push([count, ms(time), before ? `${(time / before).toFixed(1)}×` : "", ms(percentile(taps, 0.5))]);
      before = time;
    });
  }
  return rows;
}

/** @returns {Promise<Rows>} */
async function bots() {
  const rows = [["Four experts", "Decisions", "Median", "95th percentile", "Slowest"]];
  const table = { players: ["A", "B", "C", "D"], bots: Array(4).fill("expert"), seed: "bench" };
  const quest = JSON.parse(readFileSync("quests/giants-gate.quest.json", "utf8"));
  for (const save of [saveOf("kingdom-dice", [], table), saveOf("drophammers", [], { ...table, setup: { quest } })]) {
    await inNewBrowser(async (page) => {
      await page.addInitScript(() => localStorage.setItem("pipsheet:preference:quick-bots", "true"));
      await importGame(page, save);
      await page.locator("style.ring").waitFor({ state: "attached" });
      await slowDown(page);
      const times = await page.evaluate(timeDecisions, 2000);
      rows.push([save.game, times.length, ...[0.5, 0.95, 1].map((share) => ms(percentile(times, share)))]);
    });
  }
  return rows;
}

/** From the tap to the file, the first time, so with its code still to fetch. @returns {Promise<Rows>} */
async function pdf() {
  const rows = [["Kit", "Pages", "Preview", "PDF", "Size"]];
  for (const [game, players] of [
    ["kingdom-dice", 8],
    ["drophammers", 4],
    ["monster-lands", 5],
  ]) {
    await inNewBrowser(async (page) => {
      await page.goto(`#/print/${game}`);
      await page.locator(".paper").first().waitFor();
      await slowDown(page);
      const [preview] = await page.evaluate(timeTaps, { wishes: [[".how-many .toggle:last-child"]], taps: 1 });
      const tapped = performance.now();
      const { bytes } = await downloaded(page, () => button(page, "Download PDF").dispatchEvent("click"));
      const [time, pages] = [performance.now() - tapped, await page.locator(".paper").count()];
      rows.push([`${game} for ${players}`, pages, ms(preview), ms(time), `${Math.round(bytes.length / 1000)} KB`]);
    });
  }
  return rows;
}

/** It is measured natively, and does not depend on the hardware. @returns {Rows} */
function daily() {
  const table = execFileSync("cargo", ["run", "--locked", "--quiet", "--release", "--example", "daily_quests"], {
    encoding: "utf8",
    env: { ...process.env, PIPSHEET_WITHOUT_SITE: "true" },
  });
  return table
    .trim()
    .split("\n")
    .map((row) => row.split("\t"));
}

const MEASURES = { load, taps, marks, sheets, bots, daily, home, devices, memory, odds, replay, pdf };
const wanted = positionals.length ? positionals : Object.keys(MEASURES);
try {
  for (const name of wanted) {
    const [head, ...rows] = await MEASURES[name]();
    console.log([head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |\n`).join(""));
  }
} finally {
  await browser.close();
  server.stop();
}
