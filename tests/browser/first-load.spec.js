// The page fetches what it needs when it needs it.
import { button, expect, importGame, test } from "./support/app.js";
import { filesFetched, firstLoad, gzippedKilobytes } from "./support/downloads.js";
import { GAMES } from "./support/games.js";

// The target is 550 KB. Two games miss it, as docs/speed.md explains, and are held where they stand.
const MOST_KILOBYTES = { "kingdom-dice": 550, drophammers: 595, "monster-lands": 570 };

const partsAmong = (files) => [...files].flatMap((file) => /split_(\w+)\.wasm$/.exec(file)?.[1] ?? []);
const partOf = (id) => id.replace("-dice", "").replace("-", "_");

for (const { id, save } of GAMES) {
  test(`a new game of ${id} takes its own part alone, and at most ${MOST_KILOBYTES[id]} KB`, async ({ page, site }) => {
    const files = await firstLoad(page, site.url, id);
    expect(partsAmong(files)).toEqual([partOf(id)]);
    expect(gzippedKilobytes(files)).toBeLessThanOrEqual(MOST_KILOBYTES[id]);
  });

  test(`importing a save of ${id} fetches no other game's code`, async ({ page, site }) => {
    const files = filesFetched(page, site.url);
    await importGame(page, save);
    await expect(button(page, "Menu")).toBeVisible();
    expect(partsAmong(files)).toContain(partOf(id));
    expect(partsAmong(files).filter((part) => !part.startsWith(partOf(id)))).toEqual(["decoder", "pages"]);
  });
}
