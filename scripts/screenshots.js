// Retakes the pictures in docs/images from the build in dist/.
import { chromium } from "@playwright/test";
import { button, fixture, importGame, LAPTOP, link, PHONE } from "../tests/browser/support/app.js";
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

const phones = await browser.newPage({ viewport: { width: 1290, height: 704 } });
const shots = [];
for (const save of [PICTURES["kingdom-dice"][0], PICTURES.drophammers[0], fixture("monster-lands-five-clans", 60)]) {
  const page = await browser.newPage({
    ...PHONE,
    viewport: { width: 390, height: 664 },
    baseURL: server.url,
    reducedMotion: "reduce",
  });
  await importGame(page, save);
  await page.evaluate(() => document.fonts.ready);
  shots.push(`<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`);
}
await phones.setContent(`<style>
  body { display: flex; justify-content: space-evenly; align-items: center; height: 100vh; margin: 0 }
  img { border: 7px solid #2b2118; border-radius: 20px }
</style>${shots.join("")}`);
await phones.screenshot({ path: "docs/images/phones.png", omitBackground: true });
await browser.close();
server.stop();
