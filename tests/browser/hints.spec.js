import { readFileSync } from "node:fs";
import {
  button,
  expect,
  expectAccessible,
  importGame,
  mainButton,
  PHONE,
  saveOf,
  storedMoves,
  storedText,
  test,
} from "./support/app.js";
import { journey, questOf } from "./support/drophammers.js";

const notice = (page) => page.locator(".dock .notice");
const ringed = (page) =>
  page
    .locator(".table *")
    .evaluateAll((all) => all.filter((each) => getComputedStyle(each).outlineStyle === "solid").length);
const isAssisted = async (page) => JSON.parse(await storedText(page)).assisted;

test.use(PHONE);

async function askForHint(page) {
  await button(page, "Hint").click();
  await expect(page.locator("style.ring")).toHaveAttribute("data-target", /./);
  return page.locator(await page.locator("style.ring").getAttribute("data-target"));
}

for (const { id, save, says } of [
  {
    id: "kingdom-dice",
    save: saveOf("kingdom-dice", ["1 start 3", "roll 1 2"]),
    says: /: expected final score \d+, (against \d+ for the next best|and the next best is about as good)\.$/,
  },
  {
    id: "drophammers",
    save: journey(questOf({ name: "Orc", hp: 6, damage: 9 }, 1), ["march", "roll 5"]),
    says: /^Put (1 and 5|5 and 1) on Orc 1: that kills it\.$/,
  },
]) {
  test(`in ${id} a hint is one step: it plays nothing, says why, and marks the game`, async ({ page }) => {
    await importGame(page, save);
    const target = await askForHint(page);
    await expect(notice(page)).toHaveText(says);
    await expect(target).toBeInViewport();
    expect(await ringed(page)).toBe(1);
    expect(await storedMoves(page)).toEqual(save.moves);
    expect(await isAssisted(page)).toBe(true);
    await expectAccessible(page);

    await target.click();
    expect((await storedMoves(page)).length).toBeGreaterThan(save.moves.length);
    await expect(page.locator("style.ring")).not.toHaveAttribute("data-target");
  });
}

test("with nothing to decide there is no hint, and the game is not marked", async ({ page }) => {
  await importGame(page, saveOf("kingdom-dice", ["1 start 3"]));
  await button(page, "Hint").click();
  await expect(notice(page)).toHaveText(/no hint for this step/);
  expect(await isAssisted(page)).toBeUndefined();
});

test("a sheet in pencil and the companion have no hints", async ({ page }) => {
  for (const save of [
    saveOf("kingdom-dice", [], { mode: "pencil" }),
    saveOf("monster-lands", [], { players: ["A", "B"] }),
  ]) {
    await importGame(page, save);
    await expect(button(page, "Hint")).toHaveCount(0);
  }
});

test("tapping every hint plays a game in which the review finds no mistake", async ({ page }) => {
  test.slow();
  await importGame(page, saveOf("kingdom-dice", []));
  while (!(await page.locator(".results").count())) {
    if ((await mainButton(page).textContent()) === "Roll") await mainButton(page).click();
    const target = await askForHint(page);
    const payment = (await notice(page).textContent()).includes("with gems") ? /gem/ : /food/;
    await target.click();
    if (await page.getByRole("dialog", { name: "Pay with" }).count())
      await page.getByRole("dialog").getByRole("button", { name: payment }).click();
  }
  await expect(page.getByText(/^Assisted/)).toBeVisible();
  const score = await page.locator(".results .total").textContent();
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("heading", { name: "No costly move" })).toBeVisible();
  await button(page, "Chart").click();
  await expect(page.getByRole("dialog").getByText(`The expert scored ${score} on your dice.`)).toBeVisible();
});

test("a hint picks up its dice, so that tapping each ring completes a quest", async ({ page }) => {
  test.slow();
  const quest = JSON.parse(readFileSync("quests/foothills.quest.json", "utf8"));
  await importGame(page, journey(quest, []));
  while (!(await page.locator(".results").count())) {
    const moves = (await storedMoves(page)).length;
    const isTheTables = ["Roll", "March"].includes(await mainButton(page).textContent());
    await (isTheTables ? mainButton(page) : await askForHint(page)).click();
    for (const choice of await page
      .getByRole("dialog", { name: "Choose one" })
      .locator(".menu button:first-child")
      .all())
      await choice.click();
    expect((await storedMoves(page)).length).toBeGreaterThan(moves);
  }
  await expect(page.getByRole("dialog")).toHaveAccessibleName(/^(Victory|Quest completed)/);
});
