// The lessons on the page. tests/native/scenes/lessons.rs holds their scripts.
import { button, expect, expectAccessible, mainButton, newGame, PHONE, storedMoves, test } from "./support/app.js";

test.use(PHONE);

const card = (page) => page.getByRole("complementary", { name: "Guide" });

/** The middle of the one ringed element, if it is in full view with nothing over it. */
function ringedPoint() {
  const [target, ...others] = document.querySelectorAll(document.querySelector(".coach").dataset.target);
  if (!target || others.length > 0 || getComputedStyle(target).outlineWidth !== "3px") return null;
  const { left, width, top, bottom } = target.getBoundingClientRect();
  const x = left + width / 2;
  const isClear = [top + 4, bottom - 4].every((y) => target.contains(document.elementFromPoint(x, y)));
  return isClear && [x, (top + bottom) / 2];
}

/** Taps by position, so that the test does no scrolling for the guide. */
async function followRing(page) {
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  await page.mouse.click(...(await (await page.waitForFunction(ringedPoint)).jsonValue()));
}

const isAtTheEnd = (page) => page.locator(".coach progress").evaluate((bar) => bar.value === bar.max);

for (const [game, { goal, lastMove }] of Object.entries({
  "kingdom-dice": { goal: "Score all you can", lastMove: "1 done" },
  drophammers: { goal: "To win", lastMove: "1 block 2" },
})) {
  test(`following the ring plays the lesson of ${game}, across a reload`, async ({ page }) => {
    await page.goto(`#/${game}/learn`);
    await expect(card(page)).toContainText(goal);
    const room = await page.locator(".sheet-room").boundingBox();
    await followRing(page);
    await followRing(page);
    await expect(page.getByRole("progressbar", { name: /^Step 2 of/ })).toBeVisible();
    await button(page, "Hint").click();
    await expect(page.locator(".dock-notice")).toContainText("One thing at a time");
    await expectAccessible(page);

    await page.reload();
    while (!(await isAtTheEnd(page))) {
      expect(await page.locator(".sheet-room").boundingBox()).toEqual(room);
      await followRing(page);
    }
    await followRing(page);
    await expect(page.getByRole("dialog", { name: "What you have learned" }).getByRole("listitem")).toHaveCount(5);
    expect((await storedMoves(page)).at(-1)).toBe(lastMove);
    await button(page, "Play on").click();
    await expect(card(page)).toBeHidden();
    await expect(mainButton(page)).toHaveText("Roll");
  });
}

test("Skip leaves an ordinary game, and a new one fetches no lesson", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url().split("/").pop()));
  await newGame(page, "kingdom-dice");
  expect(fetched).toContain("split_kingdom.wasm");
  expect(fetched.filter((file) => /guide|lesson|bots/.test(file))).toEqual([]);

  await page.goto("#/kingdom-dice/learn");
  await button(page, "Next").click();
  await expect(page.locator(".offered")).toHaveCount(1);
  await button(page, "Skip").click();
  await expect(card(page)).toBeHidden();
  await expect(page.locator(".offered")).toHaveCount(6);
});
