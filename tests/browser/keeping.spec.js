import { readFileSync } from "node:fs";
import {
  PHONE,
  button,
  downloaded,
  everythingStored,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  fileOf,
  fixture,
  importGame,
  link,
  newGame,
  offerFile,
  saveOf,
  test,
} from "./support/app.js";
import { eraseAllButCookies, fillStorage } from "./support/storage.js";

const VERSION_1 = readFileSync("tests/backups/version-1.backup.json");
const MARKUP = '<img src=x onerror=a()>&"';

test.use(PHONE);

const backupOf = (saves) => ({
  format: "pipsheet-backup",
  version: 1,
  items: Object.entries(saves).map(([id, save]) => ({ kind: "game", id, text: JSON.stringify(save) })),
});

async function restore(page, file, summary) {
  await page.goto("#/");
  await link(page, "Backup").click();
  await page.getByLabel("Restore a backup").setInputFiles(fileOf(file));
  await expect(page.getByText(summary)).toBeVisible();
}

test("a backup brings everything back into an empty app, around a damaged game", async ({ page }) => {
  await restore(page, VERSION_1, "Added 5, updated 0, skipped 1.");
  await expect(page.getByText('Game "damaged": it cannot be read. The file is cut short')).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  const before = await everythingStored(page);
  const { name, bytes } = await downloaded(page, () => button(page, "Download a backup").click());
  expect(name).toMatch(/^pipsheet-[\d-]+\.backup\.json$/);

  await eraseAllButCookies(page);
  await restore(page, bytes, "Added 5, updated 0, skipped 0.");
  await restore(page, bytes, "Added 0, updated 0, skipped 5.");
  expect(await everythingStored(page)).toEqual(before);
});

test("restoring over other games loses no later state", async ({ page }) => {
  const [early, late, other] = [["1 start 3"], ["1 start 3", "roll 3 5"], ["1 start 4"]].map((moves) =>
    saveOf("kingdom-dice", moves, { players: [MARKUP] }),
  );
  await restore(page, backupOf({ a: early, b: late, c: early }), "Added 3, updated 0, skipped 0.");
  await restore(page, backupOf({ a: late, b: early, c: other }), "Added 1, updated 1, skipped 1.");
  await expect(page.getByText(`(${MARKUP}): the one here has more moves.`)).toBeVisible();
  const stored = await everythingStored(page);
  const moves = ["a", "b", "c", "cx"].map((id) => JSON.parse(stored[`pipsheet:game:${id}`]).moves);
  expect(moves).toEqual([late.moves, late.moves, early.moves, other.moves]);
});

test("a restore into full storage says so, and leaves it as it was", async ({ page }) => {
  await importGame(page, fixture("kingdom-solo", 3));
  await page.evaluate(fillStorage);
  const before = await everythingStored(page);
  await restore(page, VERSION_1, "Added 0, updated 0, skipped 6.");
  await expect(page.getByText("Storage is full. Keep the file")).toBeVisible();
  await page.goto("#/");
  await expect(page.locator(".rows li")).toHaveCount(1);
  await page.reload();
  expect(await everythingStored(page)).toEqual(before);
});

test("a big restore shows its progress", async ({ page }) => {
  const games = Array.from({ length: 300 }, (_, index) => [`game-${index}`, fixture("kingdom-three-seats")]);
  await page.addInitScript(() => {
    new MutationObserver(() => {
      window.sawProgress ||= /Restoring: [1-9]/.test(document.body?.textContent);
    }).observe(document, { subtree: true, childList: true, characterData: true });
    // A clock that leaps makes every slice of work due for a rest, however fast the machine.
    let now = Date.now();
    Date.now = () => (now += 10);
  });
  await restore(page, backupOf(Object.fromEntries(games)), "Added 300, updated 0, skipped 0.");
  expect(await page.evaluate(() => window.sawProgress)).toBe(true);
});

test("Import takes a backup, a quest and a box, and a file offered elsewhere is pointed to it", async ({ page }) => {
  const quest = readFileSync("quests/old-road.quest.json");
  const box = { format: "pipsheet-box", version: 2, cards: [{ type: "land", name: "High ridge" }] };
  await page.setViewportSize({ width: 390, height: 400 });
  for (const [file, result] of [
    [VERSION_1, "Added 5, updated 0, skipped 1."],
    [quest, /^Imported/],
    [quest, "was already here."],
    [box, "High ridge"],
    [readFileSync("tests/faults/trailing-comma.quest.json"), "remove the comma"],
    [readFileSync("public/fonts/asap-bold.woff2"), "It is not a Pipsheet save, sheet, quest, box or backup, nor a PDF"],
  ]) {
    await offerFile(page, file);
    await expect(page.getByText(result).first()).toBeVisible();
  }
  await expect(page.locator(".refusal")).toBeInViewport({ ratio: 0.9 });
  await restore(page, fixture("kingdom-solo"), "use Import on the home page");
});

test("a restored theme and language apply at once, and the report names them", async ({ page }) => {
  const item = ([id, value]) => ({ kind: "preference", id, text: JSON.stringify(value) });
  const items = Object.entries({ theme: "dark", language: "de", "own-pencil": true }).map(item);
  await restore(page, { ...backupOf({}), items }, "Deine Wahl des Blatts: neu auf diesem Gerät.");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator(".restore-report")).not.toContainText("own-pencil");
});

test("persistent storage is asked for with the first game", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
    navigator.storage.persisted = async () => window.asked > 0;
  });
  await page.goto("#/backup");
  await expect(button(page, "Ask it to keep them")).toBeVisible();
  await newGame(page, "kingdom-dice");
  await importGame(page, fixture("kingdom-solo", 3));
  await page.goto("#/backup");
  await expect(page.getByText("This browser has agreed")).toBeVisible();
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test("a browser that cannot be asked still plays", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.storage);
  await newGame(page, "kingdom-dice");
  await page.goto("#/backup");
  await expect(page.getByText("This browser cannot be asked")).toBeVisible();
});

test("history gives each player's record", async ({ page }) => {
  const game = { ...fixture("kingdom-three-seats"), players: [MARKUP, "Bo", "Cy"] };
  const { scores } = JSON.parse(readFileSync("tests/games/kingdom-three-seats.expected.json", "utf8"));
  const saves = { a: game, b: game, c: fixture("drophammers-lost"), d: fixture("kingdom-solo", 3) };
  await restore(page, backupOf(saves), "Added 4");
  await page.goto("#/");
  await link(page, "History").click();
  const wins = scores[0] === Math.max(...scores) ? 2 : 0;
  await expect(page.locator(".person", { has: page.getByRole("heading", { name: MARKUP }) })).toContainText(
    `2 games · won ${wins} of 2 · best ${scores[0]}`,
  );
  await expect(page.getByRole("img", { name: `Latest scores of Bo: ${scores[1]} and ${scores[1]}` })).toBeVisible();
  await expect(link(page, "Open")).toHaveCount(3);
  await expect(page.locator(".played", { hasText: "Drophammers" })).toContainText("lost");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test("fairness keeps the app's dice from real ones, and counts a copy once", async ({ page }) => {
  const game = saveOf("kingdom-dice", ["roll 1 2", ...Array(15).fill("roll 6 6")], { mode: "pencil", rolled_by: "a" });
  await restore(page, backupOf({ game, copy: game }), "Added 2");
  await page.goto("#/history");
  await expect(page.getByRole("img", { name: "The app's dice, faces 1 to 6: 1, 1, 0, 0, 0 and 0" })).toBeVisible();
  await expect(page.getByRole("img", { name: "Real dice, faces 1 to 6: 0, 0, 0, 0, 0 and 30" })).toBeVisible();
  await expect(page.locator(".charted")).toContainText(["Too few to judge", /5\.0 of each face.*Very uneven/]);
});

test("a backup with a bad byte gives its whole games, and says that one is lost", async ({ page }) => {
  await restore(page, readFileSync("tests/faults/one-bad-byte.backup.json"), "Added 2, updated 0, skipped 1.");
  await expect(page.getByRole("alert")).toContainText("Some items could not be restored");
  await restore(page, readFileSync("tests/faults/cut-inside-letter.backup.json"), "Added 0, updated 0, skipped 2.");
  await expect(page.getByRole("alert")).toContainText("cut short");
});

test("a game that is exported, renamed and imported twice is one win, as are two spellings", async ({ page }) => {
  await importGame(page, { ...fixture("kingdom-three-seats"), players: ["Ada", "Bo", "Émile"] });
  await page.goto("#/");
  const { bytes } = await downloaded(page, () => button(page, /^Export/).click());
  await button(page, /^Rename/).click();
  await page.getByLabel("Name", { exact: true }).fill("Friday");
  await button(page, "Save").click();
  await expect(button(page, "Delete Friday")).toBeVisible();
  for (let times = 0; times < 2; times++) await importGame(page, bytes);
  await importGame(page, { ...fixture("kingdom-solo"), players: ["e\u0301MILE"] });
  await page.goto("#/history");
  await expect(page.locator(".person", { has: page.getByRole("heading", { name: "Émile" }) })).toContainText(
    "2 games · won 1 of 1",
  );
  await expect(link(page, "Open")).toHaveCount(2);
});
