// The home page's first screen, and the settings behind it.
import { boxLink, button, expect, expectAccessible, link, newGame, PHONE, test } from "./support/app.js";

test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

test("the first screen has every game, the one to continue and the daily", async ({ page }) => {
  await newGame(page, "kingdom-dice");
  await link(page, "Home").click();
  const mainActions = page.locator(".box-lid").getByRole("link");
  await expect(mainActions).toHaveText(["New game", "Learn", "New game"]);
  const others = [link(page, /^Continue/), link(page, /^Daily game/), link(page, "Join a table")];
  for (const each of [...(await mainActions.all()), ...others]) await expect(each).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await expect(await boxLink(page, "kingdom-dice", "Learn")).toBeVisible();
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
