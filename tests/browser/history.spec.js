// The group's memory: paper games, merged names, and what goes out to other programs.
import { readFileSync } from "node:fs";
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  fileOf,
  fixture,
  importGame,
  link,
  newGame,
  PHONE,
  saveOf,
  storedText,
  test,
} from "./support/app.js";
import { eraseAllButCookies, storeItems } from "./support/storage.js";

test.use(PHONE);

async function enterPaperGame(page, scores) {
  await button(page, "Enter a paper game").click();
  for (const [index, [name, score]] of Object.entries(scores).entries()) {
    await page.getByLabel(`Player ${index + 1}`, { exact: true }).fill(name);
    await page.getByRole("textbox", { name: `Score ${index + 1}` }).fill(String(score));
  }
  await button(page, "Save").click();
}

test("History opens on its actions, the standings and the latest game, for all games or one", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto("#/history");
  await expect(page.getByRole("heading", { name: "No finished games yet" })).toBeVisible();
  await importGame(page, fixture("drophammers-win"));
  await page.goto("#/history");
  await enterPaperGame(page, { Ada: 30, Di: 41, Eli: 12 });
  const leaders = page.locator(".leader");
  await expect(leaders).toContainText([/Place 1/, /Place 1/, /Place 1/, /Place 4.*Ada.*won 1 of 2.*50%/, /Eli/]);
  for (const part of [button(page, /CSV/), leaders.last(), page.locator(".played h3").first()])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(link(page, "Log in BG Stats")).toHaveCount(2);

  await button(page, "Kingdom Dice").click();
  await expect(leaders.locator("bdi")).toHaveText(["Di", "Ada", "Eli"]);
  await expect(page.locator(".played [data-won]")).toHaveText("Di 41");
  await expect(page.locator(".headline")).toContainText("High score41");
  await leaders.last().click();
  await expect(page.getByRole("heading", { name: "Eli" })).toBeFocused();
});

test("a library that is shown before it has all been read ends with every game counted", async ({ page }) => {
  const ended = (origin) => JSON.stringify(saveOf("kingdom-dice", ["1 start 3", "end"], { origin }));
  const games = Array.from({ length: 130 }, (_, id) => [`pipsheet:game:g${id}`, ended(`o${id}`)]);
  await page.goto("#/history");
  await storeItems(page, Object.fromEntries(games));
  await page.reload();
  await expect(button(page, /CSV/)).toBeVisible();
  await expect(page.locator(".headline dd").first()).toHaveText("130");
  await expect(page.locator(".played")).toHaveCount(20);
});

test("paper games and merged names make one record, which a backup carries", async ({ page }) => {
  await page.goto("#/history");
  await enterPaperGame(page, { Ada: 41, Bo: 38 });
  await enterPaperGame(page, { Ada: 20, Bob: 50 });
  await button(page, "Merge names").click();
  await page.getByLabel("This name").selectOption("Bob");
  await page.getByLabel("Counts as").selectOption("Bo");
  await button(page, "Merge").click();
  const record = page.locator(".person", { has: page.getByRole("heading", { name: "Bo", exact: true }) });
  await expect(record).toContainText(/2 games · won 1 of 2 · best 50.*1 ahead, 0 level, 1 behind/);
  await expectAccessible(page);

  await page.goto("#/backup");
  const { bytes } = await downloaded(page, () => button(page, "Download a backup").click());
  await eraseAllButCookies(page);
  await page.goto("#/backup");
  await page.getByLabel("Restore a backup").setInputFiles(fileOf(bytes));
  await expect(page.getByText("Added 3")).toBeVisible();
  await page.goto("#/history");
  await expect(record).toContainText("2 games");
});

test("a paper game asks what its game allows, and points at the entry that is wrong", async ({ page }) => {
  await page.goto("#/history");
  await enterPaperGame(page, { Ada: 41, Bo: "" });
  await expect(page.getByText(/Bo. needs a score/)).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Score 2" })).toBeFocused();
  await expect(page.getByLabel("Result")).toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole("textbox", { name: "Score 2" }).fill("38");
  await page.getByRole("combobox", { name: "Game" }).selectOption("drophammers");
  await button(page, "Save").click();
  await expect(page.getByLabel("Result")).toBeFocused();
  await page.getByLabel("Result").selectOption("Won together");
  await button(page, "Save").click();
  await expect(page.locator(".person")).toContainText(["won 1 of 1", "won 1 of 1"]);
});

test("namesakes are numbered when they sit down, and cannot be merged once they have met", async ({ page }) => {
  await newGame(page, "kingdom-dice", { players: ["Kim", "kim "] });
  expect(JSON.parse(await storedText(page)).players).toEqual(["Kim", "kim 2"]);

  await page.goto("#/monster-lands/score");
  for (const clan of ["Clan 1", "Clan 2"]) await page.getByRole("textbox", { name: clan }).fill("Kim");
  await expect(page.getByRole("table").last()).toContainText("Kim 2");

  await importGame(page, readFileSync("tests/faults/one-name-twice.pipsheet.json"));
  await page.goto("#/history");
  await expect(page.locator(".played-seats li")).toHaveText(["Kim 2", "kim 2 0"]);
  await button(page, "Merge names").click();
  await button(page, "Merge").click();
  await expect(page.getByRole("alert")).toContainText("have played in the same game");
  await expect(page.locator(".person")).toContainText(["1 game", "1 game"]);
});

for (const [locale, timezoneId, separator, time] of [
  ["es-MX", "America/Mexico_City", ",", "2026-01-01 21:30:00"],
  ["nl-NL", "Pacific/Auckland", ";", "2026-01-02 16:30:00"],
  ["de-CH", "Europe/Zurich", ";", "2026-01-02 04:30:00"],
]) {
  test.describe(`${locale} in ${timezoneId}`, () => {
    test.use({ locale, timezoneId });

    test("the CSV has the player's own dates, and the region's separator", async ({ page }) => {
      const updated = "2026-01-02T03:30:00.000Z";
      await page.addInitScript(() => localStorage.setItem("pipsheet:preference:language", '"en"'));
      await page.clock.setFixedTime(updated);
      await importGame(page, { ...fixture("kingdom-solo"), updated });
      await page.goto("#/history");
      await enterPaperGame(page, { Ada: 41 });
      const { bytes } = await downloaded(page, () => button(page, "Export as CSV").click());
      const day = time.slice(0, 10);
      for (const date of [time, day]) expect(bytes.toString()).toContain(`\n"${date}"${separator}"Kingdom Dice"`);
      await page.goto("#/backup");
      expect((await downloaded(page, () => button(page, "Download a backup").click())).name).toContain(day);
    });
  });
}

test("a name stays text in the CSV and in the link to BG Stats", async ({ page }) => {
  await page.goto("#/history");
  await enterPaperGame(page, { "=1+1": 41, "B&o #2": 38 });
  const { bytes } = await downloaded(page, () => button(page, "Export as CSV").click());
  expect(bytes.toString()).toContain(`,"'=1+1",41,1,`);

  const address = new URL(await link(page, "Log in BG Stats").getAttribute("href"));
  expect(address.origin + address.pathname).toBe("https://app.bgstatsapp.com/createPlay.html");
  expect(JSON.parse(address.searchParams.get("data"))).toMatchObject({
    sourceName: "Pipsheet",
    playDate: expect.stringMatching(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/),
    players: [
      { name: "=1+1", score: 41, winner: true, startPlayer: false },
      { name: "B&o #2", score: 38, winner: false, startPlayer: false },
    ],
  });
});
