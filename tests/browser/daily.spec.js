// The daily game's result and calendar, and a challenge on the same dice.
import {
  button,
  expect,
  expectAccessible,
  fromMenu,
  link,
  PHONE,
  saveOf,
  seededPicker,
  startWith,
  storedMoves,
  storedText,
} from "./support/app.js";
import { test } from "./support/phones.js";
import { tapSomething } from "./support/play.js";
import { writeItems } from "./support/storage.js";

test.use(PHONE);

const rolls = async (page) => (await storedMoves(page)).filter((move) => move.startsWith("roll"));
const givenUp = (save) => ({ ...save, moves: ["quit"], standing: { round: 0, over: true, scores: [15] } });

async function play(page, name, seed) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Start").click();
  await page.locator(".sheet .offered").first().waitFor();
  for (const pick = seededPicker(seed); await tapSomething(page, pick););
}

test("the result is set against the expert's, and a friend is challenged to the same dice", async ({
  page,
  site,
  newPhone,
}) => {
  await page.goto("#/kingdom-dice/daily");
  await play(page, "Ada", 1);
  const score = await page.locator(".results .total").textContent();
  await expect(page.locator(".daily-verdict")).toContainText(
    new RegExp(`You ${score}, the expert \\d+ on these dice.*A streak of 1 day`),
  );
  await expectAccessible(page);
  const hers = await rolls(page);
  await link(page, "Share").click();
  await link(page, "Challenge a friend").click();
  await expect(page.locator("h1")).toHaveText("Challenge a friend");

  const bo = await newPhone(site.url);
  await bo.goto(await page.locator(".table-link").textContent());
  await expect(bo.getByText(`scored ${score} in Kingdom Dice`)).toBeVisible();
  await play(bo, "Bo", 2);
  const his = await rolls(bo);
  expect(his.slice(0, hers.length)).toEqual(hers.slice(0, his.length));
  await expect(bo.locator(".results tbody tr")).toHaveCount(2);
  await link(bo, "Ada").click();
  await expect(bo.locator(".results .total")).toHaveText([score]);
});

test("the daily quest is the date's, and its result, calendar and shared text say that it was lost", async ({
  page,
}) => {
  await page.clock.setFixedTime(new Date(2027, 2, 1, 12));
  await page.goto("#/drophammers/daily");
  await expect(page.locator(".daily-quest h2")).toHaveText("Strommark");
  await expectAccessible(page);
  await button(page, "Start").click();
  await page.locator(".table").waitFor();
  const save = JSON.parse(await storedText(page));
  expect(save).toMatchObject({ seed: "daily-2027-03-01", setup: { quest: { title: "Strommark" } } });

  // The result has to fetch its own words.
  await page.evaluate(writeItems, { [`pipsheet:game:${save.id}`]: JSON.stringify(givenUp(save)) });
  await page.reload();
  await expect(page.locator(".daily-verdict")).toContainText(/You 15, the expert \d+ on these dice.*A streak of 1 day/);
  await expect(page.getByRole("img", { name: "0 stars of 3" })).toBeVisible();
  await page.goto(`#/drophammers/result/${save.id}`);
  await expect(page.locator(".daily-result")).toContainText("Lost on the way");
  await page.goto("#/drophammers/calendar");
  await expect(link(page, "March 1: 15, lost")).toBeVisible();
});

test("a past day is played late, and is no part of a streak", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 10, 12));
  await page.goto("#/");
  await link(page, "Daily game: calendar").click();
  await expect(link(page, "March 11")).toHaveCount(0);
  await link(page, "March 9").click();
  await page.getByLabel(/^Pencil/).check();
  await button(page, "Start").click();
  await fromMenu(page, "Finish the game");
  await link(page, /^Played late/).click();
  await expect(link(page, "March 9: 0, late")).toBeVisible();
  await expect(page.getByText("No streak yet.")).toBeVisible();
  await expectAccessible(page);
});

test("the daily button, the streak and the calendar follow midnight with no event to tell them", async ({ page }) => {
  const standing = { round: 0, over: true, scores: [0] };
  await page.clock.setFixedTime(new Date(2027, 1, 27, 23, 59));
  await startWith(page, {
    "pipsheet:game:day": saveOf("kingdom-dice", ["end"], { mode: "pencil", daily: "2027-02-27", standing }),
  });
  await expect(link(page, "Daily game 2027-02-27")).toBeVisible();
  await page.clock.setFixedTime(new Date(2027, 1, 28, 0, 0));
  await expect(link(page, "Daily game 2027-02-28")).toBeVisible();

  await link(page, "Daily game: calendar").click();
  await expect(page.locator(".streak")).toContainText("A streak of 1 day.");
  await page.clock.setFixedTime(new Date(2027, 2, 1, 8));
  await expect(page.locator(".streak")).toContainText("No streak yet.");
  await expect(link(page, "March 1")).toHaveAttribute("aria-current", "date");
});
