// Playing on one's own sheet, and on a quest's own map.
import {
  button,
  cell,
  downloaded,
  expect,
  expectAccessible,
  fromMenu,
  importGame,
  link,
  mainButton,
  newGame,
  onSeveralPhones,
  replay,
  storedMoves,
  test,
} from "./support/app.js";
import { listOf, printed, readPdf } from "./support/pdf.js";
import { SMALL_PHONE } from "./support/phones.js";
import { pressByKeyboard } from "./support/play.js";
import {
  expectPicture,
  FLAT_PICTURES,
  gridGame,
  pointAt,
  scanFixture,
  slide,
  spaces,
  tapAt,
} from "./support/sheets.js";

test.use(SMALL_PHONE);

const expectLast = (page, move) => expect.poll(async () => (await storedMoves(page)).at(-1)).toEqual(move);
const width = async (page) => (await page.locator(".viewport-page").boundingBox()).width;

test("each tool leaves its mark, and the eraser and Undo take it away", async ({ page }) => {
  await importGame(page, gridGame(4, ["roll 3 5"]));
  await cell(page, "1.1").tap();
  await expectLast(page, "1 mark 1.1 cross");
  await expect(button(page, "Row 1, space 1: a cross")).toBeVisible();
  await button(page, "Circle").tap();
  await tapAt(page, 0.5, 0.96);
  await expectLast(page, expect.stringMatching(/^1 mark 1@(49|50)\d\d,9[56]\d\d ring$/));
  await button(page, "Number").tap();
  await cell(page, "1.2").tap();
  await expect(page.locator(".writing-offers b")).toHaveText(["3", "5", "8"]);
  await expectAccessible(page);
  await button(page, /^8\s*sum/).tap();
  await expectLast(page, "1 mark 1.2 8");
  await button(page, "Text").tap();
  await cell(page, "1.3").tap();
  await page.getByRole("textbox").fill("<i>Bo");
  await button(page, "Write").tap();
  await expect(page.locator(".viewport text", { hasText: "<i>Bo" })).toBeVisible();
  await button(page, "Line").tap();
  for (const end of ["1.5", "1.8"]) await cell(page, end).tap();
  await expectLast(page, "1 mark line 1.5 1.8");
  await button(page, "Pen").tap();
  await slide(page, [
    [0.2, 0.8],
    [0.8, 0.8],
  ]);
  await expectLast(page, expect.stringMatching(/^1 mark pen 1( \d+,\d+){5}$/));
  await button(page, "Eraser").tap();
  await cell(page, "1.6").tap();
  await expectLast(page, "1 erase line 1.5 1.8");
  await button(page, "Undo").tap();
  await expectLast(page, expect.stringContaining("mark pen"));
  await expectAccessible(page);
});

test("pinch and pan never mark, even with the pen, and a small space is enlarged first", async ({ page }) => {
  await importGame(page, gridGame(30));
  const whole = await width(page);
  const { x, y } = await pointAt(page, 0.513, 0.513);
  await page.touchscreen.tap(x, y);
  await expect.poll(() => width(page)).toBeGreaterThan(2 * whole);
  await slide(page, [
    [0.5, 0.5],
    [0.45, 0.45],
  ]);
  await button(page, "Show the whole page").tap();
  await button(page, "Pen").tap();
  await slide(
    page,
    [
      [0.45, 0.5],
      [0.3, 0.5],
    ],
    [
      [0.55, 0.5],
      [0.7, 0.5],
    ],
  );
  await expect.poll(() => width(page)).toBeGreaterThan(3 * whole);
  expect(await storedMoves(page)).toEqual([]);
  await button(page, "Cross").tap();
  await tapAt(page, 0.513, 0.513);
  await expectLast(page, "1 mark 1.466 cross");
});

test("the keyboard reaches the spaces", async ({ page }) => {
  await importGame(page, gridGame(4));
  await pressByKeyboard(page, cell(page, "1.2"));
  for (const key of ["ArrowDown", "+", "Enter"]) await page.keyboard.press(key);
  await expect.poll(() => storedMoves(page)).toEqual(["1 mark 1.2 cross", "1 mark 1.6 cross"]);
  await expect(button(page, "Show the whole page")).toBeVisible();
});

test("in Yacht each rolls, holds and rolls again, and the boxes add up", async ({ page }) => {
  await newGame(page, "any-sheet", { players: ["Ada", "Bo"] });
  await mainButton(page).tap();
  for (const die of [0, 1]) await button(page, /^Hold/).nth(die).tap();
  await button(page, "Roll again").tap();
  await expectLast(page, expect.stringMatching(/^roll \d \d \d$/));
  await button(page, "Choice").tap();
  for (const key of ["2", "1", "Write 21"]) await page.locator("dialog .button").getByText(key, { exact: true }).tap();
  await button(page, "Next player").tap();
  await expect(page.locator('.seat-tab[aria-pressed="true"]')).toHaveAccessibleName(/Bo/);
  await fromMenu(page, "Finish the game");
  await expect(page.getByText("Ada wins with 21").first()).toBeVisible();
});

test("typed totals decide a game in which low wins, and History knows the sheet", async ({ page }) => {
  await importGame(page, gridGame(4, ["1 mark 1.1 cross"], { players: ["Ada", "Bo"] }, { winner: "low", dice: [] }));
  await mainButton(page).tap();
  await page.getByRole("textbox", { name: "Ada" }).fill("31");
  await page.getByRole("textbox", { name: "Bo" }).fill("-4");
  await button(page, "Finish the game").tap();
  await expect(page.getByText(/Bo wins with .4/).first()).toBeVisible();
  await page.goto("#/history");
  await expect(page.locator("main")).toContainText("Orchard");
});

test("a played game exports, prints and saves as a PDF with its picture", async ({ page }) => {
  await importGame(page, gridGame(4, ['1 mark 1.1 "Plums"'], { players: ["Ada", "Bo"] }));
  const { bytes } = await downloaded(page, () => fromMenu(page, "Export"));
  expect([JSON.parse(bytes).pictures, replay(bytes).game]).toEqual([FLAT_PICTURES, "any-sheet"]);
  const fromBrowser = await printed(page, "A4");
  await page.goto(`${page.url()}/print`);
  const fromButton = readPdf((await downloaded(page, () => button(page, "Download PDF").click())).bytes);
  for (const { pdf, pages, text } of [fromBrowser, fromButton]) {
    expect([pages, listOf("images", pdf).length, text]).toEqual([2, 2, expect.stringContaining("Plums")]);
  }
});

test("friends who have the same sheet share dice by a table code", async ({ page, browser, baseURL }) => {
  await onSeveralPhones(page, "any-sheet");
  await button(page, "Start").click();
  const friend = await browser.newPage({ baseURL });
  await friend.goto(await page.locator(".table-link").textContent());
  await link(page, "Play").click();
  await friend.getByLabel("Your name").fill("Bo");
  await friend.locator(".start .main").click();
  const rolls = [];
  for (const phone of [page, friend]) {
    await expect(spaces(phone)).toHaveCount(12);
    await mainButton(phone).dispatchEvent("click");
    await expectLast(phone, expect.stringMatching(/^roll/));
    rolls.push(await storedMoves(phone));
  }
  expect(rolls[1]).toEqual(rolls[0]);
  await friend.close();
});

test("a quest takes a picture, its author taps the stops, and the party walks it", async ({ page }) => {
  await page.goto("#/drophammers/quests");
  await button(page, "Copy The Foothills").click();
  await page.getByLabel("Use a picture of a map").setInputFiles(scanFixture("flat.png"));
  await button(page, "Use this").click();
  await expect(page.getByText(/^Tap where stop 1 of/)).toBeVisible();
  await tapAt(page, 0.2, 0.8);
  await tapAt(page, 0.6, 0.5);
  await expect(page.locator(".pin")).toHaveCount(2);
  await expectAccessible(page);
  await button(page, "Done").click();
  const quest = JSON.parse((await downloaded(page, () => button(page, "Export").click())).bytes);
  expect(quest.marks[1].at.split(",").map((share) => Math.round(share / 1000))).toEqual([6, 5]);
  expect(Object.keys(quest.pictures)).toEqual([quest.map.picture]);
  await button(page, "Play").click();
  await button(page, "Start").click();
  await cell(page, "day").tap();
  await expectPicture(page.getByRole("dialog"));
  await page.goto("#/print/drophammers");
  const kit = readPdf((await downloaded(page, () => button(page, "Download PDF").click())).bytes);
  expect([listOf("images", kit.pdf).length, kit.text]).toEqual([1, expect.stringContaining("What waits at each stop")]);
});

test("Enter writes the number that was typed, and not the offer that had the focus", async ({ page }) => {
  await importGame(page, gridGame(4, ["roll 3 5", "1 mark 1.1 3"]));
  await cell(page, "1.2").click();
  await expect(page.locator(".ready-made").first()).toBeFocused();
  await page.keyboard.type("-42");
  await page.keyboard.press("Enter");
  await expectLast(page, "1 mark 1.2 -42");
});

test("twelve dice and their sum are all in view, whatever other games have been fetched", async ({ page }) => {
  await newGame(page, "drophammers");
  await importGame(page, gridGame(4, [`roll${" 6".repeat(12)}`], {}, { dice: Array(12).fill({ sides: 6 }) }));
  await expect(page.locator(".cup > *")).toHaveCount(13);
  for (const shown of await page.locator(".cup > *").all()) await expect(shown).toBeInViewport({ ratio: 1 });
});
