// A newcomer's ways into a game, as `pipsheet serve` sends them, for the tests and the benchmark alike.
import { call } from "../../server/support/client.js";
import { saveOf } from "./app.js";
import { journey, questOf } from "./drophammers.js";

const PLAYERS = ["Ada", "Bo"];
const learn = (game) => ({ name: `Learn ${game}`, game, address: async () => `#/${game}/learn` });
const table = (save) => ({
  name: `A table of ${save.game}`,
  game: save.game,
  address: async (server) => `#/join/${(await call(server, "tables", { body: { ...save, players: PLAYERS } })).code}`,
});

export const WAYS_IN = [
  learn("kingdom-dice"),
  learn("drophammers"),
  table(saveOf("kingdom-dice", [])),
  table(journey(questOf({ name: "Orc", hp: 30, damage: "d6" }, 2), [])),
  table(saveOf("monster-lands", [])),
];

/** Runs in the page. It takes Ada's seat the moment that it is offered, and notes when each thing has been painted. */
function watchArrival() {
  const wanted = { home: "#home-page .box", sheet: "[data-cell]" };
  window.arrival = { found: {}, painted: {} };
  new MutationObserver(() => {
    const seat = [...document.querySelectorAll(".menu button")].find((button) => button.textContent === "I am Ada");
    seat?.click();
    for (const [thing, selector] of Object.entries(wanted)) {
      if (window.arrival.found[thing] || !document.querySelector(selector)) continue;
      window.arrival.found[thing] = performance.now();
      requestAnimationFrame(() => setTimeout(() => (window.arrival.painted[thing] = performance.now())));
    }
  }).observe(document, { childList: true, subtree: true });
}

/**
 * Opens an address in a browser that has nothing yet, until `thing` is painted. `files` has all that was asked for
 * before that was drawn, and the fonts that it needs, each with its bytes on the wire. Nothing waits for a picture, so
 * those are counted apart.
 */
export async function visit(page, url, thing) {
  await page.addInitScript(watchArrival);
  await page.goto(url, { waitUntil: "commit" });
  const painted = await page.waitForFunction((thing) => window.arrival.painted[thing], thing, { polling: 200 });
  const files = await page.evaluate(async (thing) => {
    await document.fonts.ready;
    const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    return entries
      .filter(({ startTime, name }) => startTime < window.arrival.found[thing] || name.endsWith(".woff2"))
      .map(({ name, transferSize }) => ({
        name: new URL(name).pathname.split("/").at(-1),
        bytes: transferSize,
        isPicture: name.includes("/pictures/"),
      }));
  }, thing);
  const total = (some) => some.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
  const pictureKilobytes = total(files.filter(({ isPicture }) => isPicture));
  return {
    milliseconds: await painted.jsonValue(),
    kilobytes: total(files) - pictureKilobytes,
    pictureKilobytes,
    files,
  };
}
