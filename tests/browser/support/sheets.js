// A player's own sheets: bringing one, and touching it as fingers do.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { button, expect, saveOf } from "./app.js";

export const scanFixture = (name) => `tests/fixtures/scans/${name}`;
export const idOf = (bytes) => `sha256-${createHash("sha256").update(bytes).digest("hex")}`;
export const FLAT = readFileSync(scanFixture("flat.png"));
export const FLAT_PAGE = { picture: idOf(FLAT), width: FLAT.readUInt32BE(16), height: FLAT.readUInt32BE(20) };
export const FLAT_PICTURES = { [idOf(FLAT)]: `data:image/png;base64,${FLAT.toString("base64")}` };

/** A game on a square grid of so many spaces across, with its picture. */
export function gridGame(across, moves = [], more = {}, sheet = {}) {
  const side = Math.floor(8000 / across);
  const space = (_, at) => `${1000 + (at % across) * side} ${1000 + Math.floor(at / across) * side} ${side} ${side}`;
  const pages = [{ ...FLAT_PAGE, spaces: Array.from({ length: across * across }, space) }];
  const setup = { sheet: { title: "Orchard", dice: [{ sides: 6 }, { sides: 6, colour: "red" }], pages, ...sheet } };
  return saveOf("any-sheet", moves, { setup, pictures: FLAT_PICTURES, ...more });
}

export async function offerScan(page, file) {
  await page.goto("#/sheets");
  await page.getByLabel("Choose a file").setInputFiles(typeof file === "string" ? scanFixture(file) : file);
}

/** It ends in the editor. */
export async function addFlatSheet(page) {
  await offerScan(page, "flat.png");
  await expect(spaces(page)).toHaveCount(31);
}

export async function playFromEditor(page) {
  await button(page, "Play").click();
  await expect(page.locator(".sheet-choice :checked")).toBeVisible();
  await button(page, "Start").click();
  await expect(page.locator(".table .viewport")).toBeVisible();
}

export const spaces = (page) => page.locator(".viewport [data-cell]");
export const expectPicture = (within) =>
  expect(within.locator("image[data-scan]").first()).toHaveAttribute("href", /^blob:/);

/** Where a point of the page in view is on the screen. */
export async function pointAt(page, across, down) {
  const { x, y, width, height } = await page.locator(".viewport-page").boundingBox();
  return { x: x + across * width, y: y + down * height };
}

export async function tapAt(page, across, down) {
  const { x, y } = await pointAt(page, across, down);
  await page.touchscreen.tap(x, y);
}

/** Each finger goes from one point of the page to another. */
export async function slide(page, ...fingers) {
  const devtools = await page.context().newCDPSession(page);
  const ends = await Promise.all(fingers.map((ends) => Promise.all(ends.map((end) => pointAt(page, ...end)))));
  const after = (share) =>
    ends.map(([from, to], id) => ({ id, x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }));
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: after(0) });
  for (const share of [0.25, 0.5, 0.75, 1, 1])
    await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: after(share) });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
