// How long a player waits for a photo or a PDF to become a sheet.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { button, COMMAND } from "../tests/browser/support/app.js";
import { pngOf } from "../tests/browser/support/pdf.js";
import { spaces } from "../tests/browser/support/sheets.js";
import { scratchFolder } from "../tests/server/support/processes.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {<T>(measure: (page: Page) => Promise<T>) => Promise<T>} InNewBrowser */

const RUNS = 5;

/** Runs in the page: a sheet, slanted, shaded and grainy, on a table in 12 megapixels. @param {string} png */
async function photograph(png) {
  const sheet = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
  const canvas = Object.assign(document.createElement("canvas"), { width: 3024, height: 4032 });
  const paint = canvas.getContext("2d");
  paint.fillStyle = "#5b4129";
  paint.fillRect(0, 0, 3024, 4032);
  paint.setTransform(0.99, 0.07, -0.05, 0.98, 420, 230);
  paint.drawImage(sheet, 0, 0, 2380, 3366);
  paint.resetTransform();
  const pixels = paint.getImageData(0, 0, 3024, 4032);
  for (let at = 0, grain = 1; at < pixels.data.length; at++) {
    grain = (grain * 48271) % 2147483647;
    if (at % 4 < 3) pixels.data[at] = pixels.data[at] * (0.95 - (0.3 * at) / pixels.data.length) + (grain % 13) - 6;
  }
  paint.putImageData(pixels, 0, 0);
  return canvas.toDataURL("image/jpeg", 0.92).split(",")[1];
}

/** Runs in the page: adds up how long it waits, how long its worker works, and its longest task. */
function watchWaiting() {
  const waited = (window.waited = { inAll: 0, worker: 0, longestTask: 0 });
  let since;
  for (const event of ["change", "click"]) addEventListener(event, () => (since = performance.now()), true);
  new MutationObserver(() => {
    if (!since || !document.querySelector(".pin, .viewport image[href^='blob:']")) return;
    waited.inAll += performance.now() - since;
    since = undefined;
  }).observe(document, { childList: true, subtree: true, attributeFilter: ["href"] });
  new PerformanceObserver((tasks) => {
    if (waited.worker)
      waited.longestTask = Math.max(waited.longestTask, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
  window.Worker = class extends Worker {
    postMessage(...message) {
      let last = performance.now();
      this.listening?.abort();
      this.listening = new AbortController();
      const count = () => ((waited.worker += performance.now() - last), (last = performance.now()));
      this.addEventListener("message", count, { signal: this.listening.signal });
      super.postMessage(...message);
    }
  };
}

/**
 * Chromium slows no worker, and its way of slowing the page takes a core from it. So the worker is timed in a run
 * that is not slowed, and that time is multiplied.
 *
 * @param {InNewBrowser} inNewBrowser @param {(page: Page) => Promise<void>} slowDown @param {number} slowdown
 */
export async function scans(inNewBrowser, slowDown, slowdown) {
  const folder = scratchFolder();
  const path = join(folder.path, "kit.pdf");
  execFileSync(COMMAND, ["print", "kingdom-dice", "--page", "1", "--output", path]);
  const pdf = readFileSync(path);
  folder.remove();
  const photo = await inNewBrowser((page) => page.evaluate(photograph, pngOf(pdf, 1, 288).toString("base64")));
  /** @param {string} name @param {Buffer} buffer @param {boolean} isSlowed */
  const bring = (name, buffer, isSlowed) =>
    inNewBrowser(async (page) => {
      await page.addInitScript(watchWaiting);
      await page.goto("#/sheets");
      await page.locator(".sheet-card").waitFor();
      if (isSlowed) await slowDown(page);
      await page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "", buffer });
      if (name.endsWith(".jpg")) await button(page, "Use this").click();
      await page.locator(".sheet-editor image[href]").waitFor();
      return { ...(await page.evaluate(() => window.waited)), count: await spaces(page).count() };
    });
  const rows = [["File", "Size", "Spaces", "At full speed", "Slowed", "Of that, the worker", "Longest task, slowed"]];
  for (const [name, buffer] of [
    ["photo.jpg", Buffer.from(photo, "base64")],
    ["page.pdf", pdf],
  ]) {
    const runs = [];
    while (runs.length < RUNS) {
      const [plain, slowed] = [await bring(name, buffer, false), await bring(name, buffer, true)];
      const worker = slowdown * plain.worker;
      runs.push({
        count: plain.count,
        times: [plain.inAll, slowed.inAll - slowed.worker + worker, worker, slowed.longestTask],
      });
    }
    const { count, times } = runs.sort((one, other) => one.times[1] - other.times[1])[RUNS >> 1];
    const seconds = times.map((time) => `${(time / 1000).toFixed(2)} s`);
    rows.push([name, `${(buffer.length / 1e6).toFixed(2)} MB`, count, ...seconds]);
  }
  return rows;
}
