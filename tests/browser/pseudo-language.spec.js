// In the pseudo-language every letter of every message is accented, so a plain word has come from the code.
import { expect, fixture, seededPicker, startWith, test } from "./support/app.js";
import { GAMES } from "./support/games.js";
import { storeItems } from "./support/storage.js";

const NAMES = ["Ζωή", "Ольга", "李", "Ἀθηνᾶ", "Юрий"];
const TITLES = ["Pipsheet", "Kingdom Dice", "Dwarves and Drophammers", "Monster Lands: Heavy Weapons and 5th Player"];
const TAPS = 150;

/** A game's title, a name or a file format is the same in every language. */
const PLAYERS_OF_EXAMPLES = ["Ada", "Bo", "Brokk"];
const NOT_MESSAGES = [
  ...TITLES,
  ...PLAYERS_OF_EXAMPLES,
  "Monster Lands",
  "English",
  "Deutsch",
  "Français",
  "Español",
  "PNG",
  "SVG",
].toSorted((one, other) => other.length - one.length);

/** Runs in the page. The rules pages are whole documents, and are not in a catalogue. */
function allThatIsSaid() {
  const said = [document.title];
  for (const element of document.querySelectorAll("body *:not(script, style, text, .prose *)")) {
    said.push(
      ...["aria-label", "title", "placeholder", "alt", "aria-valuetext"].map((name) => element.getAttribute(name)),
    );
    said.push(...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data));
  }
  return [said.filter(Boolean), [...document.querySelectorAll("text")].map((line) => line.textContent)];
}

/** Runs in the page. It opens whatever can be opened, and leans toward legal moves so that a game gets somewhere. */
async function tapOne(share) {
  const dialog = [...document.querySelectorAll(".ending, dialog[open]")].at(-1);
  const offers = share * 1000 - Math.floor(share * 1000) < 0.5 ? document.querySelectorAll(".offered, .main") : [];
  const all = !dialog && offers.length ? offers : (dialog ?? document).querySelectorAll("button, summary");
  all[Math.floor(share * all.length)]?.click();
  await new Promise((resolve) => setTimeout(resolve));
}

async function englishOn(page) {
  const withoutOthers = (text) => NOT_MESSAGES.reduce((rest, other) => rest.replaceAll(other, ""), text);
  const withoutCodes = (text) => text.replace(/\w{5}-\w{5}|https?:\S+/g, "");
  // A sheet breaks a title into lines.
  const bare = (line) => line.replace(/^[^A-Za-z]+|[^A-Za-z]+$/g, "");
  const isOfTitle = (line) => NOT_MESSAGES.some((other) => other.includes(bare(line)));
  const [said, drawn] = await page.evaluate(allThatIsSaid);
  const isEnglish = (text) => /[A-Za-z]{2}/.test(withoutCodes(withoutOthers(text)));
  return [...said, ...drawn.filter((line) => !isOfTitle(line))].filter(isEnglish);
}

async function englishWhileTapping(page, route, taps) {
  const [english, pick] = [new Set(), seededPicker(route.length)];
  const shares = Array.from({ length: 9973 }, (_, index) => index / 9973);
  await page.goto(route);
  await expect(page.locator("main")).toBeVisible();
  for (let tap = 0; tap <= taps; tap++) {
    for (const text of await englishOn(page)) english.add(text);
    await page.evaluate(tapOne, pick(shares));
  }
  return [...english];
}

async function store(page, saves) {
  const named = (save) => ({
    ...save,
    title: undefined,
    players: NAMES.slice(0, save.players.length),
    moves: save.moves.map((move) => move.replace(/".*"/, '"Σφυρί"')),
  });
  await page.goto("#/");
  await storeItems(
    page,
    Object.fromEntries(saves.map((save, id) => [`pipsheet:game:${id}`, JSON.stringify(named(save))])),
  );
}

test.describe("in the pseudo-language", () => {
  test.beforeEach(({ context }) =>
    context.addInitScript(() => {
      if (location.protocol === "about:") return;
      sessionStorage.setItem("pipsheet:pseudo-language", "true");
      // The scripts' own messages are not disguised by the wasm.
      addEventListener("DOMContentLoaded", () => {
        for (const catalogue of document.getElementById("page-messages").content.children)
          catalogue.textContent = catalogue.textContent.replace(/ = .*/g, " = …");
      });
      window.print = () => {};
    }),
  );

  const PAGES = [
    "",
    "history",
    "backup",
    "settings",
    "nowhere",
    "game/none",
    ...["learn", "table", "join", "daily"].map((page) => `kingdom-dice/${page}`),
    ...["learn", "quests"].map((page) => `drophammers/${page}`),
    ...["battle", "score", "abilities", "box"].map((page) => `monster-lands/${page}`),
    ...GAMES.flatMap(({ id }) => ["new", "rules", "print"].map((page) => `${page}/${id}`)),
  ];
  const FINISHED = ["kingdom-three-seats", "drophammers-win", "monster-lands-five-clans"];

  for (const route of PAGES) {
    test(`#/${route} has no English`, async ({ page }) => {
      await store(
        page,
        FINISHED.map((name) => fixture(name)),
      );
      await page.reload();
      expect(await englishWhileTapping(page, `#/${route}`, TAPS / 5)).toEqual([]);
    });
  }

  for (const name of FINISHED) {
    test(`${name} has no English in play, in pencil, in review or on paper`, async ({ page }) => {
      const save = fixture(name);
      await store(page, [save, { ...save, moves: save.moves.slice(0, 20) }, { ...save, mode: "pencil", moves: [] }]);
      const visits = [
        ["0/print", 0],
        ["0/review", 20],
        ["0", 20],
        ["1", TAPS],
        ["2", TAPS / 2],
      ];
      for (const [route, taps] of visits) expect(await englishWhileTapping(page, `#/game/${route}`, taps)).toEqual([]);
    });
  }
});

test("in English the same search finds the words, and nothing offers the pseudo-language", async ({ page }) => {
  await startWith(page, { "pipsheet:pseudo-language": "true" });
  expect(await englishOn(page)).toContain("Saved games");
});
