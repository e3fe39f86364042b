// What a player has picked up or half typed outlasts a friend's move, a rename and a change of language.
import { call, seatedTable } from "../server/support/client.js";
import { button, cell, expect, fromMenu, importGame, mainButton, saveOf, storedMoves } from "./support/app.js";
import { bigFight, journey, questOf } from "./support/drophammers.js";
import { keyOf, queued, test } from "./support/phones.js";

const pressed = (page, selector) => page.locator(`${selector}[aria-pressed=true]`);

/** A phone in the first seat. The others are played through the server's calls. */
async function sitDown(server, newPhone, save) {
  const [table, phone] = [await seatedTable(server, save), await newPhone(server.url)];
  await table.ask(0, { vacate: { seat: 1, occupant: "person" } });
  await phone.goto(`#/join/${table.code}`);
  await button(phone, "I am Ada").click();
  return { table, phone };
}

async function chooseLanguage(page, entry, language, tag) {
  await page.locator(".bar button").last().click();
  await page.getByRole("link", { name: entry }).click();
  await page.getByLabel(language, { exact: true }).check();
  await expect(page.locator("html")).toHaveAttribute("lang", tag);
  await page.goBack();
}

test("a change of language keeps Redo, the dice picked up and the seat in view", async ({ page }) => {
  await importGame(page, bigFight());
  await button(page, "Die, 5").click();
  await cell(page, "monster.1").click();
  await page.locator(".undo").click();
  await button(page, "Die, 2").click();
  await chooseLanguage(page, "Settings", "Deutsch", "de");
  await expect(pressed(page, ".hand-die")).toHaveAttribute("data-pips", "2");
  await page.locator(".seat-tab").nth(2).click();
  await chooseLanguage(page, "Einstellungen", "English", "en");
  await expect(pressed(page, ".seat-tab")).toContainText("Cy");
  await button(page, "Redo").click();
  expect((await storedMoves(page)).at(-1)).toBe("1 hit 1 with 5");
});

test("another tab's rename and language keep half a name, and Redo", async ({ page, context }) => {
  await importGame(page, bigFight());
  await mainButton(page).click();
  await page.locator(".undo").click();
  await cell(page, "hammer").click();
  await page.getByRole("textbox").fill("Thum");
  const other = await context.newPage();
  await other.goto(page.url());
  await fromMenu(other, "Change players");
  await other.getByLabel("Player 2", { exact: true }).fill("Zoë");
  await button(other, "Save").click();
  await expect(page.locator(".seat-tab").nth(1)).toContainText("Zoë");
  await expect(page.getByRole("textbox")).toBeFocused();
  await chooseLanguage(other, "Settings", "Español", "es");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await expect(page.getByRole("textbox")).toHaveValue("Thum");
  await expect(page.locator(".redo")).toHaveAttribute("aria-disabled", "false");
});

test("at a table, friends' moves and renames keep dice, text, Redo and the seat", async ({ server, newPhone }) => {
  const { table, phone } = await sitDown(server, newPhone, bigFight());
  const friendsAct = async (name) => {
    await table.ask(2, { play: `2 name "${name}"` });
    await table.ask(2, { rename: { seat: 2, name } });
    await expect(phone.locator(".seat-tab").nth(1)).toContainText(name);
  };
  await button(phone, "Die, 5").click();
  await cell(phone, "monster.1").click();
  await phone.locator(".undo").click();
  await button(phone, "Die, 2").click();
  await cell(phone, "hammer").click();
  await phone.getByRole("textbox").fill("Thum");
  await friendsAct("Zoë");
  await phone.keyboard.type("per");
  await expect(phone.getByRole("textbox")).toHaveValue("Thumper");
  await button(phone, "Close").click();
  await chooseLanguage(phone, "Settings", "Deutsch", "de");
  await expect(pressed(phone, ".hand-die")).toHaveAttribute("data-pips", "2");

  await phone.locator(".seat-tab").nth(2).click();
  await friendsAct("Kim");
  await expect(pressed(phone, ".seat-tab")).toContainText("Cy");
  await phone.locator(".redo").click();
  await expect.poll(async () => (await storedMoves(phone)).at(-1)).toBe("1 hit 1 with 5");
});

test("two pads on one enemy take 3 and 4 from 20, and leave 13", async ({ server, newPhone }) => {
  const quest = questOf({ name: "Orc", hp: 20, damage: "d6" }, 1);
  const save = journey(quest, ["set enemy.1 20"], { players: ["Ada", "Bo"], mode: "pencil" });
  const { table, phone } = await sitDown(server, newPhone, save);
  await cell(phone, "enemy.1").click();
  await button(phone, "4").click();
  await table.ask(2, { play: "set enemy.1 17" });
  await expect(phone.getByRole("dialog")).toHaveAccessibleName(/: 17$/);
  await button(phone, "−4").click();
  await expect.poll(() => queued(phone)).toBe(0);
  expect((await table.read()).save.moves.at(-1)).toBe("set enemy.1 13");
});

test("a refusal leaves the dock when its cause has gone", async ({ server, newPhone }) => {
  const save = saveOf("kingdom-dice", ["1 start 3", "2 start 4", "roll 1 2"], { players: ["Ada", "Bo"] });
  const { table, phone } = await sitDown(server, newPhone, save);
  await button(phone, /^Bo, /).click();
  await cell(phone, "farm.1").click();
  await expect(phone.locator(".dock-notice")).toHaveText("That is Bo's sheet, and not yours to mark.");
  await table.ask(0, { vacate: { seat: 2, occupant: "person" } });
  await call(server, `tables/${table.code}/seats/2`, { key: await keyOf(phone, table.code), body: {} });
  await expect(phone.locator(".dock-notice")).toBeEmpty();
});
