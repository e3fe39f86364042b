// The whole sheet is in view, at every size and in every mode.
import { readFileSync } from "node:fs";
import {
  button,
  cell,
  expect,
  expectNoSidewaysScroll,
  fixture,
  fromMenu,
  importGame,
  saveOf,
  seededPicker,
  storedMoves,
  test,
} from "./support/app.js";
import { bigFight, journey, questOf } from "./support/drophammers.js";
import { faultsOfFit, SCREENS } from "./support/fit.js";
import { tapSomething } from "./support/play.js";
import { everythingStored, storeItems } from "./support/storage.js";

const [PHONE] = SCREENS;
const EIGHT = ["Anna", "Annabel", "Marianne", "Marguerite", "Margarethe", "Alexandra", "", ""];
const CLANS = saveOf("monster-lands", ["draw W2"], { players: EIGHT.slice(0, 5) });
const TABLES = [fixture("kingdom-mid-round"), saveOf("kingdom-dice", [], { players: EIGHT }), bigFight(), CLANS];

async function expectToFitEverywhere(page) {
  const faults = [];
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    faults.push(...(await page.evaluate(faultsOfFit)).map((fault) => `${screen.width} × ${screen.height}: ${fault}`));
  }
  expect(faults).toEqual([]);
}

for (const table of TABLES) {
  const modes = {
    "with a referee": table,
    "with real dice": { ...table, real_dice: true },
    "in pencil": { ...table, mode: "pencil", moves: [] },
  };
  for (const [mode, save] of Object.entries(modes)) {
    test(`${table.game} for ${table.players.length} fits ${mode}`, async ({ page }) => {
      await importGame(page, save);
      await expectToFitEverywhere(page);
    });
  }
}

test("a table of five fits with every button out, and so does a clan's sheet", async ({ page }) => {
  const moves = [
    "draw W2",
    "tile W2 price 0",
    "1 buy",
    "draw W4",
    "tile W4 price 12",
    "1 set gold 9",
    "2 set glory 31",
  ];
  await importGame(page, { ...CLANS, moves: [...moves, "1 declare loss land conquer 9", "1 collect"] });
  await expectToFitEverywhere(page);
  await button(page, "Open the sheet of Anna").click();
  await expectToFitEverywhere(page);
});

for (const game of ["kingdom-dice", "drophammers"]) {
  test(`the guide to ${game} fits`, async ({ page }) => {
    await page.goto(`#/${game}/learn`);
    await expect(page.locator(".coach")).toBeVisible();
    await expectToFitEverywhere(page);
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: PHONE });

  for (const name of ["kingdom-three-seats", "drophammers-win"]) {
    test(`the sheet of ${name} stays still through play`, async ({ page }) => {
      await importGame(page, { ...fixture(name, 0), seed: "still" });
      await page.evaluate(faultsOfFit);
      const [pick, first] = [seededPicker(3), await page.locator(".sheet").boundingBox()];
      for (let tap = 0; tap < 60 && (await tapSomething(page, pick)); tap++) {
        expect(await page.locator(".sheet-room .sheet").boundingBox()).toEqual(first);
      }
    });
  }

  test("a tap just beside a legal space goes to it", async ({ page }) => {
    await importGame(page, saveOf("kingdom-dice", []));
    await page.evaluate(faultsOfFit);
    const farm = await cell(page, "farm.4").boundingBox();
    await page.mouse.click(farm.x - 3, farm.y + farm.height / 2);
    expect(await storedMoves(page)).toEqual(["1 start 4"]);
  });

  test("everyone's dice are drawn, and read out", async ({ page }) => {
    await importGame(page, bigFight());
    await expect(page.locator(".captions")).toHaveText("Ada holds 5 and 2. Bo holds 3. Cy holds 4. Dot holds 6.");
    for (const pips of [5, 2, 3, 4, 6])
      await expect(page.locator(`.drawing:not(.put-away) [data-icon="die-${pips}"]`)).toHaveCount(1);
  });

  test("the map opens out from its strip", async ({ page }) => {
    await importGame(page, bigFight());
    await cell(page, "day").click();
    await cell(page, "mark.2").click();
    await expect(page.getByRole("dialog")).toContainText("Day 2, Rest.");
  });

  test("a horde is paged, and a hint turns to the monster that it means", async ({ page }) => {
    await importGame(page, journey(questOf({ name: "Gnat", hp: 4, damage: "d6" }, 10), ["march", "roll 5"]));
    await expect(page.locator(".foe")).toHaveCount(7);
    await button(page, "More monsters. Showing 1–7 of 10").click();
    await expect(page.locator(".foe")).toHaveCount(3);
    await button(page, "Hint").click();
    await expect(page.locator(".notice")).toContainText("Gnat");
    await expect(page.locator(await page.locator("style.ring").getAttribute("data-target"))).toBeVisible();
  });

  test("the large sheet shows a region at a time, follows the offers and is remembered", async ({ page }) => {
    await importGame(page, saveOf("kingdom-dice", []));
    await page.evaluate(faultsOfFit);
    const small = await cell(page, "farm.3").boundingBox();
    await fromMenu(page, "Large sheet");
    await page.reload();
    await expect(button(page, "Food, with a move to play")).toHaveAttribute("aria-pressed", "true");
    expect(await page.evaluate(faultsOfFit)).toEqual([]);
    expect((await cell(page, "farm.3").boundingBox()).height).toBeGreaterThan(small.height * 1.5);
    await expect(cell(page, "mine.3")).toHaveCount(0);
    await button(page, "Gems").click();
    await expect(cell(page, "mine.3")).toBeVisible();
    await fromMenu(page, "Whole sheet");
    await expect(cell(page, "farm.3")).toBeVisible();
  });

  test("a title that is one long word widens no page", async ({ page }) => {
    await importGame(page, JSON.parse(readFileSync("tests/faults/long-title.pipsheet.json", "utf8")));
    expect(await page.evaluate(faultsOfFit)).toEqual([]);
    for (const route of [`${page.url()}/print`, "#/"]) {
      await page.goto(route);
      await expect(page.locator(".page main")).toBeVisible();
      await expectNoSidewaysScroll(page);
    }
  });

  test("the results break no name inside a word", async ({ page }) => {
    await importGame(page, { ...fixture("kingdom-three-seats"), players: ["Alexandra", "Maximiliane", "Bo"] });
    await page.locator(".results").waitFor();
    const lines = await page
      .locator(".results tbody bdi")
      .evaluateAll((names) => names.map((name) => [name.offsetHeight < 30, name.scrollWidth <= name.clientWidth]));
    expect(lines).toEqual(Array(3).fill([true, true]));
  });

  test("the bar of a table is one line at round 15", async ({ page }) => {
    await page.goto("#/kingdom-dice/table");
    await button(page, "Start").click();
    await expect(page.locator(".table-code")).toBeVisible();
    const [[key, text]] = Object.entries(await everythingStored(page, "pipsheet:game:"));
    await storeItems(page, { [key]: JSON.stringify({ ...JSON.parse(text), mode: "pencil", moves: [] }) });
    await page.goto(`#/game/${key.split(":")[2]}`);
    await page.reload();
    for (let round = 0; round < 15; round++) await button(page, "Roll").click();
    await expect(page.locator(".round")).toHaveText("Round 15");
    expect((await page.locator(".bar").boundingBox()).height).toBe(44);
    await expectToFitEverywhere(page);
  });
});

test("every tab shows a name of its own, whole or shortened, at every size", async ({ page }) => {
  for (const players of [EIGHT, EIGHT.slice(0, 2), EIGHT.slice(2, 5), ["", "", "", ""]]) {
    await importGame(page, saveOf("kingdom-dice", [], { players }));
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      await page.evaluate(faultsOfFit);
      const shown = await page
        .locator(".seat-name")
        .evaluateAll((names) =>
          names.filter((name) => name.scrollWidth <= name.clientWidth).map((name) => name.innerText),
        );
      expect(new Set(shown.filter(Boolean)).size, `${shown} at ${screen.width}`).toBe(players.length);
    }
  }
});
