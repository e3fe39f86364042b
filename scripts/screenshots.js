// Retakes the pictures in docs/images from the build in dist/.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import {
  button,
  COMMAND,
  fixture,
  importGame,
  LAPTOP,
  link,
  mainButton,
  seededPicker,
  tapUnhurriedly,
} from "../tests/browser/support/app.js";
import { gather, SMALL_PHONE } from "../tests/browser/support/phones.js";
import { tapSomething } from "../tests/browser/support/play.js";
import { offerScan, playFromEditor, spaces } from "../tests/browser/support/sheets.js";
import { startServer } from "../tests/browser/support/server.js";
import { scratchFolder, startPipsheet } from "../tests/server/support/processes.js";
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
      await button(page, "Show the answer").click();
    },
  ],
};

const server = await startServer();
const browser = await chromium.launch(launchOptions);
for (const [name, [save, pose]] of Object.entries(PICTURES)) {
  const page = await browser.newPage({ ...LAPTOP, baseURL: server.url, reducedMotion: "reduce" });
  await importGame(page, save);
  await pose?.(page);
  await page.waitForLoadState("networkidle");
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: `docs/images/${name}.png` });
}

const home = await browser.newPage({ viewport: { width: 1280, height: 760 }, baseURL: server.url });
await home.goto("#/", { waitUntil: "networkidle" });
await home.screenshot({ path: "docs/images/home.png" });

/** @param {string} baseURL */
async function newPhone(baseURL) {
  const page = await browser.newPage({ ...SMALL_PHONE, baseURL, reducedMotion: "reduce" });
  await page.addInitScript(tapUnhurriedly);
  return page;
}

/** @param {string} name @param {Buffer[]} pictures three PNGs @param {string} frame the CSS of each */
async function sideBySide(name, pictures, frame = "border: 7px solid #2b2118; border-radius: 20px") {
  const page = await browser.newPage({ viewport: { width: 1290, height: 704 } });
  await page.setContent(`<style>
    body { display: flex; justify-content: space-evenly; align-items: center; height: 100vh; margin: 0 }
    img { width: 390px; ${frame} }
  </style>${pictures.map((picture) => `<img src="data:image/png;base64,${picture.toString("base64")}">`).join("")}`);
  await page.screenshot({ path: `docs/images/${name}.png`, omitBackground: true });
}

const games = [];
for (const save of [PICTURES["kingdom-dice"][0], PICTURES.drophammers[0], fixture("monster-lands-five-clans", 60)]) {
  const page = await newPhone(server.url);
  await importGame(page, save);
  await page.waitForLoadState("networkidle");
  await page.evaluate(() => document.fonts.ready);
  games.push(await page.screenshot());
}
await sideBySide("phones", games);

const owner = await newPhone(server.url);
/** @param {string} selector what shows that the page is ready */
const onceThere = async (selector) => (await owner.locator(selector).first().waitFor(), owner.screenshot());
await offerScan(owner, "photo.jpg");
const sheets = [await onceThere(".pin")];
await button(owner, "Use this").click();
sheets.push(await onceThere(".sheet-editor image[href]"));
await playFromEditor(owner);
await mainButton(owner).click();
for (const space of [0, 6, 7, 12, 26]) await spaces(owner).nth(space).click();
await sideBySide("sheets", [...sheets, await onceThere(".viewport .marked")]);

const folder = scratchFolder();
const live = await startPipsheet(`sqlite:${join(folder.path, "tables.sqlite")}`, ["--site", "dist"]);
const [friends, pick] = [await gather(newPhone, live.url, "kingdom-dice", 3), seededPicker(1)];
for (let tap = 0; tap < 75; tap++) {
  await tapSomething(friends[tap % 3], pick, (target) => target.click({ force: true }));
  await friends[0].waitForTimeout(250);
}
await sideBySide("live-table", await Promise.all(friends.map((phone) => phone.screenshot())));
await live.stop();

const pages = [
  ["kingdom-dice", "1"],
  ["drophammers", "1"],
  ["drophammers", "3"],
].map(([game, page]) => {
  const pdf = join(folder.path, "kit.pdf");
  execFileSync(COMMAND, ["print", game, "--players", "2", "--paper", "a4", "--output", pdf]);
  return execFileSync("pdftoppm", ["-png", "-r", "96", "-f", page, "-l", page, pdf]);
});
await sideBySide("kit", pages, "border: 1px solid #2b2118");

folder.remove();
await browser.close();
server.stop();
