// A whole game of each on separate phones, with one taken offline and one reloaded with a move queued.
import { Key } from "selenium-webdriver";
import { launchOptions } from "../../scripts/find-chromium.js";
import {
  button,
  cell,
  expect,
  link,
  mainButton,
  seededPicker,
  storedMoves,
  storedText,
  tapUnhurriedly,
} from "./support/app.js";
import { tapAll } from "./support/battles.js";
import { ENGINES, skipUnlessInstalled, withEngine } from "./support/engines.js";
import { expectOneEnding, gather, join, mark, queued, startTable, tapFirstOf, test } from "./support/phones.js";
import { readItems } from "./support/storage.js";

const MAIN = '.dock .main[aria-disabled="false"]';
const CHOICE = "dialog .actions button";
const RULER = [
  [CHOICE, ".table .offered", MAIN],
  [CHOICE, MAIN, ".table .offered"],
];
const DWARF = [[CHOICE, ".pick", ".foe.offered", ".square.offered", ".hand-die.offered", MAIN]];
const CHANCES = Array.from({ length: 100 }, (_, hundredths) => hundredths / 100);

// The name leads to loopback, and is no secure context.
test.use({
  launchOptions: {
    ...launchOptions,
    args: [...launchOptions.args, "--no-proxy-server", "--host-resolver-rules=MAP laptop.test 127.0.0.1"],
  },
});
test.beforeEach(() => test.slow());

const tapper = (phone) => (wishes, chance) => phone.evaluate(`(${tapFirstOf})(${JSON.stringify(wishes)}, ${chance})`);

/** Everyone taps in turn until all see the results, or until `isEnough`. */
async function play(tappers, styles, isEnough = () => false) {
  const pick = seededPicker(tappers.length);
  for (let over = 0; over < tappers.length && !(await isEnough());) {
    const ended = await Promise.all(tappers.map((tap) => tap(pick(styles), pick(CHANCES))));
    over = ended.filter(Boolean).length;
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

/** `makeMove` queues a move on that phone. */
async function surviveMishaps(offline, reloaded, makeMove) {
  await offline.locator(".print-only").waitFor({ state: "attached" });
  await offline.context().setOffline(true);
  await expect(mark(offline)).toHaveAttribute("data-status", "cut-off");
  await makeMove(offline);
  await expect(offline.locator("dialog, .banner, .toast")).toHaveCount(0);
  await offline.context().setOffline(false);
  await expect.poll(() => queued(offline)).toBe(0);

  await reloaded.route("**/commands", (route) => route.abort());
  await makeMove(reloaded);
  const before = (await storedMoves(reloaded)).length;
  await reloaded.reload();
  await expect(reloaded.locator(".table")).toBeVisible();
  expect(await queued(reloaded)).toBeGreaterThan(0);
  await reloaded.unroute("**/commands");
  await expect.poll(async () => (await storedMoves(reloaded)).length).toBeGreaterThan(before);
}

test("Kingdom Dice on four phones over plain HTTP, and its rematch", async ({ server, newPhone }) => {
  const phones = await gather(newPhone, `http://laptop.test:${server.port}/`, "kingdom-dice", 4);
  expect(await phones[0].evaluate(() => isSecureContext)).toBe(false);
  await surviveMishaps(phones[1], phones[2], (phone) => cell(phone, "farm.4").click());
  await play(phones.map(tapper), RULER);
  const save = await expectOneEnding(phones);
  expect(save.moves.slice(0, 2)).toEqual(["2 start 4", "3 start 4"]);

  const ended = phones[0].url();
  await button(phones[3], "Rematch").click();
  for (const [index, phone] of phones.entries()) {
    await expect(phone).not.toHaveURL(ended);
    await expect(phone.locator(".seat-tab").nth(index)).toHaveAttribute("aria-pressed", "true");
  }
  await phones[1].goto(ended);
  await link(phones[1], "Review").click();
  await expect(phones[1].locator(".mistake").first()).toBeAttached();
  await phones[1].goto("#/history");
  for (const name of save.players) await expect(phones[1].getByRole("heading", { name })).toBeVisible();
});

test("Drophammers on three phones behind nginx, through a restart of the server", async ({
  server,
  nginx,
  newPhone,
}) => {
  const phones = await gather(newPhone, (await nginx(server)).url, "drophammers", 3, ["The Foothills"]);
  await surviveMishaps(phones[1], phones[2], async (phone) => {
    await cell(phone, "hammer").click();
    await phone.getByLabel("Name", { exact: true }).fill("Thud");
    await button(phone, "Save").click();
  });
  await play(phones.map(tapper), DWARF, async () => (await storedMoves(phones[0])).length > 25);
  await server.stop("SIGKILL");
  await expect(mark(phones[0])).toHaveAttribute("data-status", "cut-off");
  await server.restart();
  await play(phones.map(tapper), DWARF);
  const { moves } = await expectOneEnding(phones);
  expect(new Set(moves.filter((move) => / hit /.test(move)).map((move) => move[0]))).toEqual(new Set(["1", "2", "3"]));
});

test("Monster Lands on three phones, where each keeps their clan through a friend's battle", async ({
  server,
  newPhone,
}) => {
  const phones = await gather(newPhone, server.url, "monster-lands", 3, ["Shorter variant", "Real dice"]);
  const [ada, bo, cy] = phones;
  await surviveMishaps(bo, cy, (phone) => button(phone, "Glory: one more").click());
  await tapAll(bo, "Enter the tile drawn", "Glory +4 (+2)");
  await expect(cy.locator(".lodge")).toContainText("Glory +4 (+2)");

  await tapAll(ada, "Battle", "0", "3", "0", "1", "Fight", "Roll one Strength die");
  await button(cy, "Gold: one more").click();
  await expect(button(cy, "Rolled 4")).toHaveAttribute("aria-disabled", "false");
  await button(cy, "Rolled 4").click();
  await tapAll(ada, "Stop with a kill", "2", "Collect");
  await expect(button(bo, "Ada, Glory: 8")).toBeVisible();
  await tapAll(bo, "Same foe", "2", "By hand", "Lost", "Done");

  for (let round = 1; round <= 5; round++) {
    const phone = phones[round % 3];
    await expect(phone.locator(".round")).toHaveText(`Round ${round}`);
    await expect.poll(() => storedMoves(phone)).toContain("2 collect");
    await mainButton(phone).click();
  }
  await button(cy, "End the game").click();
  await expect(button(ada, "Score the game")).toBeVisible();
  for (const rate of await ada.getByRole("textbox").all()) await rate.fill("3");
  await button(ada, "Score the game").click();
  await expect.poll(() => storedMoves(bo)).toContain("set gold-rate 3");
  const { moves } = await expectOneEnding(phones);
  expect(moves).toEqual(expect.arrayContaining(["2 set glory 7", "3 set glory 7", "3 set gold 8", "roll 4"]));
});

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`a player in ${name} shares a game with Chromium and a bot`, async ({ server, newPhone }) => {
    skipUnlessInstalled(name);
    const [ada, bo] = [await newPhone(server.url), await newPhone(server.url)];
    const address = await startTable(ada, "kingdom-dice");
    await join(bo, address, "Bo");
    await withEngine(engine, async (driver) => {
      const find = (css) => driver.wait(async () => (await driver.findElements({ css }))[0], 30_000, css);
      await driver.get(address);
      await (await find("input")).sendKeys("Cy", Key.ENTER);
      await expect(ada.locator(".table-seats")).toContainText("Cy");
      await button(ada, "Add a bot").click();
      await button(ada, "Start").click();
      await find(".sheet [data-cell]");
      await driver.executeScript(tapUnhurriedly);
      await play(
        [tapper(ada), tapper(bo), (wishes, chance) => driver.executeScript(tapFirstOf, wishes, chance)],
        RULER,
      );
      const { id } = await expectOneEnding([ada, bo]);
      const theirs = async () => (await driver.executeScript(readItems))[`pipsheet:game:${id}`];
      await expect.poll(theirs).toBe(await storedText(ada));
    });
  });
}
