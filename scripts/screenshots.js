// Retakes the pictures in docs/images from the build in dist/.
import { chromium } from "@playwright/test";
import { fixture, importGame, LAPTOP } from "../tests/browser/support/app.js";
import { startServer } from "../tests/browser/support/server.js";
import { launchOptions } from "./find-chromium.js";

const PICTURES = {
  "kingdom-dice": { ...fixture("kingdom-mid-round"), players: ["Ada", "Bo"] },
  drophammers: fixture("drophammers-win", 113),
};

const server = await startServer();
const browser = await chromium.launch(launchOptions);
for (const [name, save] of Object.entries(PICTURES)) {
  const page = await browser.newPage({ ...LAPTOP, baseURL: server.url, reducedMotion: "reduce" });
  await importGame(page, save);
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: `docs/images/${name}.png` });
}
await browser.close();
server.stop();
