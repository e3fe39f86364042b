import { button, expect, fixture, importGame, printed, test } from "./support/app.js";
import { bigFight, LARGEST_QUEST } from "./support/drophammers.js";

for (const format of ["A4", "Letter"]) {
  test(`the Drophammers kit has at most five pages on ${format}, none blank, for any quest`, async ({ page }) => {
    const expectKit = async (pages, pattern) => {
      await expect(page.locator(".paper, .table").first()).toBeVisible();
      const kit = await printed(page, format);
      expect(kit.pages).toBe(pages);
      expect(kit.texts.filter((text) => text.includes("Robert Lausevic"))).toHaveLength(pages);
      expect(kit.text).toMatch(pattern);
    };
    await page.goto("#/print/drophammers");
    await expect(page.locator(".paper").first()).toBeVisible();
    await expectKit(await page.locator(".paper").count(), /First Aid.*Tribe Hammer.*Lead Die.*Old Road.*Troll/);
    expect(await page.locator(".paper").count()).toBeLessThanOrEqual(5);

    await importGame(page, bigFight());
    await expectKit(4, /Ada.*Dot.*Tribe Hammer.*Test pit/);
    await importGame(page, { ...bigFight(), setup: { quest: LARGEST_QUEST }, moves: [] });
    await expectKit(5, /Tribe Hammer/);
  });

  test(`Kingdom Dice is one page a sheet on ${format}, with its reminder and credit and no chrome`, async ({
    page,
  }) => {
    await page.goto("#/print/kingdom-dice");
    await expect(page.locator(".paper")).toBeVisible();
    const blank = await printed(page, format);
    expect(blank.pages).toBe(1);
    expect(blank.text).toMatch(/Adventures.*Two dice, shared by everyone.*Isaac Williams.*Unofficial/);
    expect(blank.text).not.toMatch(/copy|Blank sheets|Player 1/);
    await button(page, "More copies").click();
    expect((await printed(page, format)).pages).toBe(2);

    await importGame(page, { ...fixture("kingdom-mid-round"), players: ["Ada", "W".repeat(40)] });
    for (const route of [page.url(), `${page.url()}/print`]) {
      await page.goto(route);
      await expect(page.locator(".sheet, .paper-sheet").first()).toBeVisible();
      const played = await printed(page, format);
      expect([played.pages, played.texts[0].includes("Ada"), played.text.includes("Done")]).toEqual([2, true, false]);
    }
  });
}
