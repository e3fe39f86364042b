// The sheets and the dock are changed in place: only what is new is drawn, and the focus stays.
import {
  button,
  cell,
  expect,
  fixture,
  fromMenu,
  importGame,
  link,
  mainButton,
  prompt,
  saveOf,
  seededPicker,
  test,
} from "./support/app.js";
import { drawing } from "./support/drawn.js";
import { journey, PARTY, questOf } from "./support/drophammers.js";

const GNATS = { name: "Gnat", hp: 4, damage: "d6-5" };

test("a turn to another seat inks in only what is new on that sheet", async ({ page }) => {
  await importGame(
    page,
    saveOf("kingdom-dice", ["1 start 3", "2 start 5"], { players: ["Ada", "Bo"], real_dice: true }),
  );
  const fresh = page.locator(".drawing:not(.put-away) .fresh");
  for (const name of [/^Bo,/, /^Ada,/]) await button(page, name).click();
  await expect(page.locator(".fresh")).toHaveCount(0);

  // A 5 and a 4 give Bo a food, and attack no border.
  for (const face of [5, 4]) await button(page, `Rolled ${face}`).click();
  await expect(prompt(page)).toContainText("Ada");
  await expect(fresh).toHaveCount(0);
  await button(page, /^Bo,/).click();
  await expect(fresh).not.toHaveCount(0);
  const row = await cell(page, "food.5").boundingBox();
  for (const mark of await fresh.all()) {
    const { y, height } = await mark.boundingBox();
    expect(Math.abs(y + height / 2 - (row.y + row.height / 2)), "it is in row 5").toBeLessThan(row.height / 2);
  }
});

test("a horde's slain leave without the rest being drawn again, and the monsters stay one tab stop", async ({
  page,
}) => {
  const moves = ["march", "roll 5", "1 hit 1 with 5", "1 done"];
  await importGame(page, journey(questOf(GNATS, 8), moves));
  const [stops, survivor] = [page.locator(".foe[tabindex='0']"), await cell(page, "monster.2").elementHandle()];
  await expect(stops).toHaveAttribute("data-cell", "monster.1");
  await mainButton(page).click();
  await expect(page.locator(".foe")).toHaveCount(7);
  await expect(stops).toHaveAttribute("data-cell", "monster.2");
  expect(await survivor.evaluate((card) => card.isConnected)).toBe(true);

  await page.locator(".undo").click();
  await expect(page.locator(".foe")).toHaveCount(8);
  await expect(page.locator(".foe:not([tabindex='-1'])")).toHaveCount(1);
});

test("the focus moves to the main button when the die that held it is taken back", async ({ page }) => {
  await importGame(page, journey(questOf(GNATS, 2), ["march"]));
  await mainButton(page).click();
  await page.locator(".hand-die").first().focus();
  await page.keyboard.press("Control+z");
  await expect(mainButton(page)).toBeFocused();
});

test("a review can jump from any fight into any other, and still ends as it opened", async ({ page }) => {
  await importGame(page, fixture("drophammers-win"));
  await link(page, "Review").click();
  await expect(button(page, "Show on the sheet")).toBeVisible();
  const [slider, pick] = [page.getByRole("slider", { name: "Step" }), seededPicker(5)];
  const atTheEnd = async () => {
    await slider.press("End");
    await page.locator(".seat-tab").first().click();
    return page.evaluate(drawing);
  };
  const opened = await atTheEnd();
  for (let jump = 0; jump < 60; jump++) {
    const steps = [...Array(Number(await slider.getAttribute("max"))).keys()];
    await slider.fill(String(pick(steps)));
  }
  expect(await atTheEnd()).toEqual(opened);
});

test("a counter's new number is seen to be drawn, and no other is", async ({ page }) => {
  await importGame(page, saveOf("monster-lands", ["draw W2", "1 set glory 4"], { players: PARTY }));
  await button(page, "Glory: one more").click();
  await expect(page.locator(".fresh")).toHaveText(["5"]);
});

test("a rename leaves nothing of the earlier sheet", async ({ page }) => {
  await importGame(page, fixture("drophammers-mid-round"));
  await fromMenu(page, "Change players");
  await page.getByLabel("Player 1", { exact: true }).fill("Annabel");
  await button(page, "Save").click();
  await page.locator(".undo").click();
  await page.locator(".seat-tab").first().click();
  const drawn = await page.evaluate(drawing);
  await page.reload();
  await page.locator(".seat-tab").first().click();
  expect(drawn).toEqual(await page.evaluate(drawing));
});
