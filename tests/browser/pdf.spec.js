// The PDF, SVG and PNG files. `npx playwright test pdf --update-snapshots` takes the pictures again.
import { button, downloaded, expect, fixture, fromMenu, importGame, test } from "./support/app.js";
import { filesFetched } from "./support/downloads.js";
import { fromCommand, listOf, pngOf, readPdf } from "./support/pdf.js";

const DOTS_PER_INCH = 45;
/** Enough for another version of poppler. A shift of one pixel changes many more. */
const LEEWAY = { threshold: 0.25, maxDiffPixelRatio: 0.002 };

const KITS = {
  "kingdom-dice": ["kingdom-dice"],
  "kingdom-dice-halves": [
    "kingdom-dice",
    ..."--players 2 --two-to-a-page --black-ink --table 10K7M-1Q0VK --paper letter".split(" "),
  ],
  "kingdom-dice-played": [fixture("kingdom-long-reign"), "--page", "1"],
  drophammers: ["drophammers", "--players", "2"],
  "drophammers-played": [fixture("drophammers-mid-round")],
  "monster-lands": ["monster-lands"],
  "monster-lands-played": [fixture("monster-lands-five-clans"), "--page", "4"],
};

const download = (page, name) => downloaded(page, () => button(page, name).click());

async function preview(page, save) {
  await importGame(page, save);
  await fromMenu(page, "Print");
}

test.use({ locale: "en-GB" });

for (const [name, command] of Object.entries(KITS)) {
  test(`the PDF of ${name} is vector, embeds its fonts and looks as it did`, () => {
    const { pdf, pages } = fromCommand(...command);
    expect(listOf("images", pdf)).toEqual([]);
    expect(new Set(listOf("fonts", pdf).map((font) => / yes yes yes /.test(font)))).toEqual(new Set([true]));
    for (let page = 1; page <= pages; page++) {
      expect(pngOf(pdf, page, DOTS_PER_INCH)).toMatchSnapshot(["pdf", `${name}-${page}.png`], LEEWAY);
    }
  });
}

test("Download PDF fetches its code when asked, shows progress and makes the command's PDF", async ({ page, site }) => {
  const files = filesFetched(page, site.url);
  await page.goto("#/print/kingdom-dice");
  await button(page, "8").click();
  expect([...files].filter((file) => file.includes("pdf"))).toEqual([]);

  const { promise: barWasSeen, resolve: seeBar } = withResolver();
  await page.route(/split_pdf/, (route) => barWasSeen.then(() => route.continue()));
  const downloads = [];
  page.on("download", (file) => downloads.push(file));
  const { name, bytes } = await downloaded(page, async () => {
    await button(page, "Download PDF").dblclick();
    await expect(page.getByRole("progressbar", { name: "Making the PDF" })).toBeVisible();
    seeBar();
  });
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  expect([name, downloads.length]).toEqual(["kingdom-dice.pdf", 1]);
  expect(bytes.equals(fromCommand("kingdom-dice", "--players", "8").pdf)).toBe(true);
});

function withResolver() {
  let resolve;
  return { promise: new Promise((given) => (resolve = given)), resolve };
}

test("names stay text in a PDF", async ({ page }) => {
  await preview(page, {
    ...fixture("kingdom-three-seats", 20),
    players: ["<&> (a) \\", "Łucja Dvor\u030cák", "Ada 美咲"],
  });
  const { texts, size } = readPdf((await download(page, "Download PDF")).bytes);
  expect(size).toEqual([595, 842]);
  expect(texts[0]).toContain("<&> (a) \\");
  expect(texts[1]).toContain("Łucja Dvořák");
  expect(texts[2]).toContain("Ada");
});

test("a PDF whose code cannot be fetched says so", async ({ page }) => {
  await page.route(/split_pdf/, (route) => route.abort());
  await page.goto("#/print/drophammers");
  await button(page, "Download PDF").click();
  await expect(page.locator(".toast")).toContainText("connection");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("any page is saved as an SVG or a PNG that looks like it", async ({ page }) => {
  await preview(page, { ...fixture("drophammers-mid-round"), players: ["<b>&", "Łucja", "Cy"] });
  const svg = await download(page, "Page 1 as SVG");
  expect(svg.name).toMatch(/\.page-1\.svg$/);
  expect(svg.bytes.toString()).toContain(">&lt;b&gt;&amp;</text>");

  const png = await download(page, "Page 4 as PNG");
  expect([png.name.endsWith(".page-4.png"), png.bytes.readUInt32BE(16)]).toEqual([true, 1983]);
  await page.setContent(`<img width="372" src="data:image/png;base64,${png.bytes.toString("base64")}">`);
  expect(await page.locator("img").screenshot()).toMatchSnapshot(["pdf", "map-as-png.png"], LEEWAY);
});
