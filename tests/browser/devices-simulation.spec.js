// Three real browsers and a real server, on each database. tests/native/sync runs many more seeds against a model.
import { backUp } from "../server/support/backups.js";
import { DATABASES } from "../server/support/fixtures.js";
import { expect, importGame, seededPicker } from "./support/app.js";
import { expectInStep, gamesOn, link, nudge, pencilGame } from "./support/devices.js";
import { test } from "./support/phones.js";

const STEPS = 45;
const [BACKUP_AT, RESTORE_AT] = [10, 30];
const CLOCKS = ["2001-02-03T04:05:06Z", "2027-01-01T12:00:00Z", "2055-06-07T08:09:10Z"];

/** A move is known by its game's origin and all the moves up to it. */
function linesOf(text) {
  const { origin, moves } = JSON.parse(text);
  return moves.map((_, at) => `${origin}: ${moves.slice(0, at + 1)}`);
}

/**
 * Runs in the page. It looks and taps in one go, since another device's change may arrive in between.
 * @returns {(string | undefined)[]} the game's text before and after
 */
function tapAndRead(selector) {
  const key = `pipsheet:game:${location.hash.split("/")[2]}`;
  const before = store.get(key);
  document.querySelector(selector)?.click();
  return [before, store.get(key)];
}

for (const databaseKind of DATABASES) {
  test.describe(databaseKind, () => {
    test.use({ databaseKind });

    test("three devices come to one library, and no move that stands is gone", async ({ server, newPhone }) => {
      const pick = seededPicker(DATABASES.indexOf(databaseKind) + 24);
      const devices = [];
      for (const clock of CLOCKS) {
        const page = await newPhone(server.url);
        await page.clock.setSystemTime(clock);
        // Real dice, so that two devices' moves differ.
        await importGame(page, pencilGame(`of-${devices.length}`, { real_dice: true }));
        if (devices.length) await link(devices[0], page);
        devices.push(page);
      }
      await expectInStep(devices);

      const [made, takenBack, offline] = [new Set(), new Set(), new Set()];
      const note = ([before, after]) => {
        const [had, has] = [before, after].map((text) => (text ? linesOf(text) : []));
        has.filter((line) => !had.includes(line)).forEach((line) => made.add(line));
        had.filter((line) => !has.includes(line)).forEach((line) => takenBack.add(line));
      };
      const deeds = {
        async play(page) {
          for (const face of [pick([1, 2, 3, 4, 5, 6]), pick([1, 2, 3, 4, 5, 6])]) {
            note(await page.evaluate(tapAndRead, `.face-pad button:nth-of-type(${face})`));
          }
        },
        undo: async (page) => note(await page.evaluate(tapAndRead, ".undo")),
        rename: (page, key, step) =>
          page.evaluate(
            ([key, title]) =>
              store.get(key) && store.set(key, JSON.stringify({ ...JSON.parse(store.get(key)), title })),
            [key, `Step ${step}`],
          ),
        delete: async (page, key) => note([await page.evaluate((key) => [store.get(key), store.set(key)][0], key)]),
        async changeNetwork(page) {
          if (offline.delete(page)) await page.unroute("**/api/**");
          else await page.route("**/api/**", (call) => call.abort()).then(() => offline.add(page));
        },
      };
      const choices = "play play play play play play undo undo rename rename changeNetwork changeNetwork".split(" ");
      let restore;
      for (let step = 0; step < STEPS; step++) {
        const page = pick(devices);
        const key = pick(Object.keys(await gamesOn(page)));
        await page.goto("#/");
        await page.goto(`#/game/${key.split(":")[2]}`);
        await page.locator(".dock, .page-body").first().waitFor();
        await deeds[step === RESTORE_AT - 5 ? "delete" : pick(choices)](page, key, step);
        await Promise.all(devices.map(nudge));
        if (step === BACKUP_AT) restore = await backUp(server);
        if (step === RESTORE_AT) await restore();
      }
      for (const page of offline) await page.unroute("**/api/**");

      const kept = new Set(Object.values(await expectInStep(devices)).flatMap(linesOf));
      const standing = [...made].filter((line) => !takenBack.has(line));
      expect(standing.length).toBeGreaterThan(5);
      expect(standing.filter((line) => !kept.has(line))).toEqual([]);
    });
  });
}
