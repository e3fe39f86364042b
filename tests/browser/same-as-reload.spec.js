// Whatever has happened to a game, what is drawn is what a reload draws.
import { call, seatedTable } from "../server/support/client.js";
import {
  button,
  cell,
  expect,
  fixture,
  fromMenu,
  importGame,
  mainButton,
  saveOf,
  seededPicker,
  storedMoves,
  storedText,
} from "./support/app.js";
import { expectSameAsReload, tapOn } from "./support/drawn.js";
import { journey, PARTY, questOf } from "./support/drophammers.js";
import { keyOf, queued, test } from "./support/phones.js";

const NAMES = ["Zoë", "", "Annabel Lee of the Kingdom by the Sea", "<b>Bo</b>", "Ada"];
const SIZES = [
  { width: 390, height: 664 },
  { width: 844, height: 390 },
  { width: 1366, height: 650 },
];
const TABLES = [
  { save: fixture("kingdom-three-seats", 0), pad: "adventure.D.9", hasBots: true },
  {
    save: journey(questOf({ name: "Gnat", hp: 9, damage: "d6-5" }, 10), ["1 lead"], { players: PARTY }),
    pad: "hp",
    hasBots: true,
  },
  { save: saveOf("monster-lands", ["draw W2"], { players: PARTY }), pad: "gold" },
].flatMap(({ save, pad, hasBots }) => [
  { save: { ...save, seed: "test" }, hasBots },
  { save: { ...save, seed: "test", mode: "pencil", moves: [] }, pad },
]);

const shuffled = (items, pick) => {
  const left = [...items];
  return items.map(() => left.splice(left.indexOf(pick(left)), 1)[0]);
};

async function speak(page, language) {
  await page.evaluate(() => (location.hash = "#/settings"));
  await page.getByLabel(language, { exact: true }).check();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(language === "English" ? "Settings" : /^(?!Sett)/);
  await page.goBack();
  await mainButton(page).waitFor();
}

async function changePlayers(page, change) {
  await fromMenu(page, "Change players");
  await change();
  await button(page, "Save").click();
}

for (const { save, pad, hasBots } of TABLES) {
  const inPencil = save.mode === "pencil";

  test(`${save.game} in ${save.mode} mode, on one device`, async ({ page }) => {
    await page.addInitScript(() => localStorage.setItem("pipsheet:preference:quick-bots", "true"));
    await importGame(page, save);
    const pick = seededPicker(save.game.length + save.mode.length);
    const seat = () => pick([...save.players.keys()]);
    const play = async (taps) => {
      await page.evaluate(tapOn, { seed: pick([...Array(9999).keys()]) + 1, taps, inPencil });
      await expect(mainButton(page)).not.toHaveText("Hurry");
    };
    const happenings = {
      async rename() {
        await changePlayers(page, () => page.getByRole("textbox").nth(seat()).fill(pick(NAMES)));
        await play(25);
      },
      async resize() {
        await page.setViewportSize(pick(SIZES.filter(({ width }) => width !== page.viewportSize().width)));
        await play(25);
      },
      async language() {
        await speak(page, pick(["Français", "Deutsch", "Español"]));
        await play(10);
        await expectSameAsReload(page);
        await speak(page, "English");
      },
      async bot() {
        if (!hasBots) return;
        const menu = page.getByRole("combobox").nth(seat());
        await changePlayers(page, () => menu.selectOption("casual"));
        await play(25);
        await changePlayers(page, () => menu.selectOption("person"));
        await play(5);
      },
      async dialog() {
        const open = (tab) => (pad ? cell(tab, pad).click() : fromMenu(tab, "Log"));
        await open(page);
        await expectSameAsReload(page, open);
        await button(page, "Close").click();
      },
    };
    for (const [name, happen] of shuffled(Object.entries(happenings), pick)) {
      await test.step(name, async () => {
        await play(35);
        await happen();
        if (name !== "dialog") await expectSameAsReload(page);
      });
    }
    expect((await storedMoves(page)).length).toBeGreaterThan(25);
  });

  test(`${save.game} in ${save.mode} mode, at a live table`, async ({ server, newPhone }) => {
    // The host and the last seat are played through the server's calls, and the first two seats on phones.
    const table = await seatedTable(server, { ...save, players: PARTY.slice(0, 3), moves: [] });
    const ask = async (key, what) => expect(await table.ask(key, what)).toMatchObject({ status: 200 });
    const vacate = (seat, occupant = "person") => ask(0, { vacate: { seat, occupant } });
    const phones = [];
    for (const seat of [1, 2]) {
      await vacate(seat);
      phones.push(await newPhone(server.url));
      await phones.at(-1).goto(`#/join/${table.code}`);
      await button(phones.at(-1), `I am ${PARTY[seat - 1]}`).click();
      await mainButton(phones.at(-1)).waitFor();
    }
    const [phone] = phones;
    const ownKey = await keyOf(phone, table.code);
    const take = async (seat, key) =>
      expect(await call(server, `tables/${table.code}/seats/${seat}`, { key, body: {} })).toHaveProperty("key");
    const pick = seededPicker(save.game.length * save.mode.length);
    const caughtUp = async () => {
      for (const each of phones) await expect.poll(() => queued(each), { intervals: [50] }).toBe(0);
      const isAsServed = async () => {
        const [served, stored] = [(await table.read()).save, JSON.parse(await storedText(phone))];
        return ["moves", "players", "bots"].every((field) => `${served[field]}` === `${stored[field]}`);
      };
      await expect.poll(isAsServed, { intervals: [50] }).toBe(true);
    };
    const play = async () => {
      for (const each of [...phones, ...phones]) {
        await each.evaluate(tapOn, { seed: pick([...Array(9999).keys()]) + 1, taps: 9, inPencil });
        await caughtUp();
      }
    };

    // Seats come and go only before the first move.
    await ask(0, { add: { name: "Dot", occupant: "person" } });
    await phone.locator(".seat-tab").nth(3).click();
    await ask(0, { remove: 4 });
    await caughtUp();
    await expectSameAsReload(phone);
    await vacate(3);
    await take(3, ownKey);
    const changes = [
      async () => {
        await ask(0, { rename: { seat: pick([1, 2]), name: pick(NAMES) } });
        await ask(0, { dice: { real: true } });
        await ask(0, { dice: { real: false } });
      },
      async () => {
        await vacate(3, hasBots ? "casual" : "person");
        await play();
        await vacate(3);
        await take(3, ownKey);
      },
      async () => {
        await vacate(1);
        await play();
        await expectSameAsReload(phone);
        await take(1, ownKey);
      },
    ];
    for (const change of [...shuffled(changes, pick), () => ask(0, { host: 1 })]) {
      await play();
      await change();
      await play();
      await expectSameAsReload(phone);
    }
    expect((await storedMoves(phone)).length).toBeGreaterThan(8);
  });
}
