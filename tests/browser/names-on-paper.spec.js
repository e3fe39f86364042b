// Names in every script, in the PDF, the PNG and the preview.
import { readFileSync } from "node:fs";
import { button, downloaded, expect, fromMenu, importGame, test } from "./support/app.js";
import { ENGINES, skipUnlessInstalled, withEngine } from "./support/engines.js";
import { fromCommand, listOf, pngOf, readPdf } from "./support/pdf.js";

const NAMES = JSON.parse(readFileSync("tests/faults/names.pipsheet.json", "utf8"));
const IN_OUR_FONTS = ["Ayşe", "Mihăiță", "Phương", "Оксана", "Σοφία", "Nguyễn Thị", "Ștefan", "Әлия"];
const WITH_OUR_FONTS = { ...NAMES, players: IN_OUR_FONTS, moves: ["1 start 3"] };
/** The share of a name's box that its letters darken, at the least. An empty box has none. */
const LEAST_INK = 0.08;

async function pdfFrom(page) {
  return readPdf((await downloaded(page, () => button(page, "Download PDF").click())).bytes);
}

test.use({ locale: "en-GB" });

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });
  test("Romanian, Vietnamese, Greek and Cyrillic are text in the PDF, as in the command's", async ({ page }) => {
    await page.goto("#/");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.context().setOffline(true);
    await importGame(page, WITH_OUR_FONTS);
    await fromMenu(page, "Print");
    const { pdf, texts } = await pdfFrom(page);
    expect(texts).toEqual(IN_OUR_FONTS.map((name) => expect.stringContaining(name)));
    expect(listOf("images", pdf)).toEqual([]);
    expect(pdf.equals(fromCommand(WITH_OUR_FONTS).pdf)).toBe(true);
  });
});

test("other scripts and emoji are drawn in the page's PDF, and are text in the command's", async ({ page }) => {
  await page.goto("#/");
  await page.evaluate(storeForPreview, NAMES);
  await page.reload();
  await page.goto("#/game/it/print");
  const { pdf, texts } = await pdfFrom(page);
  NAMES.players.slice(0, 4).forEach((name, index) => expect(texts[index]).toContain(name));
  expect(texts[6]).toContain("Kim");

  const command = fromCommand(NAMES);
  expect(command.texts[4]).toContain("美咲");
  expect(command.texts[6]).toMatch(/Kim\s*🎲/);
  for (const [index, name] of NAMES.players.entries()) {
    for (const file of [pdf, command.pdf]) {
      const picture = `data:image/png;base64,${pngOf(file, index + 1, 96).toString("base64")}`;
      expect(await page.evaluate(inkOfName, { picture, index, name }), name).toBeGreaterThan(LEAST_INK);
    }
  }
});

test("a name in wide letters stays in the place that was left for it", async ({ page }) => {
  const [wide, plain] = ["ش ".repeat(12).trim(), "ا ".repeat(12).trim()];
  await importGame(page, { ...NAMES, players: [wide, plain], moves: ["1 start 3"] });
  await fromMenu(page, "Print");
  const sizeOf = async (name) => Number(await page.locator(".paper text", { hasText: name }).getAttribute("font-size"));
  expect(await sizeOf(wide)).toBeLessThan(await sizeOf(plain));
});

/** Runs in the page: how much of the box of a name in the preview is dark in a picture of that page on A4. */
async function inkOfName({ picture, index, name }) {
  const drawing = document.querySelectorAll(".paper svg")[index];
  const text = [...drawing.querySelectorAll("text")].find((text) => text.textContent === name);
  const [box, baseline, size] = [text.getBBox(), Number(text.getAttribute("y")), text.getAttribute("font-size")];
  const image = Object.assign(new Image(), { src: picture });
  await image.decode();
  const { width, height } = drawing.viewBox.baseVal;
  const scale = image.width / ((width * 210) / 190);
  const [left, top] = [(image.width - width * scale) / 2, (image.height - height * scale) / 2];
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: box.width * scale, height: size * 0.6 * scale });
  const context = canvas.getContext("2d");
  context.drawImage(image, -left - box.x * scale, -top - (baseline - size * 0.6) * scale);
  const greens = context.getImageData(0, 0, canvas.width, canvas.height).data.filter((_, at) => at % 4 === 1);
  return greens.filter((green) => green < 160).length / greens.length;
}

/** Runs in the page: taps a page's PNG button, and leaves the ink of its name in `window.ink`. */
function measurePng(inkOfName, { index, name }) {
  window.ink = null;
  HTMLAnchorElement.prototype.click = async function () {
    window.ink = await inkOfName({ picture: this.href, index, name });
  };
  const png = [...document.querySelectorAll("button")].find((it) => it.textContent.includes(`${index + 1} as PNG`));
  setTimeout(() => png.click());
}

function storeForPreview(save) {
  localStorage.setItem("pipsheet:game:it", JSON.stringify(save));
  localStorage.setItem("pipsheet:preference:paper", '"a4"');
}
const hasPreview = () => Boolean(document.querySelector(".paper")) && document.fonts.status === "loaded";

/** `valueOf` evaluates an expression in the page. Only short, ready values cross, which every driver copes with. */
async function expectFirstPngsToHaveNames(valueOf, reload) {
  const waitFor = (expression) => expect.poll(() => valueOf(expression), { timeout: 60_000 }).toBe(true);
  await valueOf(`(${storeForPreview})(${JSON.stringify(NAMES)})`);
  await reload();
  await valueOf('void setTimeout(() => (location.hash = "#/game/it/print"))');
  await waitFor(`(${hasPreview})()`);
  for (const index of [0, 3, 5]) {
    const name = NAMES.players[index];
    await valueOf(`(${measurePng})(${inkOfName}, ${JSON.stringify({ index, name })})`);
    await waitFor("window.ink !== null");
    expect(await valueOf("window.ink"), name).toBeGreaterThan(LEAST_INK);
  }
}

test("in Chromium the first PNG has its names", async ({ page }) => {
  await page.goto("#/");
  await expectFirstPngsToHaveNames(
    (expression) => page.evaluate(expression),
    () => page.reload(),
  );
});

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`in ${name} the first PNG has its names`, async ({ site }) => {
    skipUnlessInstalled(name);
    test.slow();
    await withEngine(engine, async (driver) => {
      await driver.get(site.url);
      await expectFirstPngsToHaveNames(
        (expression) => driver.executeScript(`return ${expression}`),
        () => driver.navigate().refresh(),
      );
    });
  });
}
