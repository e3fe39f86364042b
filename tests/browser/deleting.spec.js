// Deleting, undoing that, and keeping one's place.
import {
  button,
  downloaded,
  everythingStored,
  expect,
  fixture,
  link,
  newGame,
  PHONE,
  saveOf,
  startWith,
  test,
} from "./support/app.js";
import { fillStorage } from "./support/games.js";

test.use(PHONE);

const gamesOf = (count, more = {}) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [
      `pipsheet:game:g${index + 10}`,
      saveOf("kingdom-dice", ["1 start 3"], { players: [`P${index}`], ...more }),
    ]),
  );
const rows = (page) => page.locator(".rows li");

test("an Undo with no room says so and offers the file", async ({ page }) => {
  const old = JSON.stringify({ ...fixture("kingdom-three-seats"), title: "Old" });
  await startWith(page, { "pipsheet:game:old": old });
  // The choices that a new game stores then need no room of their own.
  await newGame(page, "drophammers");
  await page.evaluate(fillStorage);
  await newGame(page, "kingdom-dice");
  await link(page, "Home").click();
  await button(page, "Delete Old").click();
  await button(page, "Undo").click();
  await expect(page.locator(".toast")).toContainText('There is no room to store "Old"');
  expect((await downloaded(page, () => button(page, "Download the file").click())).bytes.toString()).toBe(old);

  await button(page, "Delete Kingdom Dice").click();
  expect((await everythingStored(page))["pipsheet:game:old"]).toBe(old);
});

test("one toast names each game deleted, leads back through them, and expires", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await startWith(page, gamesOf(3));
  await page.clock.pauseAt(3_600_000);
  for (const left of [2, 1, 0]) {
    await button(page, /^Delete/)
      .first()
      .tap();
    await expect(rows(page)).toHaveCount(left);
  }
  await expect(page.locator(".toast p")).toHaveText(/^Deleted "Kingdom Dice" \(.P2.\)\.$/);
  await expect(page.locator(".toast small")).toHaveText(/P1.*P0/);
  await button(page, "Undo").tap();
  await expect(page.locator(".toast p")).toContainText("P1");
  await button(page, "Undo").tap();
  await expect(rows(page)).toContainText(["P1", "P2"]);
  await page.clock.fastForward(9000);
  await expect(page.locator(".toast")).toHaveCount(1);
  await page.clock.fastForward(2000);
  await expect(page.locator(".toast")).toHaveCount(0);
});

test("a game or a quest that cannot be read can be deleted, and brought back", async ({ page }) => {
  const stored = { "pipsheet:game:bad": "{ half", "pipsheet:quest:bad": "{ half" };
  await startWith(page, stored);
  const ways = { "#/": /^Delete/, "#/game/bad": "Delete it", "#/drophammers/quests": "Delete" };
  for (const [route, name] of Object.entries(ways)) {
    await page.goto(route);
    await button(page, name).click();
    expect(Object.keys(await everythingStored(page))).toHaveLength(1);
    await button(page, "Undo").click();
    expect(await everythingStored(page)).toEqual(stored);
  }
});

for (const [way, goBack] of Object.entries({
  Back: (page) => page.goBack(),
  Home: (page) => link(page, "Home").click(),
})) {
  test(`${way} from a saved game returns to its place in the list`, async ({ page }) => {
    await startWith(page, gamesOf(45));
    await button(page, "Show more").click();
    const row = rows(page).nth(33).getByRole("link");
    await row.scrollIntoViewIfNeeded();
    const { y } = await row.boundingBox();
    await row.click();
    await expect(page.locator(".table")).toBeVisible();
    await goBack(page);
    await expect(row).toBeFocused();
    await expect.poll(async () => Math.round((await row.boundingBox()).y - y)).toBe(0);
  });
}

test("a visit to the quests keeps the names and choices of a new game", async ({ page }) => {
  await page.goto("#/new/drophammers");
  await page.getByLabel("Player 1", { exact: true }).fill("Ada");
  await button(page, "Add a player").click();
  await page.getByLabel("Seat 2 is").selectOption("expert");
  await page.getByText("House rules").click();
  for (const option of [/^Real dice/, /^Rest revives/, /^The Foothills/]) await page.getByLabel(option).check();
  const form = await page.locator("form").ariaSnapshot();
  await link(page, "Quests and editor").click();
  await button(page, "Play The Foothills").click();
  await expect(button(page, "Start")).toBeVisible();
  expect(await page.locator("form").ariaSnapshot()).toBe(form);

  await button(page, "Start").click();
  await expect(page.locator(".table")).toBeVisible();
  await page.goto("#/new/drophammers");
  await expect(page.getByLabel(/^Rest revives/)).not.toBeChecked();
});
