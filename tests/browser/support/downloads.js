// What the page fetches, for the tests and the benchmark alike.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { newGame } from "./app.js";

/** A set that gains each file of the site as the page fetches it. */
export function filesFetched(page, siteUrl) {
  const files = new Set();
  const fileOf = (response) => response.url().slice(siteUrl.length).split("#")[0] || "index.html";
  page.on("response", (response) => response.ok() && files.add(fileOf(response)));
  return files;
}

export const gzippedKilobytes = (files) =>
  [...files].reduce((sum, file) => sum + gzipSync(readFileSync(join("dist", file))).length, 0) / 1000;

/** Every file on the way from the home page to a new game, in a browser that has none yet. */
export async function firstLoad(page, siteUrl, game) {
  const files = filesFetched(page, siteUrl);
  await page.goto("#/");
  await newGame(page, game, { players: ["Ada", "Bo"] });
  await page.waitForLoadState("networkidle");
  return files;
}
