// No move is lost to a killed browser, a reload, a dropped connection to the database or a tab that is behind.
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/find-chromium.js";
import { scratchFolder } from "../server/support/processes.js";
import {
  button,
  cell,
  everythingStored,
  expect,
  importGame,
  link,
  saveOf,
  storedMoves,
  tapUnhurriedly,
  test,
} from "./support/app.js";
import { deafen } from "./support/games.js";
import { stallDatabase, storedKeys } from "./support/storage.js";

const MID_ROUND = saveOf("kingdom-dice", ["1 start 3", "roll 1 2"]);
const CLANS = saveOf("monster-lands", ["draw W2"], { players: ["Ada", "Bo"] });
const built = (page, farm) => expect(cell(page, `farm.${farm}`)).toHaveAccessibleName(/^Farm \d, built/);
const laterMoves = async (page) => (await storedMoves(page)).slice(MID_ROUND.moves.length);

/** With all of its processes, since the one that keeps localStorage would otherwise tidy up. */
async function kill(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const gone = new Promise((resolve) => browser.once("disconnected", resolve));
  for (const { id } of processInfo) {
    try {
      process.kill(id, "SIGKILL");
    } catch (error) {
      if (error.code !== "ESRCH") throw error;
    }
  }
  await gone;
}

test("a browser that is killed after many taps has them all", async ({ baseURL }) => {
  const [profile, taps] = [scratchFolder(), 70];
  const launch = () => chromium.launchPersistentContext(profile.path, { ...launchOptions, baseURL });
  let context = await launch();
  try {
    await context.addInitScript(tapUnhurriedly);
    const [page] = context.pages();
    await importGame(page, CLANS);
    await button(page, "Gold: one more").evaluate(async (_, taps) => {
      for (let tap = 0; tap < taps; tap++) {
        document.querySelector("[data-cell='gold.more']").click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    }, taps);
    // This only watches. The app must write by itself, and what it calls confirmed must be on the disk.
    await page.waitForFunction(() => !store.unconfirmedKeys().length);
    const [address, shown] = [page.url(), await page.locator(".sheet").first().ariaSnapshot()];
    await kill(context.browser());

    context = await launch();
    const [reopened] = context.pages();
    await reopened.goto(address);
    await expect.poll(() => reopened.locator(".sheet").first().ariaSnapshot()).toBe(shown);
    expect(await storedMoves(reopened)).toHaveLength(CLANS.moves.length + taps);
  } finally {
    await context.close();
    profile.remove();
  }
});

test("a journal that a crash has left behind brings back no undone move and no deleted game", async ({ page }) => {
  // Chromium writes localStorage late, so its removals may never have reached the disk.
  await page.addInitScript(() => (Storage.prototype.removeItem = () => {}));
  await importGame(page, { ...CLANS, title: "Doomed" });
  await importGame(page, MID_ROUND);
  await cell(page, "farm.1").click();
  expect(await laterMoves(page)).toEqual(["1 farm 1"]);
  const [address, onTheDisk] = [page.url(), await page.evaluate(() => ({ ...localStorage }))];
  expect(Object.values(onTheDisk).join()).toMatch(/(?=.*Doomed)(?=.*1 farm 1)/s);
  await page.locator(".undo").click();
  await link(page, "Home").click();
  await button(page, "Delete Doomed").click();
  const before = await everythingStored(page);

  await page.evaluate((entries) => [localStorage.clear(), Object.assign(localStorage, entries)], onTheDisk);
  await page.goto(address);
  await page.reload();
  await expect(cell(page, "farm.1")).toHaveAccessibleName(/not built/);
  expect(await everythingStored(page)).toEqual(before);
});

test("a reload in the same task as a tap loses nothing, even if the database never got it", async ({ page }) => {
  await importGame(page, MID_ROUND);
  for (const farm of [1, 2]) {
    if (farm === 2) await page.evaluate(stallDatabase);
    const reloaded = page.waitForEvent("load");
    await cell(page, `farm.${farm}`).evaluate((target) => {
      target.click();
      location.reload();
    });
    await reloaded;
    await built(page, farm);
  }
  expect(await laterMoves(page)).toEqual(["1 farm 1", "1 farm 2"]);
  expect(await page.evaluate(() => Object.values(localStorage).join())).not.toContain("1 farm");
});

test("a lost connection to the database is reopened, and the write repeated", async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...wishes) {
      const loss = wishes[1] === "readwrite" && window.losses?.shift();
      if (loss === "before") this.close();
      const begun = transaction.apply(this, wishes);
      if (loss === "during") begun.objectStore("items").count().onsuccess = () => [begun.abort(), this.close()];
      return begun;
    };
  });
  await importGame(page, CLANS);
  await everythingStored(page);
  // The last outlasts the first attempt to mend it.
  for (const losses of [["before"], ["during"], ["before", "during"]]) {
    const count = (await storedMoves(page)).length;
    await page.evaluate((losses) => (window.losses = losses), losses);
    await button(page, "Gold: one more").click();
    await page.waitForFunction(() => !window.losses.length && !store.unconfirmedKeys().length);
    expect(await storedMoves(page)).toHaveLength(count + 1);
    await expect(page.getByText("This browser blocks storage")).toBeHidden();
  }
});

test("a database that is erased under an open game gets that game again", async ({ page, context }) => {
  await importGame(page, CLANS);
  await importGame(page, MID_ROUND);
  await everythingStored(page);
  const erased = { origin: new URL(page.url()).origin, storageTypes: "indexeddb" };
  await (await context.newCDPSession(page)).send("Storage.clearDataForOrigin", erased);
  await cell(page, "farm.1").click();
  expect(await laterMoves(page)).toEqual(["1 farm 1"]);

  // Home lists nothing that a reload would not find.
  await link(page, "Home").click();
  await expect(page.locator(".rows li")).toHaveCount(1);
  await page.reload();
  await page.locator(".resume").click();
  await built(page, 1);
});

test("a tab that is behind deletes no game that has moved on, and its new name joins the moves", async ({
  page,
  context,
}) => {
  await importGame(page, MID_ROUND);
  await everythingStored(page);
  const stale = await context.newPage();
  await stale.addInitScript(deafen);
  await stale.goto("#/");
  await expect(stale.locator(".rows li")).toHaveCount(1);

  await cell(page, "farm.1").click();
  expect(await laterMoves(page)).toEqual(["1 farm 1"]);
  await button(stale, /^Delete/).click();
  expect(await storedKeys(stale, "pipsheet:game:")).toHaveLength(1);

  await button(stale, /^Rename/).click();
  await stale.getByLabel("Name", { exact: true }).fill("Friday");
  await cell(page, "farm.2").click();
  expect(await laterMoves(page)).toEqual(["1 farm 1", "1 farm 2"]);
  await button(stale, "Save").click();
  const games = async () =>
    Object.values(await everythingStored(page, "pipsheet:game:")).map((text) => JSON.parse(text));
  await expect.poll(games).toMatchObject([{ title: "Friday", moves: [...MID_ROUND.moves, "1 farm 1", "1 farm 2"] }]);
});
