// A large library: on one device, and on its way to another.
import { join } from "node:path";
import { button, fixture, importGame, mainButton, storedText } from "../tests/browser/support/app.js";
import { expectInStep, pencilGame, showLink, watchPosts } from "../tests/browser/support/devices.js";
import { writeItems } from "../tests/browser/support/storage.js";
import { scratchFolder, startPipsheet } from "../tests/server/support/processes.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {<T>(measure: (page: Page) => Promise<T>, options?: object) => Promise<T>} InNewBrowser */

const FINISHED = ["kingdom-three-seats", "kingdom-solo", "drophammers-win", "kingdom-house-rules"];
const GAMES_TO_FETCH = 1000;

/**
 * Stores so many finished games, of Kingdom Dice and Drophammers, and gives their megabytes.
 * @param {Page} page @param {number} count
 */
export async function storeFinishedGames(page, count) {
  const saves = [];
  for (const name of FINISHED) {
    await importGame(page, fixture(name));
    saves.push(JSON.parse(await storedText(page)));
  }
  const copies = Array.from({ length: count - saves.length }, (_, number) => {
    const [id, updated] = [`copy-${number}`, new Date(Date.UTC(2020, 0, 1, number)).toISOString()];
    return [`pipsheet:game:${id}`, JSON.stringify({ ...saves[number % saves.length], id, origin: id, updated })];
  });
  await page.evaluate(writeItems, Object.fromEntries(copies));
  return copies.reduce((bytes, [, text]) => bytes + text.length, 0) / 1e6;
}

/**
 * From the tap on "Link this device" until the new device has stored every game, and then what one move sends.
 * @param {InNewBrowser} inNewBrowser
 * @returns {Promise<(string | number)[][]>}
 */
export async function newDevice(inNewBrowser) {
  const folder = scratchFolder();
  const server = await startPipsheet(`sqlite:${join(folder.path, "players.sqlite")}`, ["--site", "dist"]);
  const onServer = { baseURL: server.url };
  /** @param {Page} first */
  async function measure(first) {
    const megabytes = await storeFinishedGames(first, GAMES_TO_FETCH);
    await expectInStep([first]);
    const times = [];
    for (let run = 0; run < 3; run++) {
      await inNewBrowser(async (second) => {
        await second.goto(await showLink(first));
        await button(second, "Link this device").waitFor();
        const tapped = performance.now();
        await button(second, "Link this device").click();
        await second.waitForFunction(
          (count) => store.keys().filter((key) => key.includes(":game:")).length === count,
          GAMES_TO_FETCH,
          { polling: 20 },
        );
        times.push(performance.now() - tapped);
      }, onServer);
      await first.goto("#/");
    }
    await importGame(first, pencilGame("played"));
    await expectInStep([first]);
    const posts = watchPosts(first);
    await mainButton(first).click();
    await expectInStep([first]);
    const sent = posts.filter((post) => post.postDataJSON().batch).map((post) => post.postDataBuffer().length);
    const time = `${(Math.max(...times) / 1000).toFixed(2)} s`;
    return [`${megabytes.toFixed(1)} MB`, time, sent.join(" + "), (await storedText(first)).length];
  }
  try {
    const head = ["1,000 games", "On a new device, slowest of 3", "Bytes that a move sends", "Bytes of its game"];
    return [head, await inNewBrowser(measure, onServer)];
  } finally {
    await server.stop();
    folder.remove();
  }
}
