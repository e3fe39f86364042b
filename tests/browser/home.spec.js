// The home page's first screen, and the settings behind it.
import { boxLink, button, expect, expectAccessible, link, newGame, PHONE, test } from "./support/app.js";

test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

test("the first screen has every game, the one to continue and the daily", async ({ page }) => {
  await newGame(page, "kingdom-dice");
  await link(page, "Home").click();
  await expect(link(page, "Play")).toHaveCount(4);
  const others = [
    link(page, /^Continue/),
    link(page, /^Daily game \d/),
    link(page, /^Daily quest \d/),
    link(page, "Join a table"),
  ];
  for (const each of [...(await link(page, "Play").all()), ...others]) await expect(each).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await expect(await boxLink(page, "kingdom-dice", "Rules")).toBeVisible();
});

test("a newcomer sees each game's cover, players, time and Play, and no chores", async ({ page }) => {
  await page.goto("#/");
  const box = page.getByRole("article", { name: "Dwarves and Drophammers" });
  await expect(box).toContainText("1–4 players · 45 min");
  await expect(link(box, "Play")).toBeInViewport({ ratio: 1 });
  await expect.poll(() => box.locator(".picture use").evaluate((cover) => cover.getBBox().width)).toBeGreaterThan(100);
  for (const chore of [link(page, "Backup"), page.getByText("Import")]) await expect(chore).not.toBeInViewport();
});

test("the theme and the pen change at once, and stay through a reload", async ({ page }) => {
  const looks = async () => [
    await page.locator("body").evaluate((body) => getComputedStyle(body).color),
    await page.locator(".seat-tab.pen-1").evaluate((tab) => getComputedStyle(tab).getPropertyValue("--pen")),
  ];
  await newGame(page, "kingdom-dice", { players: ["Ada", "Bo"] });
  const seen = [await looks()];
  for (const choice of ["Red", "Dark"]) {
    await button(page, "Menu").click();
    await link(page, "Settings").click();
    await page.getByLabel(choice, { exact: true }).check();
    await expectAccessible(page);
    await page.goBack();
    seen.push(await looks());
  }
  const [first, withPen, inTheDark] = seen;
  expect([withPen[0] === first[0], withPen[1] === first[1], inTheDark[0] === first[0]]).toEqual([true, false, false]);
  await page.reload();
  expect(await looks()).toEqual(inTheDark);
});
