// Monster Lands without the referee: clan sheets in pencil, the score pad, the reference, "my box" and print.
import {
  PHONE,
  SIZES,
  button,
  cell,
  downloaded,
  expect,
  expectAccessible,
  expectBigTargets,
  expectNoSidewaysScroll,
  fileOf,
  fromMenu,
  importGame,
  newGame,
  saveOf,
  storedText,
  test,
} from "./support/app.js";
import { storedItem } from "./support/storage.js";

const GAME = "monster-lands";
const FIVE = ["Ada", "Bo", "Cy", "Di", "Ed"];
const BOX = {
  format: "pipsheet-box",
  version: 2,
  tiles: { W2: { price: 6, ammo: 2 } },
  cards: [{ name: "Bog troll", type: "monster", attack: 3, capture: 9, kill: 12 }],
  rates: { "gold-rate": 5 },
};

const inPencil = (moves, players = FIVE) => saveOf(GAME, moves, { mode: "pencil", players });
const field = (within, name) => within.getByRole("textbox", { name, exact: true });
const group = (page, name) => page.getByRole("group", { name });
const storedBox = async (page) => JSON.parse(await storedItem(page, "pipsheet:box"));
const importBox = (page, box) => page.getByLabel("Import", { exact: true }).setInputFiles(fileOf(box));

async function edit(page, opener, texts) {
  await button(page, opener).click();
  for (const [name, text] of Object.entries(texts)) await field(page, name).fill(text);
  await button(page, "Save").click();
}

test("the rates are asked for once, above the results", async ({ page }) => {
  await importGame(page, inPencil(["2 set gold 11"]));
  await fromMenu(page, "Finish the game");
  await expect(field(page, "Gold for 1 point")).toHaveValue("");
  await button(page, "Score the game").click();
  await expect(page.getByText("Every rate needs a number")).toBeVisible();
  await field(page, "Gold for 1 point").fill("5");
  await page.getByLabel(/^Keep in my box/).check();
  await button(page, "Score the game").click();
  await expect(page.getByRole("dialog", { name: "Bo wins with 2" })).toBeVisible();

  await importGame(page, inPencil(["3 set gold 15"]));
  await fromMenu(page, "Finish the game");
  await expect(page.getByRole("dialog", { name: "Cy wins with 3" })).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(1);
});

test("set-up takes the Forge and a kit, and keeps the kit when asked", async ({ page }) => {
  await page.goto(`#/new/${GAME}`);
  await expect(page.getByText("you need the box")).toBeVisible();
  await field(page, "Gold").fill("900");
  await expect(page.getByText("Type a whole number from 0 to 99.")).toBeVisible();
  await field(page, "Gold").fill("9");
  expect(await storedBox(page)).toBeNull();
  await button(page, "Keep this kit in my box").click();
  await page.getByLabel("The Forge").selectOption("Replaces Air");
  await newGame(page, GAME, { players: ["Ada", "Bo"], choose: ["Pencil"] });
  await expect(cell(page, "gold")).toHaveAccessibleName("Gold: 9");
  expect(JSON.parse(await storedText(page)).setup).toEqual({ forge: "air", kit: { gold: 9 } });
  await expect(cell(page, "lands.air")).toHaveCount(0);
  await expect(cell(page, "gate-used")).toHaveCount(0);
  await page.goto(`#/new/${GAME}`);
  await expect(field(page, "Gold")).toHaveValue("9");
});

test("the score pad scores five clans, and is kept over a reload", async ({ page }) => {
  await page.goto(`#/${GAME}/score`);
  await page.getByRole("combobox", { name: "Clans" }).selectOption("5");
  await field(page, "Clan 5").fill("Ed");
  const typed = { Glory: "20", Gold: "11", "Forge icons": "7", "Fire icons": "2" };
  for (const [name, text] of Object.entries(typed)) await field(group(page, "Clan 5"), name).fill(text);
  const verdict = page.locator(".clan-verdict");
  await expect(verdict).toContainText("until the rates");
  await field(page, "Gold for 1 point").fill("5");
  await page.reload();
  await expect(verdict).toHaveText("Ed wins with 37");
  await expect(page.locator(".clan-scores td:last-child")).toHaveText(["20", "0", "0", "15", "2", "37"]);

  await button(page, "Clear the pad").click();
  await expect(field(group(page, "Clan 5"), "Glory")).toHaveValue("");
  await button(page, "Undo").click();
  await expect(verdict).toHaveText("Ed wins with 37");
  await field(group(page, "Clan 1"), "Glory").fill("lots");
  await expect(group(page, "Clan 1")).toContainText("Type a whole number from 0 to 999.");
  await expect(field(group(page, "Clan 1"), "Glory")).toHaveValue("lots");
  await expect(verdict).toContainText("No winner");
  expect(await storedBox(page)).toBeNull();
});

test("the score pad in two tabs loses nothing", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto(`#/${GAME}/score`);
  await field(group(page, "Clan 1"), "Glory").fill("12");
  await field(group(other, "Clan 2"), "Glory").fill("15");
  await field(group(page, "Clan 1"), "Gold").fill("3");
  for (const tab of [page, other]) {
    await expect(field(group(tab, "Clan 1"), "Glory")).toHaveValue("12");
    await expect(field(group(tab, "Clan 2"), "Glory")).toHaveValue("15");
    await expect(field(group(tab, "Clan 1"), "Gold")).toHaveValue("3");
  }
});

test("the reference finds abilities by any of their words", async ({ page }) => {
  await page.goto(`#/${GAME}/abilities`);
  await expect(page.locator(".ability-entry")).toHaveCount(31);
  await field(page, "Search").fill("REROLL twice");
  await expect(page.locator(".ability-label")).toHaveText(["Reroll ammo", "Keer: 2 rerolls"]);
  await field(page, "Search").fill("vazdrar");
  await expect(page.locator(".ability-entry")).toHaveCount(3);
  await expect(page.getByText("We do not know which of these abilities Vazdrar has.")).toBeVisible();
  await field(page, "Search").fill("dragon");
  await expect(page.getByText("No ability has those words.")).toBeVisible();
});

test("my box imports what it lacks, undoes a deletion and exports", async ({ page }) => {
  await page.goto(`#/${GAME}/box`);
  await edit(page, "Edit Scoring rates", { "Gold for 1 point": "3" });
  await edit(page, "Edit 1s hit everyone", { Price: "4" });
  await importBox(page, { ...BOX, tiles: { W2: { price: 600 } } });
  await expect(page.getByText(/not imported.*price/)).toBeVisible();
  await importBox(page, BOX);
  await expect(page.getByText("Added 1 tile and 1 card.")).toBeVisible();
  await expect(page.getByText("Price 6 · Ammo dice, new 2")).toBeVisible();
  await button(page, "Delete Bog troll").click();
  await expect(button(page, "Delete Bog troll")).toHaveCount(0);
  await button(page, "Undo").click();
  const { name, bytes } = await downloaded(page, () => button(page, "Export").click());
  expect(name).toBe("my-box.pipsheet-box.json");
  expect(JSON.parse(bytes)).toMatchObject({
    ...BOX,
    tiles: { W1: { price: 4 }, ...BOX.tiles },
    rates: { "gold-rate": 3 },
  });
});

test("my box adds and edits cards, mercenaries and the kit, and a slip changes nothing", async ({ page }) => {
  await page.goto(`#/${GAME}/box`);
  await importBox(page, BOX);
  await edit(page, "Edit +2 (+1) a die", { "Ammo dice, new": "22" });
  await expect(page.getByText("Ammo dice, new should be from 0 to 8.")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Close").click();
  await edit(page, "Add a mercenary", { Name: "Sela", "Strength dice": "3" });
  await edit(page, "Edit Sela", { Name: "Sela the Bold", "Magic dice": "1" });
  await edit(page, "Edit Starting kit", { Gold: "0", Traps: "2" });
  await edit(page, "Add a card", { Name: "Wyrm", "Kill at": "20" });
  for (const name of ["Edit Bog troll", "Ogre: ammo −1", "Land"]) await button(page, name).click();
  await field(page, "Conquer at").fill("14");
  await button(page, "Save").click();
  expect(await storedBox(page)).toEqual({
    ...BOX,
    cards: [
      { name: "Bog troll", type: "land", conquer: 14 },
      { name: "Wyrm", type: "monster", kill: 20 },
    ],
    mercenaries: [{ name: "Sela the Bold", id: expect.any(Number), strength: 3, magic: 1, persuasion: 0 }],
    kit: { gold: 0, traps: 2 },
  });
});

test("a stored box that cannot be read is offered as a download", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("pipsheet:box", "{torn"));
  await page.goto(`#/${GAME}/box`);
  const { bytes } = await downloaded(page, () => button(page, "Download").click());
  expect(bytes.toString()).toBe("{torn");
});

for (const [size, options] of SIZES) {
  test.describe(size, () => {
    test.use(options);

    test("the clan sheet fits and is accessible", async ({ page }) => {
      await importGame(page, inPencil(["1 set glory 12", "1 set weapon 2"]));
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
      if (options === PHONE) await expectBigTargets(page);
    });

    for (const route of [`${GAME}/score`, `${GAME}/abilities`, `${GAME}/box`, `new/${GAME}`, `print/${GAME}`]) {
      test(`${route} fits and is accessible`, async ({ page }) => {
        await page.goto(`#/${route}`);
        await expect(page.locator("main h1")).toBeVisible();
        await expectAccessible(page);
        await expectNoSidewaysScroll(page);
      });
    }
  });
}
