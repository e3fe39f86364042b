// Each game in the other two engines: it fits, plays, survives a reload and works with the host gone.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { fixture, replay, saveOf, tapUnhurriedly } from "./support/app.js";
import { ENGINES, skipUnlessInstalled, withEngine } from "./support/engines.js";
import { faultsOfFit, SCREENS } from "./support/fit.js";
import { startServer } from "./support/server.js";
import { readItems, underTodaysKeys } from "./support/storage.js";

const TAPS = 30;
const RELEASED = JSON.parse(readFileSync("tests/released/0e56228.storage.json", "utf8"));
const MAIN = ".dock .main";
const SIZES = SCREENS.filter(({ width }) => [390, 844, 1366].includes(width));

/** Each game, and what to tap in it: the first selector that matches, from each list in turn. */
const TABLES = [
  [{ ...fixture("kingdom-mid-round"), seed: "engines" }, [["dialog .actions button", ".offered", MAIN]]],
  [
    { ...fixture("drophammers-win", 0), seed: "engines" },
    [["dialog .actions button", ".pick", ".foe.offered", ".hand-die.offered", MAIN]],
  ],
  [
    saveOf("monster-lands", ["draw W2"], { players: ["Ada", "Bo"] }),
    [...Array(9).fill(["[data-cell='gold.more']"]), [MAIN]],
  ],
];

const waitFor = (driver, script, ...values) =>
  driver.wait(() => driver.executeScript(script, ...values).catch(() => false), 30_000, String(script));
const stored = async (driver, id) => (await driver.executeScript(readItems))[`pipsheet:game:${id}`];
const labels = (driver) =>
  driver.executeScript(() => [...document.querySelectorAll(".seat-tab")].map((tab) => tab.getAttribute("aria-label")));

/** The driver's own refresh goes past the service worker in Firefox. */
async function reloadAt(driver, route, awaited = ".sheet [data-cell]") {
  await driver.executeScript((hash) => {
    window.isOld = true;
    location.hash = hash;
    setTimeout(() => location.reload());
  }, route);
  await waitFor(driver, (selector) => !window.isOld && Boolean(document.querySelector(selector)), awaited);
  await driver.executeScript(tapUnhurriedly);
}

async function play(driver, wishes, taps) {
  for (let tap = 0; tap < taps; tap++) {
    const first = (selectors) => selectors.map((selector) => document.querySelector(selector)).find(Boolean);
    await (await driver.executeScript(first, wishes[tap % wishes.length])).click();
  }
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`in ${name} a release's storage moves, and each game fits, plays, reloads and works offline`, async () => {
    skipUnlessInstalled(name);
    test.slow();
    const site = await startServer();
    await withEngine(engine, async (driver) => {
      await driver.get(site.url);
      await waitFor(driver, () => Boolean(navigator.serviceWorker.controller));
      await driver.executeScript((texts) => void Object.assign(localStorage, texts), RELEASED);
      await reloadAt(driver, "#/", ".rows li");
      await expect.poll(() => driver.executeScript(readItems)).toEqual(underTodaysKeys(RELEASED));
      await waitFor(driver, () => !Object.keys(localStorage).some((key) => key.startsWith("pipsheet:")));

      for (const [save, wishes] of TABLES) {
        await driver.executeScript(
          (key, text) => localStorage.setItem(key, text),
          `pipsheet:game:${save.game}`,
          JSON.stringify(save),
        );
        await reloadAt(driver, `#/game/${save.game}`);
        for (const size of SIZES.toReversed()) {
          await engine.resize(driver, size);
          await waitFor(driver, ({ width, height }) => innerWidth === width && innerHeight === height, size);
          expect(await driver.executeScript(faultsOfFit), `${save.game} at ${size.width}`).toEqual([]);
        }
        await play(driver, wishes, TAPS);
        await waitFor(driver, () =>
          [...document.querySelectorAll(".sheet .drawing:not(.put-away) .picture")].every(
            (each) => each.getBBox().width > 0,
          ),
        );
        const before = await labels(driver);
        await reloadAt(driver, `#/game/${save.game}`);
        expect(await labels(driver)).toEqual(before);
        expect(replay(await stored(driver, save.game)).round).toBeGreaterThan(replay(JSON.stringify(save)).round + 1);
      }

      site.stop();
      for (const [save, wishes] of TABLES) {
        const before = await stored(driver, save.game);
        await reloadAt(driver, `#/game/${save.game}`);
        await play(driver, wishes, 4);
        await expect.poll(() => stored(driver, save.game)).not.toBe(before);
      }
    }).finally(site.stop);
  });
}
