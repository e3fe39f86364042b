// Seeded random taps, undos, reloads and a second tab. The fixture fails the test on any panic.
import { expect, importGame, replay, seededPicker, storedText, test } from "./support/app.js";
import { GAMES } from "./support/games.js";

const BURSTS = 14;
const TAPS_IN_A_BURST = 25;

/** Runs in the page. It stays within the game, and leans toward legal moves so that the game gets somewhere. */
async function tapAtRandom({ seed, taps }) {
  const LEAVES_THE_GAME = /Export|Continue in pencil|Rematch|Give up|ended|Finish|Play on|Explain|Share/;
  const pools = [
    ".offered, .dock .main",
    ".offered, .face-pad button",
    ".offered",
    ".table button",
    ".table button",
    ".undo, .redo",
  ];
  let state = seed;
  const pick = (items) => items[((state = (state * 48271) % 2147483647) >> 8) % items.length];
  for (let tap = 0; tap < taps; tap++) {
    const scope = [...document.querySelectorAll(".ending, dialog[open]")].at(-1);
    const all = scope ? scope.querySelectorAll("button") : document.querySelectorAll(pick(pools));
    pick([...all].filter((target) => !LEAVES_THE_GAME.test(target.ariaLabel ?? target.textContent)))?.click();
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** What the page shows of the game itself, whatever is picked up or open. */
const standing = (page) =>
  page.evaluate(() => ({
    round: document.querySelector(".round").textContent,
    seats: [...document.querySelectorAll(".seat-tab")].map((tab) => tab.ariaLabel),
    log: [...document.querySelectorAll(".recent-log li")].map((line) => line.textContent),
  }));

/** A tab that tapped before it had heard of the last burst would start a second game. */
const heldText = (tab) => tab.evaluate(() => store.get(`pipsheet:game:${location.hash.split("/")[2]}`));

for (const { id, save } of GAMES) {
  for (const mode of ["rules", "pencil"]) {
    test(`after a monkey has played ${id} in ${mode} mode, the stored game is the one on screen`, async ({
      page,
      context,
    }) => {
      const pick = seededPicker(id.length + mode.length);
      await importGame(page, { ...save, mode, moves: [], players: ["Ada", "Bo"] });
      const tabs = [page, await context.newPage()];
      await tabs[1].goto(page.url());

      for (let burst = 1; burst <= BURSTS; burst++) {
        const tab = pick(tabs);
        if (pick([true, false, false, false])) await tab.reload();
        await expect(tab.locator(".table")).toBeVisible();
        await tab.evaluate(tapAtRandom, { seed: burst * 7919, taps: TAPS_IN_A_BURST });
        // A hint is stored once its code has arrived, which may be after the burst.
        await expect
          .poll(async () => new Set([await storedText(tab), ...(await Promise.all(tabs.map(heldText)))]).size)
          .toBe(1);
      }

      const stored = await storedText(page);
      expect(JSON.parse(stored).moves.length).toBeGreaterThan(15);
      expect(replay(stored).scores).toEqual(JSON.parse(stored).standing.scores);
      const fresh = await context.newPage();
      await fresh.goto(page.url());
      await expect(fresh.locator(".table")).toBeVisible();
      for (const tab of tabs) await expect.poll(() => standing(tab)).toEqual(await standing(fresh));
    });
  }
}
