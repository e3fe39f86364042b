// High contrast, large text and the browser's translator.
import { button, expect, expectNoSidewaysScroll, importGame, mainButton, test } from "./support/app.js";
import { bigFight } from "./support/drophammers.js";
import { GAMES } from "./support/games.js";

test.use({ viewport: { width: 390, height: 664 } });

/** Runs in the page, and does to its text what a translator does. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  const mayChange = (text) =>
    text.data.trim() && text.parentElement.translate && !text.parentElement.closest("script, style, svg");
  const changed = texts.filter(mayChange);
  for (const text of changed)
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  return changed.length;
}

const allText = (page, selector) => page.locator(selector).evaluate((element) => element.textContent);

for (const { id, save, taps } of GAMES) {
  test(`${id} goes on changing under a translator, which can still reach its prose`, async ({ page, context }) => {
    await importGame(page, save);
    for (const tap of taps) {
      expect(await page.evaluate(translate)).toBeGreaterThan(0);
      await tap(page);
    }
    const fresh = await context.newPage();
    await fresh.goto(page.url());
    for (const part of [".bar", ".dock-hand", ".dock-words", ".dock .main", ".dock-dice"]) {
      await expect.poll(() => allText(fresh, part)).toBe(await allText(page, part));
    }
  });

  test(`${id} at twice the text size overlaps nothing, and its main button is in view`, async ({ page }) => {
    await importGame(page, { ...save, real_dice: true });
    await page.addStyleTag({ content: "html { font-size: 200% }" });
    await expectNoSidewaysScroll(page);
    await expect(mainButton(page)).toBeInViewport({ ratio: 1 });
    const overlaps = await page.locator(".bar > *, .dock :is(button, .chip, .prompt)").evaluateAll((all) => {
      const boxes = all.map((each) => [each, each.getBoundingClientRect()]).filter(([, box]) => box.width > 1);
      const meet = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
      const clipped = all.filter((each) => each.matches(".main") && each.scrollWidth > each.clientWidth);
      const met = boxes.filter(([, box], index) => boxes.slice(0, index).some(([, other]) => meet(box, other)));
      return [...clipped, ...met.map(([each]) => each)].map((each) => each.className);
    });
    expect(overlaps).toEqual([]);
  });
}

test("the counts outside a game go on changing under a translator", async ({ page }) => {
  await page.goto("#/print/kingdom-dice");
  await expect(page.locator(".page-count")).toContainText("1 page");
  await page.evaluate(translate);
  await button(page, "2").click();
  await expect(page.locator(".page-count")).toContainText("2 pages");
});

test("in high contrast the offers, the marks and the seat in view stand out", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await importGame(page, bigFight());
  await button(page, "Die, 5").click();
  const style = (selector, name, part) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, [name, part]) => getComputedStyle(element, part)[name], [name, part]);
  const paper = await style("body", "backgroundColor");
  expect(await style(".foe.offered", "outlineStyle")).toBe("solid");
  expect(await style(".ability:not(.offered)", "outlineStyle")).toBe("none");
  expect(await style(".foe.offered", "outlineColor")).not.toBe(paper);
  expect(await style(".hand-die[aria-pressed=true]", "backgroundColor")).not.toBe(paper);
  expect(await style(".sheet text.hand", "fill")).not.toBe(await style(".sheet rect", "fill"));
  const [viewed, other] = ["true", "false"].map((pressed) =>
    style(`.seat-tab[aria-pressed=${pressed}]`, "backgroundColor", "::before"),
  );
  expect(await viewed).not.toBe(await other);
});

test("the list of games and the score pad stay right under a translator", async ({ page }) => {
  for (const { save } of GAMES) await importGame(page, save);
  await page.goto("#/");
  const titles = page.locator(".rows strong");
  await expect(titles).toHaveCount(3);
  const before = await titles.allTextContents();
  await page.evaluate(translate);
  await button(page, /^Delete/)
    .first()
    .click();
  await expect(titles).toHaveText(before.slice(1));

  await page.goto("#/monster-lands/score");
  const glory = page.getByRole("textbox", { name: "Glory", exact: true }).first();
  await glory.fill("4");
  await page.evaluate(translate);
  await glory.fill("17");
  await expect(page.locator(".clan-scores td").first()).toHaveText("17");
});
