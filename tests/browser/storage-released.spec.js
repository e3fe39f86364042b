// What the releases left in localStorage moves to the database, even while one of their tabs plays on.
import { readFileSync } from "node:fs";
import { cell, downloaded, everythingStored, expect, link, saveOf, storedMoves, test } from "./support/app.js";
import { openOldTab, releasedKeys, stallDatabase, storedKeys, underTodaysKeys } from "./support/storage.js";

const storageOf = (release) => JSON.parse(readFileSync(`tests/released/${release}.storage.json`, "utf8"));

const KEY = "pipsheet:game:old";
const START = ["1 start 3", "roll 1 2"];
const gameWith = (...moves) => JSON.stringify(saveOf("kingdom-dice", [...START, ...moves], { id: "old" }));
const rows = (page) => page.locator(".rows li");
const built = (page, farm) => expect(cell(page, `farm.${farm}`)).toHaveAccessibleName(/^Farm \d, built/);
const movesOf = (texts) => texts.map((text) => JSON.parse(text).moves.slice(START.length).join()).sort();
const movesOfEachGame = async (page) => movesOf(Object.values(await everythingStored(page, "pipsheet:game:")));

/** Runs in the page. No transaction gets past its fifth item: it is aborted there, or else never ends. */
function stopMidway(isAborted) {
  const [{ put }, counts] = [IDBObjectStore.prototype, new Map()];
  IDBObjectStore.prototype.put = function (...entry) {
    const request = put.apply(this, entry);
    const count = (counts.get(this.transaction) ?? 0) + Number(this.name === "items");
    counts.set(this.transaction, count);
    const keepBusy = () => (this.get("").onsuccess = keepBusy);
    if (this.name === "items" && count === 5) {
      request.onsuccess = () => {
        window.isMidway = true;
        if (isAborted) this.transaction.abort();
        else keepBusy();
      };
    }
    return request;
  };
}

for (const release of ["e18a8e0", "0e56228"]) {
  test(`the storage of ${release} arrives whole, after an abort and a tab closed midway`, async ({ context, page }) => {
    const stored = storageOf(release);
    const old = await openOldTab(context, stored);
    for (const isAborted of [true, false]) {
      const doomed = await context.newPage();
      await doomed.addInitScript(stopMidway, isAborted);
      await doomed.goto("#/");
      await expect(rows(doomed).first()).toBeVisible();
      await doomed.waitForFunction(() => window.isMidway);
      if (isAborted) expect(await everythingStored(doomed)).toEqual({});
      await doomed.close();
      expect(await releasedKeys(old.tab)).toEqual(stored);
    }
    await page.goto("#/");
    await expect(rows(page).first()).toBeVisible();
    await expect.poll(() => everythingStored(page)).toEqual(underTodaysKeys(stored));
  });
}

test("an old tab's moves and Undo arrive, however fast they come", async ({ context, page }) => {
  const old = await openOldTab(context, { [KEY]: gameWith() });
  await page.goto("#/game/old");
  await expect(cell(page, "farm.1")).toHaveAccessibleName(/not built/);
  await old.write({ [KEY]: gameWith("1 farm 1") });
  await built(page, 1);

  // Each of these is read before the one before it has been written.
  await page.evaluate(
    ([key, first, second]) => {
      const { getItem } = Storage.prototype;
      Storage.prototype.getItem = function (name) {
        const text = getItem.call(this, name);
        if (text === first) this.setItem(key, second);
        return text;
      };
      localStorage.setItem(key, first);
      for (let times = 0; times < 2; times++) dispatchEvent(new StorageEvent("storage", { key }));
    },
    [KEY, gameWith("1 farm 1", "1 farm 2"), gameWith("1 farm 2")],
  );
  await built(page, 2);
  expect(await movesOfEachGame(page)).toEqual(["1 farm 2"]);
  expect(await page.evaluate(() => store.hasClash())).toBe(false);
});

test("an old tab's moves arrive when a frozen tab wakes, and at the next start", async ({ context, page }) => {
  const old = await openOldTab(context, { [KEY]: gameWith() });
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await page.goto("#/game/old");
  await expect(cell(page, "farm.1")).toHaveAccessibleName(/not built/);
  await old.write({ [KEY]: gameWith("1 farm 1") });
  await expect.poll(() => releasedKeys(page)).toEqual({ [KEY]: gameWith("1 farm 1") });
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await built(page, 1);

  await old.write({ [KEY]: gameWith("1 farm 2") });
  await expect.poll(() => releasedKeys(page)).toEqual({ [KEY]: gameWith("1 farm 2") });
  await page.reload();
  await built(page, 2);
  expect(await movesOfEachGame(page)).toEqual(["1 farm 2"]);
});

test("when an old tab and a new one have both played, both games are kept and each goes on", async ({
  context,
  page,
}) => {
  const old = await openOldTab(context, { [KEY]: gameWith() });
  await page.goto("#/game/old");
  await cell(page, "farm.1").click();
  expect(await movesOfEachGame(page)).toEqual(["1 farm 1"]);
  await old.write({ [KEY]: gameWith("1 farm 2") });
  await expect(page.getByText("was played on in two places")).toBeVisible();
  await expect(page).not.toHaveURL(/game\/old$/);
  await built(page, 1);

  await old.write({ [KEY]: gameWith("1 farm 2", "1 farm 1") });
  await expect.poll(() => movesOfEachGame(page)).toEqual(["1 farm 1", "1 farm 2,1 farm 1"]);
});

test("a game deleted here does not come back from a key that lingers", async ({ context, page }) => {
  const stored = { [KEY]: gameWith(), "pipsheet:game:other": gameWith("1 farm 1") };
  await openOldTab(context, stored);
  await page.goto("#/");
  await rows(page)
    .filter({ has: page.locator("[href$='/old']") })
    .getByRole("button", { name: /^Delete/ })
    .click();
  await page.reload();
  await expect(rows(page)).toHaveCount(1);
  expect(await storedKeys(page, "pipsheet:game:")).toEqual(["pipsheet:game:other"]);
  expect(await releasedKeys(page)).toEqual(stored);
});

test("a localStorage that is full of games moves, and a reload straight after a tap loses nothing", async ({
  context,
  page,
}) => {
  const { tab } = await openOldTab(context, { [KEY]: gameWith() });
  const count = await tab.evaluate((save) => {
    for (let padding = 1 << 15; padding >= 0;) {
      try {
        localStorage.setItem(`pipsheet:game:${localStorage.length}`, save + " ".repeat(padding));
      } catch {
        padding = padding ? padding >> 1 : -1;
      }
    }
    return localStorage.length;
  }, gameWith());
  expect(count).toBeGreaterThan(100);
  await page.goto("#/game/old");
  await expect(cell(page, "farm.1")).toBeVisible();
  expect(await storedKeys(page, "pipsheet:game:")).toHaveLength(count);

  await page.evaluate(stallDatabase);
  await cell(page, "farm.1").click();
  await page.reload();
  await built(page, 1);
  expect(await storedMoves(page)).toEqual([...START, "1 farm 1"]);
});

test("the failure page offers every game, wherever it waits", async ({ context, page, pageErrors }) => {
  const old = await openOldTab(context, { [KEY]: gameWith(), "pipsheet:game:other": gameWith() });
  await page.goto("#/game/old");
  await cell(page, "farm.1").click();
  expect(await movesOfEachGame(page)).toEqual(["", "1 farm 1"]);
  await page.goto("#/game/other");
  await expect(cell(page, "farm.1")).toHaveAccessibleName(/not built/);
  await page.evaluate(stallDatabase);
  await cell(page, "farm.2").click();
  await page.close();
  const unmerged = { [KEY]: gameWith("1 farm 2", "1 farm 1"), "pipsheet:game:new": gameWith("1 farm 1", "1 farm 2") };
  await old.write(unmerged);

  const failing = old.tab;
  await failing.route("**/*.wasm", (route) => route.abort());
  await failing.goto("#/");
  const offers = link(failing, /^Download game/);
  await expect(offers).toHaveCount(4);
  const files = [];
  for (const offer of await offers.all()) files.push((await downloaded(failing, () => offer.click())).bytes);
  expect(movesOf(files)).toEqual(["1 farm 1", "1 farm 1,1 farm 2", "1 farm 2", "1 farm 2,1 farm 1"]);
  expect(pageErrors.splice(0).join()).toContain("fetch");
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  /** Runs in the page. The worker answers this only after it has counted the tabs, which the page asked for first. */
  async function hearFromWorker() {
    const workers = navigator.serviceWorker;
    (await workers.ready).active.postMessage("back-in-view");
    await new Promise((resolve) => workers.addEventListener("message", ({ data }) => "hasServer" in data && resolve()));
  }

  test("released keys stay while an old tab is open, and go once it is closed", async ({ context, page }) => {
    const stored = storageOf("0e56228");
    const old = await openOldTab(context, stored);
    await page.goto("#/");
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
    await page.evaluate(hearFromWorker);
    expect(await everythingStored(page)).toEqual(underTodaysKeys(stored));
    expect(await releasedKeys(old.tab)).toEqual(stored);

    await old.write({ [KEY]: gameWith() });
    await old.tab.close();
    await page.reload();
    await expect.poll(() => releasedKeys(page)).toEqual({});
    expect(await everythingStored(page)).toEqual({ ...underTodaysKeys(stored), [KEY]: gameWith() });
  });
});
