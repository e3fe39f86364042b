// The sheets and the dock are changed in place, so what taps leave behind must be what a fresh page draws.
import {
  button,
  cell,
  expect,
  fixture,
  importGame,
  link,
  mainButton,
  saveOf,
  seededPicker,
  storedMoves,
  test,
} from "./support/app.js";
import { journey, PARTY, questOf } from "./support/drophammers.js";

const CHECKS = 6;
const TAPS_BETWEEN_CHECKS = 60;
const GNATS = { name: "Gnat", hp: 4, damage: "d6-5" };

const TABLES = [
  fixture("kingdom-three-seats", 0),
  journey(questOf({ ...GNATS, hp: 9 }, 10), ["1 lead"], { players: PARTY }),
  saveOf("monster-lands", ["draw W2"], { players: PARTY }),
];

/** Runs in the page, and taps only what plays at once or opens a choice. */
async function tapOn({ seed, taps }) {
  const FREE = ".kingdom-sheet.in-pencil button, .in-pencil :is(.chart, .route) button";
  const CLAN = ".clan-counter .icon-button, .clan-tick";
  const MAIN = ".table:not(.monster-lands, .drophammers:has(.in-pencil)) .main[aria-disabled=false]";
  const pools = [...Array(5).fill(`.offered, ${FREE}, ${CLAN}`), MAIN, MAIN, MAIN, ".undo"];
  let state = seed;
  const pick = (items) => items[((state = (state * 48271) % 2147483647) >> 8) % items.length];
  for (let tap = 0; tap < taps || document.querySelector("dialog[open]"); tap++) {
    const pool = document.querySelector("dialog[open]") ? "dialog :is(.number-pad, .actions) button" : pick(pools);
    // Where this seat has nothing to tap, another may.
    (pick(document.querySelectorAll(pool)) ?? pick(document.querySelectorAll(".seat-tab"))).click();
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Every visible element of the sheets, the tabs and the dock's dice and words, a line each. */
function drawing() {
  const describe = (element) => {
    const classes = [...element.classList].filter((name) => name !== "fresh");
    const text = [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
    const drawn = element.querySelector(":scope > use")?.getAttribute("href");
    return [element.tagName, ...classes, element.ariaLabel, element.ariaPressed, drawn, text.join("")].join(" ");
  };
  return [...document.querySelectorAll(":is(.sheet, .seat-tabs, .dock-dice, .dock-hand, .dock-words, .warnings) *")]
    .filter((element) => element.checkVisibility())
    .map(describe);
}

for (const table of TABLES) {
  for (const mode of ["rules", "pencil"]) {
    test(`${table.game} in ${mode} mode looks the same after taps as after a reload`, async ({ page, context }) => {
      await importGame(page, { ...table, seed: "test", mode, moves: mode === "rules" ? table.moves : [] });
      const pick = seededPicker(mode.length);
      for (let check = 1; check <= CHECKS; check++) {
        await page.evaluate(tapOn, { seed: check * 7919, taps: TAPS_BETWEEN_CHECKS });
        const fresh = await context.newPage();
        await fresh.goto(page.url());
        // Going by way of another seat puts down any dice that were picked up.
        for (const seat of [0, pick([1, 2])]) {
          for (const tab of [page, fresh]) await tab.locator(".seat-tab").nth(seat).click();
        }
        expect(await page.evaluate(drawing)).toEqual(await fresh.evaluate(drawing));
        await fresh.close();
      }
      expect((await storedMoves(page)).length).toBeGreaterThan(25);
    });
  }
}

test("a turn to another seat inks in only what is new on that sheet", async ({ page }) => {
  await importGame(page, saveOf("kingdom-dice", [], { players: ["Ada", "Bo"], real_dice: true }));
  await cell(page, "farm.3").click();
  await cell(page, "farm.5").click();
  await button(page, /^Ada,/).click();
  await expect(page.locator(".fresh")).toHaveCount(3);
  await button(page, /^Bo,/).click();
  await expect(cell(page, "farm.5").locator(".drawn")).toHaveCount(1);
  await expect(page.locator(".fresh")).toHaveCount(0);

  for (const face of [3, 1]) await button(page, `Rolled ${face}`).click();
  await expect(cell(page, "food.3").locator(".fresh")).toHaveCount(1);
  await expect(cell(page, "food.3").locator(".drawn")).toHaveCount(3);
});

test("a horde's slain leave without the rest being drawn again, and the monsters stay one tab stop", async ({
  page,
}) => {
  const moves = ["march", "roll 5", "1 hit 1 with 5", "1 done"];
  await importGame(page, journey(questOf(GNATS, 10), moves));
  const [stops, survivor] = [page.locator(".foe[tabindex='0']"), await cell(page, "monster.2").elementHandle()];
  await expect(stops).toHaveAttribute("data-cell", "monster.1");
  await mainButton(page).click();
  await expect(page.locator(".foe")).toHaveCount(9);
  await expect(stops).toHaveAttribute("data-cell", "monster.2");
  expect(await survivor.evaluate((card) => card.isConnected)).toBe(true);

  await page.locator(".undo").click();
  await expect(page.locator(".foe")).toHaveCount(10);
  await expect(page.locator(".foe:not([tabindex='-1'])")).toHaveCount(1);
});

test("the focus moves to the main button when the die that held it is taken back", async ({ page }) => {
  await importGame(page, journey(questOf(GNATS, 2), ["march"]));
  await mainButton(page).click();
  await page.locator(".hand-die").first().focus();
  await page.keyboard.press("Control+z");
  await expect(mainButton(page)).toBeFocused();
});

test("a review can jump from any fight into any other, and still ends as it opened", async ({ page }) => {
  await importGame(page, fixture("drophammers-win"));
  await link(page, "Review").click();
  const [slider, pick] = [page.getByRole("slider", { name: "Step" }), seededPicker(5)];
  const atTheEnd = async () => {
    await slider.press("End");
    await page.locator(".seat-tab").first().click();
    return page.evaluate(drawing);
  };
  const opened = await atTheEnd();
  for (let jump = 0; jump < 60; jump++) {
    const steps = [...Array(Number(await slider.getAttribute("max"))).keys()];
    await slider.fill(String(pick(steps)));
  }
  expect(await atTheEnd()).toEqual(opened);
});

test("a step along a track is seen to be drawn, and a step back draws nothing", async ({ page }) => {
  await importGame(page, saveOf("monster-lands", ["draw W2", "1 set glory 4"], { players: PARTY }));
  await button(page, "Glory: one more").click();
  await expect(page.locator(".clan-space:has(.fresh)")).toHaveText("5");
  await button(page, "Glory: one less").click();
  await expect(page.locator(".clan-track .drawn")).toHaveCount(4);
  await expect(page.locator(".clan-track .fresh")).toHaveCount(0);
});
