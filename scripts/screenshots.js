// Retakes the pictures in docs/images from the build in dist/.
import { chromium } from "@playwright/test";
import { button, fixture, importGame, LAPTOP, link } from "../tests/browser/support/app.js";
import { startServer } from "../tests/browser/support/server.js";
import { launchOptions } from "./find-chromium.js";

/** @typedef {(page: import("@playwright/test").Page) => Promise<void>} Pose */

/** @type {Record<string, [object, Pose?]>} */
const PICTURES = {
  "kingdom-dice": [
    { ...fixture("kingdom-mid-round"), players: ["Ada", "Bo"] },
    async (page) => {
      await button(page, "Hint").click();
      await page.locator(".dock .notice").waitFor();
    },
  ],
  drophammers: [fixture("drophammers-win", 113)],
  review: [
    { ...fixture("kingdom-solo"), players: ["Ada"] },
    async (page) => {
      await link(page, "Review").click();
      await page.locator(".mistake").last().click();
    },
  ],
};

const server = await startServer();
const browser = await chromium.launch(launchOptions);
for (const [name, [save, pose]] of Object.entries(PICTURES)) {
  const page = await browser.newPage({ ...LAPTOP, baseURL: server.url, reducedMotion: "reduce" });
  await importGame(page, save);
  await pose?.(page);
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: `docs/images/${name}.png` });
}
await browser.close();
server.stop();
