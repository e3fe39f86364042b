// What a game's page draws, and what the same game draws after a reload.
import { expect } from "./app.js";

/** Runs in the page, and taps only what plays at once or opens a choice. It leaves no dialog open. */
export async function tapOn({ seed, taps, inPencil }) {
  const isFree = inPencil || document.querySelector(".monster-lands");
  const FREE = isFree
    ? ".sheet .cell:not([data-cell=hammer], [data-cell=day], [data-cell^=mark], [data-cell=abilities], [data-cell=technologies])"
    : ".offered";
  const MAIN = `.table${isFree ? ".kingdom-dice" : ""} .main[aria-disabled=false]`;
  // The results are only closed, since Rematch would leave the game.
  const CHOICE = "dialog :is(.number-pad, .actions, .sheet, .clan-weapons) button, .dialog-close button";
  const ANSWER = "dialog .actions button";
  const pools = [...Array(5).fill(FREE), MAIN, MAIN, MAIN, ".undo"];
  let state = seed;
  const pick = (items) => items[((state = (state * 48271) % 2147483647) >> 8) % items.length];
  for (let tap = 0; tap < taps || document.querySelector(".ending, dialog[open]"); tap++) {
    const pool = document.querySelector(".ending, dialog[open]") ? pick([CHOICE, CHOICE, ANSWER]) : pick(pools);
    // Where this seat has nothing to tap, another may.
    [pool, CHOICE, ".seat-tab"]
      .map((wish) => pick(document.querySelectorAll(wish)))
      .find(Boolean)
      .click();
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Runs in the page: every visible element of the game, a line each. A notice answers a tap, so it is left out. */
export async function drawing() {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const describe = (element) => {
    const text = [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
    const shape = element.matches("svg *:not(g), [data-icon]") ? element.outerHTML : element.style.cssText;
    const states = [element.ariaLabel, element.ariaPressed, element.ariaDisabled, element.title, element.value];
    return [element.tagName, ...element.classList, ...states, shape, text.join("")].join(" ");
  };
  return [...document.querySelectorAll(".table *")]
    .filter((element) => !element.matches(".put-away, .put-away *, .fresh, .dock-notice *, [data-icon] *"))
    .filter((element) => element.checkVisibility())
    .map(describe);
}

/** Runs in the page: as much of the view as taps can bring back. */
function viewOf() {
  const positions = (selector) =>
    [...document.querySelectorAll(selector)].flatMap((each, at) => (each.ariaPressed === "true" ? [at] : []));
  return { seat: positions(".seat-tab")[0], picked: positions(".hand-die"), remembered: { ...sessionStorage } };
}

/** Runs in the page. */
async function takeView({ seat, picked }) {
  const tap = async (target) => {
    target.click();
    await new Promise((resolve) => setTimeout(resolve));
  };
  await tap(document.querySelectorAll(".seat-tab")[seat]);
  for (const at of picked) {
    const die = document.querySelectorAll(".hand-die")[at];
    if (die.ariaPressed === "false") await tap(die);
  }
}

/**
 * Opens the game in a new tab, turns that to the same seat and dice, and compares the two.
 * `open` is for a dialog that the page has open, and opens it in the new tab.
 */
export async function expectSameAsReload(page, open = async () => {}) {
  const [fresh, view] = [await page.context().newPage(), await page.evaluate(viewOf)];
  await fresh.setViewportSize(page.viewportSize());
  // A reload keeps what the tab remembers, such as whether a clan's sheet is open.
  await fresh.addInitScript((entries) => void Object.assign(sessionStorage, entries), view.remembered);
  await fresh.goto(page.url());
  await fresh.locator(".dock .main").waitFor();
  const isOver = await fresh.evaluate(() => !document.documentElement.hasAttribute("data-playing"));
  if (isOver) await fresh.locator(".dialog-close button").click();
  await fresh.evaluate(takeView, view);
  await open(fresh);
  // Labels follow the paint, and a phone hears of its friends a moment after it has connected.
  await expect(async () => expect(await page.evaluate(drawing)).toEqual(await fresh.evaluate(drawing))).toPass({
    intervals: [50, 200, 500],
    timeout: 10_000,
  });
  await fresh.close();
}
