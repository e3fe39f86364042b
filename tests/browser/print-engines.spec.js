// Chromium, Firefox and WebKit print the pages that the command does, from the preview and from inside a game.
import { expect, fixture, test } from "./support/app.js";
import { ENGINES, printInWebKit, skipUnlessInstalled, withEngine } from "./support/engines.js";
import { fromCommand, lettersOf, printed, readPdf } from "./support/pdf.js";

const PHONE = { width: 390, height: 664 };
const PAPERS = {
  A4: { centimetres: { width: 21, height: 29.7 }, points: 595 },
  Letter: { centimetres: { width: 21.59, height: 27.94 }, points: 612 },
};

const blank = (game, players) => ({
  route: `#/print/${game}`,
  stored: { "pipsheet:preference:print-players": `${players}` },
  command: [game, "--players", `${players}`],
});
const inPlay = (save) => ({
  route: "#/game/it",
  stored: { "pipsheet:game:it": JSON.stringify(save) },
  command: [save],
});
const JOBS = [
  blank("kingdom-dice", 3),
  blank("drophammers", 3),
  blank("monster-lands", 4),
  inPlay({ ...fixture("kingdom-mid-round"), players: ["Łucja <&>", "W".repeat(40)] }),
  inPlay(fixture("drophammers-mid-round")),
  inPlay(fixture("monster-lands-five-clans")),
];

/** `print` is given a job and a paper, and gives the PDF. */
async function expectTheCommandsPages(print) {
  for (const job of JOBS) {
    const expected = fromCommand(...job.command);
    for (const [paper, { points }] of Object.entries(PAPERS)) {
      const [found, place] = [readPdf(await print(job, paper)), `${job.command[0].game ?? job.route} on ${paper}`];
      expect(found.pages, place).toBe(expected.pages);
      expect(Math.abs(found.size[0] - points), place).toBeLessThanOrEqual(1);
      expect(lettersOf(found), place).toEqual(lettersOf(expected));
    }
  }
}

/** These two run in the page. */
function open({ route, stored }) {
  Object.assign(localStorage, stored);
  window.isOld = true;
  location.hash = route;
  setTimeout(() => location.reload());
}
const isReady = () =>
  !window.isOld && Boolean(document.querySelector(".paper, .print-only")) && document.fonts.status === "loaded";

test("Chromium prints the command's pages", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("#/");
  await expectTheCommandsPages(async (job, paper) => {
    await page.evaluate(open, job);
    await page.waitForFunction(isReady);
    return (await printed(page, paper)).pdf;
  });
});

test("Firefox prints the command's pages", async ({ site }) => {
  skipUnlessInstalled("Firefox");
  test.slow();
  await withEngine(ENGINES.Firefox, async (driver) => {
    await driver.get(site.url);
    await ENGINES.Firefox.resize(driver, PHONE);
    await expectTheCommandsPages(async (job, paper) => {
      await driver.executeScript(open, job);
      await driver.wait(() => driver.executeScript(isReady).catch(() => false), 30_000);
      return Buffer.from(await driver.printPage(PAPERS[paper].centimetres), "base64");
    });
  });
});

// It ignores the page's margins and takes the printer's.
for (const margin of [0, 12.7]) {
  test(`WebKitGTK prints the command's pages with margins of ${margin} mm`, async ({ site }) => {
    skipUnlessInstalled("WebKitGTK");
    test.slow();
    await expectTheCommandsPages(({ route, stored }, paper) =>
      printInWebKit({ url: site.url + route, stored, paper, margin, width: margin ? PHONE.width : 1280 }),
    );
  });
}
