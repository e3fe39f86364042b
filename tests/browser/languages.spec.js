// French, German and Spanish. Controls are found by class here, or by their words in the catalogue.
import { readdirSync, readFileSync } from "node:fs";
import { button, expect, fixture, link, mainButton, saveOf, seededPicker, test } from "./support/app.js";
import { filesFetched } from "./support/downloads.js";
import { faultsOfFit } from "./support/fit.js";
import { GAMES } from "./support/games.js";
import { tapSomething } from "./support/play.js";
import { storedItem, storeItems } from "./support/storage.js";

const LANGUAGES = readdirSync("locales");

/** The text of a message that is one plain line. */
function said(language, id) {
  const files = readdirSync(`locales/${language}`, { recursive: true }).filter((file) => file.endsWith(".ftl"));
  const catalogue = files.map((file) => readFileSync(`locales/${language}/${file}`, "utf8")).join("");
  return new RegExp(`^${id} = (.*)$`, "m").exec(catalogue)[1];
}

let games = 0;
async function open(page, save) {
  const id = String(games++);
  await page.goto("#/");
  await storeItems(page, { [`pipsheet:game:${id}`]: JSON.stringify(save) });
  await page.goto(`#/game/${id}`);
  await page.locator(".sheets button").first().waitFor();
  return async () => JSON.parse(await storedItem(page, `pipsheet:game:${id}`));
}

/** Runs in the page. It gives the labels that spill out of their buttons, and a prompt that outgrows its place. */
function spilled() {
  const labels = [...document.querySelectorAll(".table :is(.button, .toggle, .slot, .slot small, .pick-card, .chip)")];
  const spills = (each) => each.scrollWidth > each.clientWidth + 1 && !each.querySelector("bdi");
  const [words, prompt] = [".dock-words", ".prompt"].map((each) => document.querySelector(each));
  const isTooLong = prompt.offsetHeight > words.offsetHeight + 3;
  return [...labels.filter(spills), ...(isTooLong ? [prompt] : [])].map((each) => `“${each.textContent}” spills`);
}

test.describe("in an Austrian browser", () => {
  test.use({ locale: "de-AT" });

  test("the app is German, and fetches no other language", async ({ page, site }) => {
    const files = filesFetched(page, site.url);
    await open(page, GAMES[0].save);
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await expect(button(page, said("de", "menu"))).toBeVisible();
    const words = [...files].filter((file) => file.endsWith(".txt")).map((file) => file.split("/")[1]);
    expect(new Set(words)).toEqual(new Set(["de"]));
  });

  for (const part of ["pipsheet_bg.wasm", "app.txt"]) {
    test(`a failure to fetch ${part} is told in German`, async ({ page, pageErrors }) => {
      await page.route(`**/${part}`, (route) => route.abort());
      await page.goto("#/");
      await expect(page.getByRole("heading", { name: said("de", "page-could-not-load") })).toBeVisible();
      pageErrors.length = 0;
    });
  }

  test("a whole game is played, from set-up to its review", async ({ page }) => {
    test.slow();
    await page.goto("#/new/kingdom-dice");
    await button(page, said("de", "start")).click();
    await page.locator(".sheet .offered").first().waitFor();
    for (const pick = seededPicker(5); await tapSomething(page, pick);) {
      expect(await page.locator(".dock").innerText()).not.toMatch(/\b(the|and|you|kingdom-[a-z]+)\b|[{}]/i);
    }
    await link(page, said("de", "review")).click();
    await expect(page.getByText(said("de", "review-play-on"))).toBeVisible();
  });
});

test("the language changes in mid-game, log included, and stays through a reload", async ({ page }) => {
  const stored = await open(page, fixture("drophammers-win", 30));
  const before = await stored();
  await button(page, "Menu").click();
  await link(page, "Settings").click();
  await expect(page.getByText("no native speaker has checked them")).toBeVisible();
  await page.getByLabel("Español").check();
  await expect(page.getByRole("heading", { name: said("es", "settings") })).toBeVisible();
  await page.goBack();
  for (const isReloaded of [false, true]) {
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await button(page, said("es", "menu")).click();
    await button(page, said("es", "log")).click();
    await expect(page.getByRole("dialog")).not.toContainText(/Rolled|slain|drophammers-/);
    if (!isReloaded) await page.reload();
  }
  expect(await stored()).toEqual(before);
});

test("a language that cannot be fetched changes nothing", async ({ page }) => {
  await page.goto("#/settings");
  await page.route("**/fr/*.txt", (route) => route.abort());
  await page.getByLabel("Français").click();
  await expect(page.getByText("That language could not be fetched.")).toBeVisible();
  await expect(page.getByLabel(/^As in this browser/)).toBeChecked();
});

test("the reference is searched in Spanish and in English", async ({ page }) => {
  await page.goto("#/settings");
  await page.getByLabel("Español").check();
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await page.goto("#/monster-lands/abilities");
  for (const typed of ["veneno", "venom"]) {
    await page.getByRole("textbox").fill(typed);
    await expect(page.locator(".ability-entry")).toHaveCount(2);
  }
});

const FIVE = { players: ["Anna", "Annabel", "Marianne", "", ""], options: { "short-game": true } };
const ARMED = ["draw W1", "tile W1 price 3 ammo 2 defense 1", "1 buy", "draw W4"];
const BATTLE = "monster strength 3 attack 2 capture 8 kill 13 stored";

for (const language of LANGUAGES) {
  test.describe(`in ${language} on a small phone`, () => {
    test.use({ locale: language, viewport: { width: 360, height: 640 } });
    const faultsOn = async (page, wanted) => [
      ...(await page.evaluate(faultsOfFit, wanted)),
      ...(await page.evaluate(spilled)),
    ];

    for (const name of ["kingdom-three-seats", "drophammers-win"]) {
      test(`${name} is one screen all through`, async ({ page }) => {
        test.slow();
        const [faults, pick] = [new Set(), seededPicker(3)];
        for (const save of [fixture(name, 0), { ...fixture(name, 70), real_dice: true }, fixture(name, 150)]) {
          await open(page, { ...save, seed: "fit" });
          for (let tap = 0; tap < 25; tap++) {
            // A dialog covers everything, and may open while the page is being measured.
            const found = await faultsOn(page);
            if (!(await page.locator(".ending, dialog[open]").count())) found.forEach((fault) => faults.add(fault));
            if (!(await tapSomething(page, pick))) break;
          }
        }
        await open(page, { ...fixture(name, 0), mode: "pencil" });
        expect([...faults, ...(await faultsOn(page))]).toEqual([]);
      });
    }

    test("Monster Lands is one screen at the table and in a battle", async ({ page }) => {
      const faults = [];
      await open(page, saveOf("monster-lands", [...ARMED, `1 declare loss ${BATTLE}`, "1 collect"], FIVE));
      faults.push(...(await faultsOn(page)));
      await button(page, said(language, "monster-lands-same-foe-short")).click();
      await page.locator(".slot").first().waitFor();
      for (const slot of await page.locator(":is(.duel, .dock) .slot").all()) {
        await slot.click();
        // A list of cards may scroll.
        if (!(await page.locator(".pick-card").count())) faults.push(...(await faultsOn(page, ".battle")));
      }
      for (const moves of [
        [`1 battle ${BATTLE}`, "roll 6 6"],
        [`1 declare capture fired ${BATTLE.replace("kill 13", "kill 9")}`],
      ]) {
        await open(page, saveOf("monster-lands", [...ARMED, ...moves], FIVE));
        faults.push(...(await faultsOn(page, ".battle")));
      }
      await mainButton(page).click();
      expect([...new Set(faults)]).toEqual([]);
    });
  });
}
