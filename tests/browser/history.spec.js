// The group's memory: paper games, merged names, and what goes out to other programs.
import { button, downloaded, expect, expectAccessible, fileOf, link, PHONE, test } from "./support/app.js";

test.use(PHONE);

async function enterPaperGame(page, scores) {
  await button(page, "Enter a paper game").click();
  for (const [index, [name, score]] of Object.entries(scores).entries()) {
    await page.getByLabel(`Player ${index + 1}`, { exact: true }).fill(name);
    await page.getByRole("textbox", { name: `Score ${index + 1}` }).fill(String(score));
  }
  await button(page, "Save").click();
}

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
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await page.getByLabel("Restore a backup").setInputFiles(fileOf(bytes));
  await expect(page.getByText("Added 3")).toBeVisible();
  await page.goto("#/history");
  await expect(record).toContainText("2 games");
});

test("a paper game with a score missing is refused", async ({ page }) => {
  await page.goto("#/history");
  await enterPaperGame(page, { Ada: 41, Bo: "" });
  await expect(page.getByText("Each player needs a name and a score.")).toBeVisible();
});

test("a name stays text in the CSV and in the link to BG Stats", async ({ page }) => {
  await page.goto("#/history");
  await enterPaperGame(page, { "=1+1": 41, "B&o #2": 38 });
  const { bytes } = await downloaded(page, () => button(page, "Export as CSV").click());
  expect(bytes.toString()).toContain(",'=1+1,41,1,");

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
