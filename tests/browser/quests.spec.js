import {
  SIZES,
  button,
  downloaded,
  everythingStored,
  expect,
  expectAccessible,
  expectBigTargets,
  expectNoSidewaysScroll,
  fileOf,
  link,
  saveOf,
  test,
} from "./support/app.js";
import { storeItems } from "./support/storage.js";

const LIST = "#/drophammers/quests";
const CELLAR = {
  format: "pipsheet-quest",
  version: 1,
  title: "Cellar",
  monsters: [{ name: "Rat", hp: 2, damage: "D6 - 4" }],
  marks: [{ type: "fight", monsters: [{ monster: "Rat", count: 2 }] }, { type: "rest" }],
};

const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const menu = (page, name) => page.getByRole("combobox", { name, exact: true });
const problemOf = (page, name) => page.locator(".field", { has: field(page, name) }).locator(".problem");

async function stored(page, kind) {
  const entries = Object.entries(await everythingStored(page));
  return entries.filter(([key]) => key.startsWith(`pipsheet:${kind}:`)).map(([, text]) => JSON.parse(text));
}

async function offerQuest(page, quest) {
  await page.goto(LIST);
  await page.getByLabel("Import", { exact: true }).setInputFiles(fileOf(quest));
}

async function edit(page, quest) {
  await offerQuest(page, quest);
  await button(page, `Edit ${quest.title}`).click();
  await expect(field(page, "Title")).toHaveValue(quest.title);
}

async function start(page) {
  await button(page, "Play").click();
  await button(page, "Start").click();
  await expect(page).toHaveURL(/#\/game\//);
  return (await stored(page, "game"))[0];
}

test("a quest made from nothing starts a game", async ({ page }) => {
  await page.goto("#/new/drophammers");
  await expect(page.getByLabel(/^The Old Road/)).toBeChecked();
  await link(page, "Quests and editor").click();
  await button(page, "New quest").click();
  await field(page, "Title").fill("Deep Mine");
  await menu(page, "Column 1").selectOption("Resurrect");
  await expect(menu(page, "Column 4")).toHaveValue("mirror");

  for (const dwarf of ["Smith", "Miner"]) await button(page, dwarf).click();
  await button(page, "Add a monster").click();
  await field(page, "Name").clear();
  await field(page, "Name").pressSequentially("Warg");
  await page.getByRole("radio", { name: "Wolf" }).check();
  await field(page, "HP").fill("4/6/8/11");
  await field(page, "Damage").fill("2 D6 + 1");
  await menu(page, "Trait").selectOption("Regenerate 2");
  await menu(page, "Power when absorbed").selectOption("ogre");
  await button(page, "Done").click();

  await button(page, "Add a fight").click();
  await menu(page, "Group 1").selectOption("Warg");
  await button(page, "Add a group").click();
  await field(page, "Count 2").fill("0, 1, 2, 5");
  await page.getByRole("radio", { name: "Snow" }).check();
  await button(page, "Done").click();
  await button(page, "Add a rest").click();
  await button(page, "Add a group on a 6").click();
  await expect(menu(page, "Group 1 on a 6")).toBeFocused();
  await button(page, "Done").click();
  await button(page, "Move mark 3 earlier").click();
  await button(page, "Remove mark 1").click();
  await expect(page.locator(".sheet text")).toHaveText(["1 Rest", "2 Fight"]);

  expect((await start(page)).setup.quest).toMatchObject({
    title: "Deep Mine",
    dwarves: ["smith", "miner"],
    columns: ["resurrect", "boost", "strike", "mirror"],
    monsters: [
      { name: "Rat" },
      { name: "Warg", icon: "wolf", hp: [4, 6, 8, 11], damage: "2d6+1", trait: "regenerate 2", power: "ogre" },
    ],
    marks: [
      { type: "rest", wandering: { 6: [{ monster: "Rat", count: 1 }] } },
      {
        type: "fight",
        backdrop: "snow",
        monsters: [
          { monster: "Warg", count: "1 per player" },
          { monster: "Rat", count: [0, 1, 2, 5] },
        ],
      },
    ],
  });
  await page.goto("#/print/drophammers");
  await expect(page.getByLabel(/^Deep Mine/)).toBeChecked();
});

test("a card has the quest's difficulty, best and medal, and the picker does not wait for the bots", async ({
  page,
}) => {
  const quest = { ...CELLAR, marks: [{ type: "fight", monsters: [{ monster: "Rat" }] }] };
  const game = saveOf("drophammers", ["march", "roll 4", "1 hit 1 with 4", "1 done"], { setup: { quest } });
  await page.goto("#/settings");
  await storeItems(page, { "pipsheet:game:won": JSON.stringify(game) });
  await offerQuest(page, { ...quest, title: "Renamed" });
  const card = (title) => page.locator(".quest-card", { hasText: title });
  await expect(card("Renamed")).toContainText(/Easy.*Best 16/);
  await expect(card("Renamed").getByRole("img", { name: /^Bronze/ })).toBeVisible();

  await page.route("**/split_drophammers_extras.wasm", (route) => route.abort());
  await page.goto("about:blank");
  await page.goto("#/new/drophammers");
  await expect(card("Renamed")).toContainText(/Not rated.*Best 16/);
  await expect(card("The Giants' Gate")).toHaveText(/Hard\s*$/);
});

test("editing a copy leaves a started game alone", async ({ page }) => {
  await page.goto(LIST);
  await button(page, "Copy The Old Road").click();
  await expect(field(page, "Title")).toHaveValue("The Old Road (copy)");
  const editor = page.url();
  const game = await start(page);
  expect(game.setup.quest.title).toBe("The Old Road (copy)");

  await page.goto(editor);
  await field(page, "Title").fill("The New Road");
  expect(await stored(page, "quest")).toMatchObject([{ ...game.setup.quest, title: "The New Road" }]);
  expect((await stored(page, "game"))[0].setup).toEqual(game.setup);
});

test("a monster keeps its marks through a renaming, and cannot be removed from under them", async ({ page }) => {
  await edit(page, { ...CELLAR, monsters: [...CELLAR.monsters, { name: "Bat", hp: 1, damage: 1 }] });
  await button(page, "Edit monster 1").click();
  for (const name of ["", "Bat", "Bath rat"]) await field(page, "Name").fill(name);
  await button(page, "Done").click();
  await button(page, "Remove monster 1").click();
  await expect(page.getByText('First take "Bath rat" out of mark 1.')).toBeVisible();
  await button(page, "Remove monster 2").click();
  await button(page, "Undo").click();
  const [quest] = await stored(page, "quest");
  expect(quest.monsters.map(({ name }) => name)).toEqual(["Bath rat", "Bat"]);
  expect(quest.marks[0].monsters).toEqual([{ monster: "Bath rat", count: 2 }]);
});

test("bad values are each explained, and survive a reload", async ({ page }) => {
  await edit(page, CELLAR);
  await button(page, "Edit monster 1").click();
  await field(page, "HP").fill("1/2/3");
  await field(page, "Damage").fill("2d8");
  await page.reload();
  await expect(page.getByText("2 values to fix")).toBeVisible();
  await button(page, "Edit monster 1").click();
  await expect(field(page, "HP")).toHaveValue("1/2/3");
  await expect(problemOf(page, "HP")).toContainText("one number, or four");
  await expect(problemOf(page, "Damage")).toContainText("written like");
  await field(page, "HP").fill("7");
  await field(page, "Damage").fill("d6");
  await button(page, "Done").click();
  expect(await stored(page, "quest")).toMatchObject([{ monsters: [{ hp: 7, damage: "d6" }] }]);
  expect(await stored(page, "quest-draft")).toEqual([]);

  await button(page, "Edit mark 1").click();
  await button(page, "Add a group").click();
  await field(page, "Count 2").fill("59");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("more than 60");
});

test("a refused value leaves the one that its field had before the typing began", async ({ page }) => {
  await edit(page, { ...CELLAR, monsters: [{ name: "Rat", hp: "5 per player", damage: 1 }] });
  const typeOver = async (text) => {
    await button(page, "Edit monster 1").click();
    await field(page, "HP").selectText();
    await field(page, "HP").pressSequentially(text);
    await button(page, "Done").click();
    return (await stored(page, "quest"))[0].monsters[0].hp;
  };
  expect([await typeOver("20/30/40"), await typeOver("7"), await typeOver("8/9")]).toEqual(["5 per player", 7, 7]);
  const { bytes } = await downloaded(page, () => button(page, "Export").click());
  expect(JSON.parse(bytes).monsters[0].hp).toBe(7);
});

test("a second tab's work is taken over, not overwritten", async ({ page, context }) => {
  await edit(page, CELLAR);
  const other = await context.newPage();
  await other.goto(page.url());
  await field(other, "Story").fill("From the other tab");
  await expect(page.getByText("changed in another tab")).toBeVisible();
  await field(page, "Title").fill("Vault");
  expect(await stored(page, "quest")).toMatchObject([{ title: "Vault", story: "From the other tab" }]);
});

test("export, delete, undo and import keep the quest", async ({ page }) => {
  await offerQuest(page, CELLAR);
  const { name, bytes } = await downloaded(page, () => button(page, "Export Cellar").click());
  expect(name).toBe("cellar.quest.json");
  await button(page, "Delete Cellar").click();
  await button(page, "Undo").click();
  expect(await stored(page, "quest")).toEqual([JSON.parse(bytes)]);
  await button(page, "Delete Cellar").click();
  expect(await stored(page, "quest")).toEqual([]);
  await offerQuest(page, bytes);
  await expect(button(page, "Edit Cellar")).toBeVisible();
  expect(await stored(page, "quest")).toEqual([JSON.parse(bytes)]);
});

test("a bad file is refused by the name of its field", async ({ page }) => {
  await offerQuest(page, { ...CELLAR, monsters: [{ name: "Rat", hp: 0, damage: "d6" }] });
  await expect(page.getByRole("alert")).toContainText('"monsters[1].hp" should be a whole number from 1 to 999');
  expect(await stored(page, "quest")).toEqual([]);
});

test("an unreadable stored quest can be downloaded as it is", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("pipsheet:quest:old", "{ broken"));
  await page.goto(LIST);
  const { bytes } = await downloaded(page, () => button(page, "Download").click());
  expect(bytes.toString()).toBe("{ broken");
});

test("markup in names stays text", async ({ page }) => {
  const name = "<img src=x><b>!";
  const marks = [{ type: "fight", name, monsters: [{ monster: name }] }];
  await edit(page, { ...CELLAR, title: name, story: name, monsters: [{ name, hp: 1, damage: 1 }], marks });
  await expect(page.locator(".sheet")).toContainText("<img");
  await expect(page.locator("main img")).toHaveCount(0);
  await button(page, "Play").click();
  await expect(page.locator(".quest-picker")).toContainText(name);
  await expect(page.locator("main img")).toHaveCount(0);
});

test("the difficulty is measured for each party size", async ({ page }) => {
  await edit(page, CELLAR);
  await button(page, "How hard is this?").click();
  await expect(page.locator(".quest-figures td:first-of-type")).toHaveText(Array(4).fill(/^(9\d|100)%$/), {
    timeout: 20_000,
  });
  await field(page, "Title").fill("Changed");
  await expect(page.getByText("has changed since")).toBeVisible();
});

test("measuring a huge quest can be cancelled or left", async ({ page }) => {
  const fight = { type: "fight", monsters: [{ monster: "Wall", count: 60 }] };
  await edit(page, {
    ...CELLAR,
    monsters: [{ name: "Wall", hp: 999, damage: "9d6-99" }],
    marks: Array(30).fill(fight),
  });
  await button(page, "How hard is this?").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await button(page, "How hard is this?").click();
  await link(page, "Quests").click();
  await expect(button(page, "Edit Cellar")).toBeVisible();
});

for (const [size, device] of SIZES) {
  test.describe(size, () => {
    test.use(device);
    test("the list, the editor and its forms are accessible and fit", async ({ page }) => {
      const expectUsable = async () => {
        await expectAccessible(page);
        await expectNoSidewaysScroll(page);
        await expectBigTargets(page);
      };
      await offerQuest(page, CELLAR);
      await expect(button(page, "Edit Cellar")).toBeVisible();
      await expectUsable();
      await button(page, "Edit Cellar").click();
      await button(page, "How hard is this?").click();
      await expect(page.getByRole("table")).toBeVisible({ timeout: 20_000 });
      await expectUsable();
      for (const part of ["monster 1", "mark 1", "mark 2"]) {
        await button(page, `Edit ${part}`).click();
        await field(page, "Name").fill("x".repeat(30));
        await expectUsable();
        await button(page, "Done").click();
      }
    });
  });
}
