import { readFileSync } from "node:fs";
import {
  button,
  expect,
  expectAccessible,
  expectBigTargets,
  expectNoSidewaysScroll,
  fromMenu,
  link,
  onSeveralPhones,
  mainButton,
  PHONE,
  seededPicker,
  storedMoves,
  storedText,
  tapUnhurriedly,
  test,
} from "./support/app.js";
import { playToTheEnd, tapSomething } from "./support/play.js";
import { scan } from "./support/scan.js";
import { storedKeys } from "./support/storage.js";

const { tables, days } = JSON.parse(readFileSync("tests/table-codes.json", "utf8"));
const CODE = tables[0].code;

test.use(PHONE);

const stored = async (page) => JSON.parse(await storedText(page));
const rolls = async (page) => (await storedMoves(page)).filter((move) => move.startsWith("roll"));

async function takeSeat(page, sheet, action) {
  await page.getByLabel("Your name").fill("Ada");
  await page.getByLabel(new RegExp(`^${sheet}`)).check();
  await button(page, action).click();
}

async function join(page, code, sheet) {
  await page.goto(`#/kingdom-dice/join/${code}`);
  await takeSeat(page, sheet, "Join");
  await expect(page.locator(".table")).toBeVisible();
}

async function playInto(page, round) {
  const pick = seededPicker(round);
  while ((await rolls(page)).length < round) await tapSomething(page, pick);
}

async function endInRound(page, round) {
  await fromMenu(page, "The game ended in round…");
  await page.getByRole("textbox", { name: "Last round" }).fill(String(round));
  await button(page, "End there").click();
}

async function expectFitForAPhone(page) {
  await expectNoSidewaysScroll(page);
  await expectBigTargets(page);
  await expectAccessible(page);
}

for (const colorScheme of ["light", "dark"]) {
  test(`the QR code on a ${colorScheme} screen scans as the table's link`, async ({ page, baseURL }) => {
    await page.emulateMedia({ colorScheme });
    await onSeveralPhones(page, "kingdom-dice");
    await takeSeat(page, "Refereed", "Start");
    await expect(page.getByRole("img", { name: "QR code of the link" })).toBeInViewport({ ratio: 1 });
    const code = await page.locator(".table-code").textContent();
    expect(await scan(page)).toBe(`${baseURL}#/kingdom-dice/join/${code}`);
  });
}

test("a second phone types the code and gets the host's dice and house rules", async ({ page, browser, baseURL }) => {
  await onSeveralPhones(page, "kingdom-dice");
  await page.getByText("House rules").click();
  await page.getByLabel(/^Free X gates/).check();
  await expectAccessible(page);
  await takeSeat(page, "Refereed", "Start");
  const code = await page.locator(".table-code").textContent();
  await expect(page.locator(".table-link")).toHaveText(`${baseURL}#/kingdom-dice/join/${code}`);
  await expectFitForAPhone(page);
  await link(page, "Play").click();
  await expect(page.locator(".table")).toBeVisible();
  await playInto(page, 3);

  const guest = await (await browser.newContext({ ...PHONE, baseURL })).newPage();
  await guest.addInitScript(tapUnhurriedly);
  await guest.goto("#/");
  await link(guest, "Join a table").click();
  await guest.getByLabel("Table code").fill(code.toLowerCase().replace("-", " ").replace("1", "l"));
  await button(guest, "Next").click();
  await takeSeat(guest, "Pencil", "Join");
  await expect(guest.locator(".table")).toBeVisible();
  await playInto(guest, 3);
  expect(await rolls(guest)).toEqual(await rolls(page));
  expect((await stored(guest)).options).toEqual({ "free-x-gates": true });
  await guest.context().close();

  await expect(page.locator(".round")).toHaveText("Round 3");
  const size = await page.locator(".round").evaluate((round) => parseFloat(getComputedStyle(round).fontSize));
  expect(size).toBeGreaterThan(40);
  await expectFitForAPhone(page);
  await button(page, "Menu").click();
  await expect(button(page, "Export")).toBeVisible();
  await expect(button(page, "Use real dice")).toHaveCount(0);
  await link(page, "Table code").click();
  await expect(page.locator(".table-code")).toHaveText(code);
});

test("the wasm gives the pinned dice and rematches", async ({ page }) => {
  for (const table of tables) {
    await join(page, table.code, "Pencil");
    await playInto(page, table.rolls.length);
    expect(await rolls(page)).toEqual(table.rolls);
    await fromMenu(page, "Finish the game");
    await link(page, "Rematch").click();
    await expect(page.locator("h1")).toHaveText(`Table ${table.rematch}`);
    await expect(page.getByLabel("Your name")).toHaveValue("Ada");
    await expect(page.getByLabel(/^Pencil/)).toBeChecked();
  }
});

test("a typo in a link or in the form is caught, and starts no game", async ({ page }) => {
  await page.goto(`#/kingdom-dice/join/${CODE.replace("K7", "7K")}`);
  await expect(page.getByText("That code has a typo.")).toBeVisible();
  await expectFitForAPhone(page);
  await page.getByLabel("Table code").fill("10K7M");
  await button(page, "Next").click();
  await expect(page.getByText("10 characters, and this has 5")).toBeVisible();
  await page.goto("#/kingdom-dice/join/%E0%A4%A");
  await expect(page.getByText("only letters and digits")).toBeVisible();
  expect(await storedKeys(page)).toEqual([]);
});

test("opening the link again returns to the same game", async ({ page }) => {
  await join(page, CODE, "Pencil");
  await playInto(page, 2);
  const address = page.url();
  await page.goto(`#/kingdom-dice/join/${CODE.toLowerCase().replace("-", "%20")}`);
  await expect(page).toHaveURL(address);
  await expect(page.locator(".round")).toHaveText("Round 2");
});

for (const sheet of ["Refereed", "Pencil"]) {
  test(`${sheet}: a phone that rolled on goes back unassisted, and can take that back`, async ({ page }) => {
    await join(page, CODE, sheet);
    await playInto(page, 4);
    const ahead = await storedMoves(page);
    await endInRound(page, 2);
    await expect(page.getByText("The game ended in round 2.")).toBeVisible();
    expect(await rolls(page)).toEqual(tables[0].rolls.slice(0, 2));
    expect((await stored(page)).assisted).toBeUndefined();

    await page.reload();
    await button(page, "Close").click();
    await fromMenu(page, "The game ended in round…");
    await expect(button(page, "It has not ended")).toBeVisible();
    await expectAccessible(page);
    await button(page, "It has not ended").click();
    await expect(page.locator(".round")).toHaveText("Round 4");
    expect(await storedMoves(page)).toEqual(ahead);
  });

  test(`${sheet}: a phone that is behind plays up to the round, across a reload`, async ({ page }) => {
    await join(page, CODE, sheet);
    await playInto(page, 1);
    await endInRound(page, 3);
    await page.reload();
    await expect(page.getByText("Round 3 is the last")).toBeVisible();
    await playToTheEnd(page, seededPicker(3));
    await expect(page.getByText("The game ended in round 3.")).toBeVisible();
    expect(await rolls(page)).toEqual(tables[0].rolls.slice(0, 3));
  });
}

test.describe("the daily game", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  async function startDaily(page, time) {
    await page.clock.setFixedTime(new Date(time));
    await page.goto("#/");
    await link(page.locator(".shortcuts"), /^Daily game \d/).click();
    await takeSeat(page, "Pencil", "Start");
    await expect(mainButton(page)).toHaveText("Roll");
  }

  test("follows the local date, one game a day", async ({ page }) => {
    await startDaily(page, "2027-02-28T11:01:00Z");
    await playInto(page, 6);
    expect(await stored(page)).toMatchObject({ daily: days[0].date, moves: days[0].rolls });
    const address = page.url();
    await page.clock.setFixedTime(new Date("2027-03-01T10:59:00Z"));
    await page.goto("#/kingdom-dice/daily");
    await expect(page).toHaveURL(address);

    await startDaily(page, "2027-03-01T11:01:00Z");
    await playInto(page, 6);
    expect(await stored(page)).toMatchObject({ daily: days[1].date, moves: days[1].rolls });
  });

  test("its result goes to the share sheet, else the clipboard, else the selection", async ({ page }) => {
    await startDaily(page, "2027-03-01T00:00:00Z");
    await playInto(page, 2);
    await fromMenu(page, "Finish the game");
    await link(page, "Share").click();
    await link(page, "Share result as text").click();
    await expect(page.locator(".daily-result")).not.toBeEmpty();
    const text = await page.locator(".daily-result").textContent();
    expect(text).toMatch(
      /^Kingdom Dice daily 2027-03-01\nScore -?\d+ in 2 rounds, in pencil\n.+\n.+\/challenge\/[\w-]+$/,
    );
    await expectFitForAPhone(page);

    const shareWith = async (...features) => {
      await page.evaluate((present) => {
        window.handed = [];
        const ways = {
          share: async (message) => window.handed.push(["share", message.text]),
          clipboard: { writeText: async (copied) => window.handed.push(["clipboard", copied]) },
        };
        for (const [name, way] of Object.entries(ways))
          Object.defineProperty(navigator, name, {
            value: present.includes(name) ? way : undefined,
            configurable: true,
          });
      }, features);
      await button(page, "Share").click();
      return page.evaluate(() => window.handed);
    };
    expect(await shareWith("share", "clipboard")).toEqual([["share", text]]);
    expect(await shareWith("clipboard")).toEqual([["clipboard", text]]);
    expect(await shareWith()).toEqual([]);
    await expect(page.getByText("The text is selected")).toBeVisible();
    expect(await page.evaluate(() => getSelection().toString())).toBe(text);
  });
});

test("corrections outlast naming the same round again, and another round warns first", async ({ page }) => {
  await join(page, CODE, "Pencil");
  await playInto(page, 4);
  await endInRound(page, 2);
  await button(page, "Close").click();
  await page.locator('[data-cell="farm.4"]').click();
  const corrected = await storedMoves(page);
  await fromMenu(page, "The game ended in round…");
  await expect(page.getByText("Round 2 is already the last, so nothing changes.")).toBeVisible();
  await expect(page.getByText("loses those corrections")).toBeVisible();
  await button(page, "End there").click();
  expect(await storedMoves(page)).toEqual(corrected);
});

test("the ending dialog refuses a round before it is confirmed", async ({ page }) => {
  await join(page, CODE, "Pencil");
  await playInto(page, 2);
  await fromMenu(page, "Finish the game");
  await button(page, "Close").click();
  await endInRound(page, 5);
  await expect(page.getByRole("dialog")).toContainText("Your own sheet ended the game earlier, in round 2.");
  await expect(page.getByRole("dialog")).not.toContainText("You play on");
});

test("a daily form that was left open overnight starts today's game", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 1, 23, 50));
  await page.goto("#/kingdom-dice/daily");
  await expect(page.locator("h1")).toHaveText("Daily game 2027-03-01");
  await page.clock.setFixedTime(new Date(2027, 2, 2, 8));
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(page.locator("h1")).toHaveText("Daily game 2027-03-02");
  await page.clock.setFixedTime(new Date(2027, 2, 3, 8));
  await takeSeat(page, "Refereed", "Start");
  await expect(page.locator(".table")).toBeVisible();
  expect((await stored(page)).daily).toBe("2027-03-03");
});
