// Draws the pictures of public/pictures on one sheet, in light and dark, at about their size on a phone.
// Usage: node scripts/art-sheet.js [OUTPUT.png] [FILE...], where a file is named without its ending.
import { readdirSync, readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./find-chromium.js";

const FOLDER = "public/pictures";
const [path = "docs/images/art.png", ...wanted] = process.argv.slice(2);
const names = wanted.length ? wanted.map((name) => `${name}.svg`) : readdirSync(FOLDER);
// Two files may use one id.
const files = names.map((name) => readFileSync(`${FOLDER}/${name}`, "utf8").replaceAll(' id="', ` id="${name}:`));
const styles = ["tokens", "pictures"].map((name) => readFileSync(`style/${name}.css`, "utf8"));

/** @param {string} file */
function figuresOf(file) {
  const symbols = [...file.matchAll(/<symbol id="([^"]+)" viewBox="0 0 (\d+) (\d+)"/g)];
  return symbols.map(([, id, across, down]) => {
    // A phone shows the middle of a panorama.
    const [width, height] = Number(across) > 400 ? [350, 88] : [across, down].map((units) => Number(units) * 0.85);
    const picture = `<svg class="picture" width="${width}" height="${height}"><use href="#${id}"/></svg>`;
    return `<figure>${picture}<figcaption>${id.split(":")[1]}</figcaption></figure>`;
  });
}

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1110, height: 100 } });
const halves = [];
for (const theme of ["light", "dark"]) {
  await page.setContent(`<html data-theme="${theme}"><style>${styles.join("")}
    body { margin: 12px; background: var(--paper); color: var(--soft-ink); font: 10px sans-serif; text-align: center }
    section { display: flex; flex-wrap: wrap; align-items: end; gap: 8px; margin-bottom: 12px }
    figure { display: grid; justify-items: center; margin: 0 }
  </style><div hidden>${files.join("")}</div>
  ${files.map((file) => `<section>${figuresOf(file).join("")}</section>`).join("")}`);
  halves.push((await page.screenshot({ fullPage: true })).toString("base64"));
}
await page.setViewportSize({ width: 2220, height: 100 });
const images = halves.map((half) => `<img src="data:image/png;base64,${half}">`);
await page.setContent(`<body style="display: flex; align-items: start; margin: 0">${images.join("")}`);
await page.screenshot({ path, fullPage: true });
await browser.close();
