// Bringing a PDF or a picture, and putting its sheet right.
import {
  button,
  cell,
  downloaded,
  everythingStored,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  fileOf,
  link,
  mainButton,
  storedMoves,
  test,
} from "./support/app.js";
import { filesFetched } from "./support/downloads.js";
import { SMALL_PHONE } from "./support/phones.js";
import {
  addFlatSheet,
  expectPicture,
  FLAT,
  offerScan,
  playFromEditor,
  scanFixture,
  slide,
  spaces,
  tapAt,
} from "./support/sheets.js";

test.use(SMALL_PHONE);

const storedSheets = async (page) => Object.values(await everythingStored(page, "pipsheet:sheet:")).map(JSON.parse);
const storedSheet = async (page) => (await storedSheets(page))[0];

async function exported(page, title) {
  await page.goto("#/sheets");
  return (await downloaded(page, () => button(page, `Export ${title}`).click())).bytes;
}

test("a flat picture on Home is three taps from the first roll, and needs no PDF reader", async ({ page, site }) => {
  const files = filesFetched(page, site.url);
  await page.goto("#/");
  await page.getByLabel("Import", { exact: true }).setInputFiles(scanFixture("flat.png"));
  await expect(spaces(page)).toHaveCount(31);
  await expectPicture(page);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await playFromEditor(page);
  await mainButton(page).click();
  await expect.poll(() => storedMoves(page)).toEqual([expect.stringMatching(/^roll [1-6] [1-6]$/)]);
  await page.reload();
  await expectPicture(page);
  expect([...files].filter((file) => /scanner\/pdf/.test(file))).toEqual([]);
});

test("a photo is straightened by its corners, and keeps no metadata", async ({ page }) => {
  await offerScan(page, "photo.jpg");
  await expect(page.locator(".pin")).toHaveCount(4);
  await expectAccessible(page);
  await button(page, "Use this").click();
  await expect(spaces(page)).toHaveCount(31);
  const { pictures, pages } = JSON.parse(await exported(page, "photo"));
  expect(pages[0].height).toBeGreaterThan(pages[0].width);
  expect(Buffer.from(pictures[pages[0].picture].split(",")[1], "base64").includes("Exif")).toBe(false);
});

test("a PDF's pages are chosen, shared, turned and removed", async ({ page }) => {
  await offerScan(page, "three-pages.pdf");
  await expect(page.locator(".page-card img")).toHaveCount(3);
  await expectAccessible(page);
  await page.getByLabel("Page 3").check();
  await button(page, "Use these 2 pages").click();
  await button(page, "Page 2").click();
  await button(page, "Page").click();
  await page.getByLabel(/^Shared/).check();
  const [, before] = (await storedSheet(page)).pages;
  await button(page, /^Crop or turn/).click();
  await button(page, "Turn").click();
  await button(page, "Use this").click();
  await expect
    .poll(async () => (await storedSheet(page)).pages[1])
    .toMatchObject({ whose: "shared", width: before.height, height: before.width });
  await button(page, "Page").click();
  await button(page, "Remove this page").click();
  await expect.poll(async () => (await storedSheet(page)).pages).toHaveLength(1);
  await button(page, "Undo").click();
  await expect.poll(async () => (await storedSheet(page)).pages).toHaveLength(2);
});

test("spaces are removed with a tap, added by dragging, and made to score", async ({ page }) => {
  await addFlatSheet(page);
  await cell(page, "1.1").tap();
  await expect(spaces(page)).toHaveCount(30);
  await slide(page, [
    [0.02, 0.02],
    [0.98, 0.98],
  ]);
  await page.getByLabel("Rows", { exact: true }).fill("4");
  await button(page, "Columns: one more").click();
  await expect(spaces(page)).toHaveCount(8);
  await button(page, "Add to score").click();
  await slide(page, [
    [0.05, 0.05],
    [0.95, 0.45],
  ]);
  await button(page, "Take from score").click();
  await page.getByLabel("A cross counts", { exact: true }).fill("5");
  await tapAt(page, 0.75, 0.9);
  const scoring = async () => (await storedSheet(page)).pages[0].spaces.map((space) => space.split(" ")[4]).join();
  await expect.poll(scoring).toBe("+1,+1,+1,+1,,,,-5");
});

test("dice get their sides, colours and faces", async ({ page }) => {
  await addFlatSheet(page);
  await button(page, "Dice").click();
  await button(page, "How many: one more").click();
  await page.getByLabel("Sides", { exact: true }).fill("21");
  await expect(page.getByText("From 2 to 20.")).toBeVisible();
  await page.getByLabel("Sides", { exact: true }).fill("20");
  await button(page, "Die 3, White").click();
  await page.getByLabel("Colour").selectOption("Red");
  await page.getByLabel(/^Your own faces/).fill("A, <b>, ★");
  await page.getByLabel(/^Each player/).check();
  await expectAccessible(page);
  const dice = [{ sides: 20 }, { sides: 6 }, { sides: 3, colour: "red", faces: ["A", "<b>", "★"] }];
  await expect.poll(() => storedSheet(page)).toMatchObject({ rolling: "each", dice });
});

test("a sheet's file and a backup each bring it to another browser, picture and all", async ({
  page,
  browser,
  baseURL,
}) => {
  await addFlatSheet(page);
  const file = await exported(page, "flat");
  await page.goto("#/");
  await link(page, "Backup").click();
  const { bytes: backup } = await downloaded(page, () => button(page, /^Download/).click());
  for (const bytes of [file, backup]) {
    const other = await browser.newPage({ baseURL });
    await other.goto("#/");
    await other.getByLabel("Import", { exact: true }).setInputFiles(fileOf(bytes));
    await expect.poll(() => storedSheets(other)).toEqual(await storedSheets(page));
    await other.goto("#/sheets");
    await expectPicture(other);
    await other.close();
  }
});

test("a file that cannot be used gets its cause, and an endless one can be cancelled", async ({ page }) => {
  const named = (name, buffer) => ({ name, mimeType: "application/octet-stream", buffer });
  for (const [file, cause] of [
    ["locked.pdf", "locked with a password"],
    [named("half.png", FLAT.subarray(0, FLAT.length / 2)), "damaged"],
    [named("letter.txt", Buffer.from("Dear Ada")), "not a PDF, PNG, JPEG or WebP"],
  ]) {
    await offerScan(page, file);
    await expect(page.getByRole("dialog")).toContainText(cause);
    await button(page, "Close").click();
  }
  await offerScan(page, "endless.pdf");
  await expect(page.getByRole("dialog")).toContainText("Reading the file");
  await button(page, "Cancel").click();
  await expect.poll(() => page.workers().length).toBe(0);
  await addFlatSheet(page);
  expect(await storedSheets(page)).toHaveLength(1);
});
