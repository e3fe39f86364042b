// Renders public/app-icons from public/favicon.svg.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./find-chromium.js";

const rounded = readFileSync("public/favicon.svg", "utf8");
// Android and iOS cut their own shape, so these fill the square. The die lies within the safe middle 80%.
const square = rounded.replace(/ rx="\d+"/, "");
const ICONS = { 192: [192, rounded], 512: [512, rounded], maskable: [512, square], "apple-touch": [180, square] };

const browser = await chromium.launch(launchOptions);
for (const [name, [size, svg]] of Object.entries(ICONS)) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  await page.screenshot({ path: `public/app-icons/${name}.png`, omitBackground: true });
}
await browser.close();
