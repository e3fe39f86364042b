// Two quick taps do what one does. Each input carries its own time, so a slow machine cannot stretch the gap.
import {
  button,
  cell,
  everythingStored,
  expect,
  importGame,
  mainButton,
  saveOf,
  startWith,
  storedMoves,
  test,
} from "./support/app.js";
import { journey, questOf } from "./support/drophammers.js";

test.use({ unhurried: false, viewport: { width: 390, height: 664 }, hasTouch: true });

const GAP_SECONDS = 0.12;
const SLOW_GAP_SECONDS = 0.45;
const TWO = { players: ["Ada", "Bo"] };
const kingdom = (moves, more) => saveOf("kingdom-dice", moves, more);
const orcs = (moves, more) => journey(questOf({ name: "Orc", hp: 30, damage: "d6" }, 2), moves, more);
const pause = (page) => page.waitForTimeout(650);

async function middleOf(target) {
  await target.evaluate((element) => element.scrollIntoView({ block: "center", behavior: "instant" }));
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const ENTER = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13 };
const INPUTS = {
  async touch(send, point) {
    await send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    await send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  },
  async mouse(send, point, count) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: count });
    }
  },
  "a held key": (send, _, count) =>
    send("Input.dispatchKeyEvent", { type: "keyDown", text: "\r", autoRepeat: count > 1, ...ENTER }),
  async "a key pressed twice"(send) {
    await send("Input.dispatchKeyEvent", { type: "keyDown", text: "\r", ...ENTER });
    await send("Input.dispatchKeyEvent", { type: "keyUp", ...ENTER });
  },
};

/** Taps the first target and then the second, or else the same place again. */
async function tapTwice(page, input, first, { second, gap = GAP_SECONDS } = {}) {
  await pause(page);
  const points = [await middleOf(first)];
  const box = await second?.boundingBox();
  points.push(box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : points[0]);
  if (input.includes("key")) await first.focus();
  const [session, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
  for (const [index, point] of points.entries()) {
    const send = (method, event) => session.send(method, { ...event, timestamp: start + index * gap });
    await INPUTS[input](send, point, index + 1);
    await page.waitForTimeout(1000 * (index ? GAP_SECONDS : gap));
  }
}

const LEVELLING = journey(
  { ...questOf({ name: "Rat", hp: 1, damage: 0 }, 5) },
  ["1 lead", "march", "roll 2 2", "roll 2", "roll 2", "roll 3", "roll 4"]
    .concat([1, 2, 3, 4].map((rat) => `1 hit ${rat} with 2`))
    .concat("1 hit 5 with 3", "1 done", "2 done"),
  TWO,
);

/** Each position, what is tapped there, and the one move that this plays. */
const SLIPS = {
  Roll: [kingdom(["1 start 3"]), mainButton, /^roll/],
  "Done, before the next player": [kingdom(["1 start 3", "2 start 3", "roll 1 2"], TWO), mainButton, /^1 done/],
  "Done, before a roll": [kingdom(["1 start 3", "roll 1 2"]), mainButton, /^1 done/],
  "a starting farm": [kingdom([], TWO), (page) => cell(page, "farm.3"), /^1 start 3/],
  "a border on a 7": [kingdom(["1 start 3", "roll 3 4"]), (page) => cell(page, "attacks.west"), /^1 attack west/],
  "a level": [LEVELLING, (page) => cell(page, "level.die"), /level die/],
  "End round": [saveOf("monster-lands", ["draw W2"], TWO), mainButton, /^next/],
  Stop: [
    saveOf("monster-lands", ["1 battle monster strength 1 kill 4", "1 throw strength", "roll 6"], TWO),
    mainButton,
    /^1 stop/,
  ],
};

for (const input of Object.keys(INPUTS)) {
  test(`by ${input}, a second tap plays no second move`, async ({ page }) => {
    for (const [name, [save, target, move]] of Object.entries(SLIPS)) {
      await importGame(page, { ...save, title: name });
      await tapTwice(page, input, target(page));
      expect((await storedMoves(page)).slice(save.moves.length), name).toEqual([expect.stringMatching(move)]);
    }
  });

  test(`by ${input}, a second tap presses nothing that has just appeared`, async ({ page }) => {
    await importGame(page, kingdom(["1 start 3", "roll 1 2", "end"]));
    await tapTwice(page, input, mainButton(page));
    await expect(page.locator(".results")).toBeVisible();

    await importGame(page, kingdom([], { mode: "pencil" }));
    await cell(page, "adventure.A.1").click();
    await tapTwice(page, input, button(page, "6"));
    expect(await storedMoves(page)).toEqual(["1 set adventure.A.1 6"]);
    await expect(page.getByRole("dialog")).toHaveCount(0);

    await page.goto("#/");
    await tapTwice(page, input, button(page, /^Delete/).first());
    await expect(page.locator(".rows li")).toHaveCount(1);
  });
}

for (const input of ["touch", "mouse"]) {
  test(`by ${input}, a monster does not also take the die that was picked up for you`, async ({ page }) => {
    await importGame(page, orcs(["march", "roll 5"]));
    await button(page, "Die, 5").click();
    await tapTwice(page, input, cell(page, "monster.1"));
    expect((await storedMoves(page)).slice(2)).toEqual(["1 hit 1 with 5"]);
  });

  test(`by ${input}, a slow double tap skips no round, and deletes one game`, async ({ page }) => {
    for (const title of ["One", "Two"]) await importGame(page, kingdom(["1 start 3"], { title, origin: title }));
    await tapTwice(page, input, mainButton(page), { gap: SLOW_GAP_SECONDS });
    expect((await storedMoves(page)).filter((move) => /^roll|done$/.test(move))).toHaveLength(1);

    await page.goto("#/");
    await tapTwice(page, input, button(page, /^Delete/).first(), { gap: SLOW_GAP_SECONDS });
    await expect(page.locator(".rows li")).toHaveCount(1);
  });

  test(`by ${input}, a roll's last face enters no die for the next dwarf`, async ({ page }) => {
    await importGame(page, orcs(["1 lead", "march"], { ...TWO, real_dice: true }));
    await button(page, "Rolled 5").click();
    await tapTwice(page, input, button(page, "Rolled 2"), { gap: SLOW_GAP_SECONDS });
    expect((await storedMoves(page)).slice(2)).toEqual(["roll 5 2"]);
  });

  test(`by ${input}, a die face, a stepper, a digit and Undo count twice`, async ({ page }) => {
    await importGame(page, kingdom(["1 start 3"], { real_dice: true }));
    await tapTwice(page, input, button(page, "Rolled 4"));
    expect((await storedMoves(page))[1]).toBe("roll 4 4");

    await importGame(page, saveOf("monster-lands", [], TWO));
    await tapTwice(page, input, button(page, "Gold: one more"));
    expect(await storedMoves(page)).toEqual(["1 set gold 1", "1 set gold 2"]);
    await tapTwice(page, input, button(page, "Undo"));
    expect(await storedMoves(page)).toEqual([]);
    await cell(page, "gold").click();
    await tapTwice(page, input, button(page, "1"));
    await expect(button(page, "Set to 11")).toBeVisible();
  });

  test(`by ${input}, a second tap on Undo does not take back the roll`, async ({ page }) => {
    await importGame(page, kingdom(["1 start 3", "roll 1 2", "1 farm 1"]));
    await tapTwice(page, input, button(page, "Undo"));
    expect(await storedMoves(page)).toEqual(["1 start 3", "roll 1 2"]);
  });

  test(`by ${input}, quick taps on neighbouring spaces both count`, async ({ page }) => {
    await importGame(page, kingdom([], { mode: "pencil" }));
    await tapTwice(page, input, cell(page, "farm.1"), { second: cell(page, "farm.2") });
    expect(await storedMoves(page)).toEqual(["1 set farm.1 1", "1 set farm.2 1"]);
  });

  test(`by ${input}, a tick box is ticked once through its label`, async ({ page }) => {
    await page.goto("#/new/monster-lands");
    await tapTwice(page, input, page.getByText("Shorter variant", { exact: true }));
    await expect(page.getByLabel(/^Shorter variant/)).toBeChecked();
  });
}

test("a tap that is meant counts, in the same place", async ({ page }) => {
  await importGame(page, kingdom(["1 start 3", "roll 1 2"]));
  for (let taps = 0; taps < 2; taps++) {
    await pause(page);
    await mainButton(page).tap();
  }
  expect((await storedMoves(page)).slice(2, 4)).toEqual(["1 done", expect.stringMatching(/^roll/)]);
});

test("a held digit enters one die, and a held letter still repeats in a field", async ({ page }) => {
  await startWith(page, { "pipsheet:game:g": kingdom(["1 start 3"], { real_dice: true }) });
  const before = await everythingStored(page);
  await page.goto("#/game/g");
  await expect(button(page, "Rolled 4")).toBeVisible();
  for (let presses = 0; presses < 3; presses++) await page.keyboard.down("4");
  await expect(mainButton(page)).toHaveText("Die 2 of 2");
  expect(await everythingStored(page)).toEqual(before);

  await page.goto("#/new/kingdom-dice");
  await page.getByLabel("Player 1", { exact: true }).click();
  for (let presses = 0; presses < 3; presses++) await page.keyboard.down("a");
  await expect(page.getByLabel("Player 1", { exact: true })).toHaveValue("aaa");
});
