// A file is shared only where it can be shared and cannot be downloaded.
import { button, downloaded, expect, PHONE, test } from "./support/app.js";

const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.4 Safari/605.1.15";
const FILES = [
  ["#/backup", "Download a backup"],
  ["#/print/kingdom-dice", "Page 1 as SVG"],
];

/** Each share is noted in `window.shared`, and ends in the next of `failures`. */
const withShareSheet = (page, device) =>
  page.addInitScript(({ isInstalled, takesFiles = true, failures = [] }) => {
    window.shared = [];
    navigator.standalone = isInstalled;
    navigator.canShare = () => takesFiles;
    navigator.share = async ({ files }) => {
      const failure = failures[window.shared.push(files[0].type) - 1];
      if (failure) throw new DOMException("", failure);
    };
  }, device);
const shared = (page) => page.evaluate(() => window.shared);

for (const [name, browser, device] of [
  ["an app in a Mac's Dock", { userAgent: MAC }, { isInstalled: true }],
  ["a phone's browser", PHONE, { isInstalled: false }],
  ["an installed app whose share sheet refuses the file", PHONE, { isInstalled: true, takesFiles: false }],
]) {
  test.describe(name, () => {
    test.use(browser);
    test("downloads", async ({ page }) => {
      await withShareSheet(page, device);
      for (const [route, label] of FILES) {
        await page.goto(route);
        await downloaded(page, () => button(page, label).click());
      }
      expect(await shared(page)).toEqual([]);
    });
  });
}

test.describe("an app on an iPad's home screen", () => {
  test.use({ ...PHONE, userAgent: MAC });

  test("says that a cancelled share has saved nothing, and offers the file again", async ({ page }) => {
    await withShareSheet(page, { isInstalled: true, failures: ["AbortError", null, "AbortError", null] });
    for (const [route, label] of FILES) {
      await page.goto(route);
      await button(page, label).click();
      await expect(page.locator(".toast")).toContainText("The file has not been saved.");
      await button(page, "Share it").click();
      await expect(page.locator(".toast")).toHaveCount(0);
    }
    await expect
      .poll(() => shared(page))
      .toEqual(["application/json", "application/json", "image/svg+xml", "image/svg+xml"]);
  });

  test("shares a page, with a second tap if the first has lapsed, and else downloads it", async ({ page }) => {
    await withShareSheet(page, { isInstalled: true, failures: [null, null, "NotAllowedError", "NotAllowedError"] });
    const downloads = [];
    page.on("download", (file) => downloads.push(file.suggestedFilename()));
    await page.goto("#/print/kingdom-dice");
    for (const [index, name] of ["Download PDF", "Page 1 as PNG", "Page 1 as SVG"].entries()) {
      await button(page, name).click();
      await page.waitForFunction((count) => window.shared.length === count, index + 1);
    }
    await expect(page.locator(".toast")).toContainText("The file is ready.");
    await downloaded(page, () => button(page, "Share it").click());
    expect(await shared(page)).toEqual(["application/pdf", "image/png", "image/svg+xml", "image/svg+xml"]);
    expect(downloads).toEqual(["kingdom-dice.page-1.svg"]);
  });
});
