// The page fetches what it needs when it needs it.
import { button, expect, importGame, newGame, test } from "./support/app.js";
import { filesFetched, firstLoad, gzippedKilobytes } from "./support/downloads.js";
import { GAMES } from "./support/games.js";

// The target is 450 KB. Each game misses it, as docs/speed.md explains, and may not grow past these.
const MOST_KILOBYTES = { "kingdom-dice": 578, drophammers: 625, "monster-lands": 619 };

const partsAmong = (files) => [...files].flatMap((file) => /split_(\w+)\.wasm$/.exec(file)?.[1] ?? []);
const partOf = (id) => id.replace("-dice", "").replace("-", "_");

for (const { id, save } of GAMES) {
  test(`a new game of ${id} takes its own part alone, and at most ${MOST_KILOBYTES[id]} KB`, async ({ page, site }) => {
    const { first, later } = await firstLoad(page, site.url, id);
    const laterParts = partsAmong(later).filter(
      (part) => ![`${partOf(id)}_cues`, `${partOf(id)}_details`].includes(part),
    );
    expect([partsAmong(first), laterParts]).toEqual([[partOf(id)], [`${partOf(id)}_paper`, "printing"]]);
    expect(gzippedKilobytes(first)).toBeLessThanOrEqual(MOST_KILOBYTES[id]);
  });

  test(`importing a save of ${id} fetches no other game's code`, async ({ page, site }) => {
    const files = filesFetched(page, site.url);
    await importGame(page, save);
    await expect(page.locator(".print-only")).toBeAttached();
    expect(partsAmong(files)).toContain(partOf(id));
    expect(partsAmong(files).filter((part) => !part.startsWith(partOf(id)))).toEqual(["pages", "printing"]);
  });
}

test("a tap that needs Monster Lands' later code is answered once that has come", async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/split_monster_lands_details.wasm", (route) => released.then(() => route.continue()));
  await newGame(page, "monster-lands", { players: ["Ada", "Bo"] });
  await button(page, "Glory: one more").click();
  await button(page, "Battle").click();
  await expect(page.locator(".battle")).toHaveCount(0);
  release();
  await expect(page.getByRole("group", { name: "Capture at" })).toBeVisible();
});
