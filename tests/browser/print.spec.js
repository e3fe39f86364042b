// The print preview and its options.
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  fixture,
  fromMenu,
  importGame,
  PHONE,
  saveOf,
  test,
} from "./support/app.js";
import { filesFetched } from "./support/downloads.js";
import { printed } from "./support/pdf.js";

const papers = (page) => page.locator(".paper");
const openOptions = (page) => page.getByText("Options", { exact: true }).click();

test.use(PHONE);

test("a kit asks how many are playing, and remembers", async ({ page }) => {
  await page.goto("#/print/kingdom-dice");
  await expect(papers(page)).toHaveCount(1);
  await button(page, "8").click();
  await expect(papers(page)).toHaveCount(8);
  await expectNoSidewaysScroll(page);

  await page.goto("#/print/drophammers");
  await expect(button(page, "4")).toHaveAttribute("aria-pressed", "true");
  await button(page, "2").click();
  await expect(papers(page).last()).toContainText("3 goblins and an orc");
  await expect(page.locator(".paper > svg")).toHaveCount(4);
});

test("the options choose the pages, halve the sheets and add a table's rolls", async ({ page }) => {
  await page.goto("#/print/kingdom-dice");
  await button(page, "4").click();
  await openOptions(page);
  await page.getByLabel("Two sheets to a page").check();
  await expect(papers(page)).toHaveCount(2);

  await page.getByLabel("Table code").fill("10K7M-1Q0VM");
  await expect(page.getByText("That code has a typo")).toBeVisible();
  await page.getByLabel("Table code").fill("10k7m 1q0vk");
  await page.getByRole("checkbox", { name: "Sheets: Player 1 and Player 2" }).uncheck();
  await expect(page.locator(".page-count")).toContainText("2 pages");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  const { texts } = await printed(page, "A4");
  expect(texts).toEqual([expect.stringContaining("Powers"), expect.stringContaining("Rolls for table 10K7M-1Q0VK")]);

  for (const name of ["Sheets: Player 3 and Player 4", "Rolls"]) await page.getByRole("checkbox", { name }).uncheck();
  await expect(page.locator(".page-count")).toHaveText("No page is ticked.");
});

test("unticking one of two players with one name leaves the other's page, and its file's name", async ({ page }) => {
  await importGame(page, saveOf("kingdom-dice", [], { players: ["Kim", "Kim"] }));
  await fromMenu(page, "Print");
  await openOptions(page);
  await page.getByRole("checkbox", { name: "Sheet: Kim" }).first().uncheck();
  await expect(papers(page)).toHaveCount(1);
  await expect(papers(page)).toHaveAccessibleName(/^Page 2: Sheet: Kim/);
  expect((await downloaded(page, () => button(page, "Page 2 as SVG").click())).name).toMatch(/\.page-2\.svg$/);
});

for (const [locale, guess, other] of [
  ["en-US", "Letter", "A4"],
  ["en-DE", "A4", "Letter"],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test(`the paper starts as ${guess}, and it and the ink are remembered`, async ({ page }) => {
      await page.goto("#/print/monster-lands");
      await expect(page.locator(".page-count")).toHaveText(`3 pages, ${guess}`);
      await expect(page.locator('.paper [fill="#3f5f23"]').first()).toBeAttached();
      await openOptions(page);
      await page.getByLabel("Paper size").selectOption(other);
      await page.getByLabel("Black ink only").check();
      await page.reload();
      await expect(page.locator(".page-count")).toHaveText(`3 pages, ${other}`);
      await expect(page.locator('.paper [fill="#3f5f23"]')).toHaveCount(0);
    });
  });
}

test("a typed starting kit reaches every clan's sheet, and a bad one is named", async ({ page }) => {
  await page.goto("#/print/monster-lands");
  await page.getByRole("textbox", { name: "Gold" }).fill("47");
  await expect(page.locator(".paper text", { hasText: "47" })).toHaveCount(2);
  await page.getByRole("textbox", { name: "Gold" }).fill("lots");
  await expect(page.locator(".page-count")).toContainText("gold");
  await expect(papers(page)).toHaveCount(0);
});

test("a font's later parts are fetched only for a name that needs them, and any script is shown", async ({
  page,
  site,
}) => {
  const files = filesFetched(page, site.url);
  const laterParts = () => [
    ...new Set([...files].flatMap((file) => /(extra|names|noto).*woff2$/.exec(file)?.[1] ?? [])),
  ];
  for (const [name, part] of [["Zoe"], ["Łucja", "extra"], ["Σοφία", "noto"], ["Оля", "names"]]) {
    files.clear();
    await importGame(page, { ...fixture("kingdom-solo", 20), players: [name] });
    await fromMenu(page, "Print");
    await expect(page.locator(".paper text", { hasText: name })).toBeVisible();
    await page.evaluate(() => document.fonts.ready);
    await expect.poll(laterParts, name).toEqual(part ? expect.arrayContaining([part]) : []);
    expect((await printed(page, "A4")).text).toContain(name);
  }
});
