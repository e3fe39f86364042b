// A player's games and seats on a phone and a laptop.
import { backUp } from "../server/support/backups.js";
import {
  button,
  cell,
  downloaded,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  fixture,
  fromMenu,
  importGame,
  LAPTOP,
  mainButton,
  saveOf,
  storedMoves,
} from "./support/app.js";
import {
  expectCopied,
  expectInStep,
  gamesOn,
  link,
  nudge,
  pencilGame,
  question,
  showLink,
  watchPosts,
} from "./support/devices.js";
import { gather, keyOf, mark, startTable, test } from "./support/phones.js";
import { scan } from "./support/scan.js";
import { eraseAllButCookies, everythingStored } from "./support/storage.js";

const DESK = { ...LAPTOP, hasTouch: false, isMobile: false };

async function historyOn(page) {
  await page.goto("#/history");
  await page.getByRole("heading", { name: "Recent games" }).waitFor();
  return page.locator("main").innerText();
}

test("behind nginx, a laptop is linked by QR code and finishes the phone's game", async ({
  serve,
  nginx,
  newPhone,
}) => {
  const { url } = await nginx(await serve("--behind-proxy"));
  const [phone, laptop] = [await newPhone(url), await newPhone(url, DESK)];
  await phone.goto("#/settings");
  await phone.getByLabel("Your name").fill("Ada");
  await phone.getByLabel("Your name").blur();
  await importGame(phone, fixture("kingdom-three-seats", -1));
  await expectCopied(phone);
  await importGame(laptop, fixture("kingdom-solo"));

  await showLink(phone);
  await expectAccessible(phone);
  await expectNoSidewaysScroll(phone);
  await phone.locator(".qr-code").scrollIntoViewIfNeeded();
  await laptop.goto(await scan(phone));
  await expect(laptop.locator("main")).toContainText(/games of .Ada.*their one game.*The one game on this device/s);
  await expectAccessible(laptop);
  await button(laptop, "Link this device").dblclick();
  await expect(phone.locator(".toast")).toContainText("is now linked");
  await expect(phone.locator(".qr-code")).toHaveCount(0);

  await laptop.locator(".resume").click();
  await mainButton(laptop).click();
  await expect(laptop.locator(".results")).toBeVisible();
  expect(Object.keys(await expectInStep([phone, laptop]))).toHaveLength(2);
  expect(await historyOn(phone)).toBe(await historyOn(laptop));
  const cookies = await laptop.context().cookies();
  expect(cookies).toMatchObject([{ path: "/pipsheet/api", httpOnly: true, sameSite: "Strict" }]);
});

test("a browser that has erased all but its cookies has every game, the streak and its seat again", async ({
  server,
  newPhone,
}) => {
  const [ada, bo] = await gather(newPhone, server.url, "monster-lands", 2);
  const [table, today] = [bo.url(), await bo.evaluate(() => new Date().toLocaleDateString("sv"))];
  await importGame(bo, { ...fixture("kingdom-solo"), daily: today });
  await expectInStep([bo]);
  const before = await everythingStored(bo);
  const code = table.split("live-").at(-1);
  await bo.goto("#/backup");
  const { bytes } = await downloaded(bo, () => button(bo, "Download a backup").click());
  for (const secret of [await keyOf(bo, code), (await bo.context().cookies())[0].value]) {
    expect(`${bytes}${server.log}`).not.toContain(secret);
  }

  await eraseAllButCookies(bo);
  await bo.goto(table);
  await button(bo, "Glory: one more").click();
  await expect.poll(() => storedMoves(ada)).toEqual(["2 set glory 1"]);
  const isLasting = ([key]) => !/live-|sound/.test(key);
  expect(Object.entries(await everythingStored(bo)).filter(isLasting)).toEqual(
    Object.entries(before).filter(isLasting),
  );
  await eraseAllButCookies(bo);
  await bo.goto("#/new/drophammers");
  await expect(bo.getByLabel("Player 1", { exact: true })).toHaveValue("Bo");
  await bo.goto("#/kingdom-dice/calendar");
  await expect(bo.locator("main")).toContainText("A streak of 1 day");
});

test("either device plays the seat and is the host, until it is unlinked", async ({ server, newPhone }) => {
  const [phone, laptop] = [await newPhone(server.url), await newPhone(server.url, DESK)];
  const invitation = await startTable(phone, "kingdom-dice");
  const table = phone.url();
  await link(phone, laptop);

  await laptop.goto(invitation);
  await button(laptop, "Start").click();
  await cell(laptop, "farm.3").click();
  await phone.goto(table);
  await expect.poll(() => storedMoves(phone)).toEqual(["1 start 3"]);
  await mainButton(phone).click();
  await expect.poll(() => storedMoves(laptop)).toHaveLength(2);
  expect(Object.keys(await expectInStep([phone, laptop]))).toHaveLength(1);

  await laptop.goto("#/devices");
  await button(laptop, "Unlink").click();
  await button(laptop.getByRole("dialog"), "Unlink").click();
  await expect(laptop.locator(".toast")).toContainText("no longer linked");
  await expect(phone.locator(".toast")).toContainText("no longer has");
  await expect(mark(phone)).toHaveAttribute("data-status", "connected");
  await button(phone, "Menu").click();
  await expect(phone.getByRole("link", { name: "Take a seat" })).toBeVisible();
  await phone.goto("#/");
  await expect(question(phone)).toContainText("does not know this device");
  expect(Object.keys(await gamesOn(phone))).toHaveLength(1);
});

test("two devices that sat down apart and are linked later can each play either seat", async ({ server, newPhone }) => {
  const [ada, bo] = await gather(newPhone, server.url, "monster-lands", 2);
  const table = ada.url();
  for (const page of [ada, bo]) await expectCopied(page);
  await link(ada, bo);
  await ada.goto(table);
  await fromMenu(ada, /Play as .?Bo.? here/);
  await ada.keyboard.press("Escape");
  await button(ada, /^Glory: one more/).click();
  await expect.poll(() => storedMoves(ada)).toEqual(["2 set glory 1"]);
});

test("two devices at a table that is restored keep one game beside it", async ({ server, newPhone }) => {
  const [[phone], laptop] = [await gather(newPhone, server.url, "monster-lands", 2), await newPhone(server.url, DESK)];
  const table = phone.url();
  await link(phone, laptop);
  for (const page of [phone, laptop]) await page.goto(table);
  await expectInStep([phone, laptop]);
  const restore = await backUp(server);
  await button(phone, "Glory: one more").click();
  await expect.poll(() => storedMoves(laptop)).toHaveLength(1);
  await restore();
  await expect
    .poll(async () => Object.values(await expectInStep([phone, laptop])).map((text) => JSON.parse(text).moves))
    .toEqual([["1 set glory 1"], []]);
});

test("a game that both play on becomes two, each stays with its own, and both are told", async ({
  server,
  newPhone,
}) => {
  const [phone, laptop] = [await newPhone(server.url), await newPhone(server.url, DESK)];
  await importGame(phone, saveOf("kingdom-dice", ["1 start 3", "roll 1 2"], { id: "g" }));
  await link(phone, laptop);
  for (const page of [phone, laptop]) await page.goto("#/game/g");
  await cell(laptop, "farm.2").waitFor();
  await laptop.context().setOffline(true);
  await cell(laptop, "farm.2").click();
  await cell(phone, "farm.1").click();
  await expectInStep([phone]);
  await laptop.context().setOffline(false);
  await expectInStep([phone, laptop]);

  for (const [page, row] of [
    [phone, 1],
    [laptop, 2],
  ]) {
    await expect(page.locator(".toast")).toContainText("Both games are kept");
    expect(await storedMoves(page)).toEqual(["1 start 3", "roll 1 2", `1 farm ${row}`]);
  }
  await phone.goto("#/");
  await expect(phone.locator(".rows li", { hasText: "Second version" })).toHaveCount(1);
});

test("the bots of a device that only follows wait until it is touched", async ({ server, newPhone }) => {
  const [phone, laptop] = [await newPhone(server.url), await newPhone(server.url, DESK)];
  const table = { id: "g", players: ["Ada", "Bot"], bots: ["person", "casual"] };
  await importGame(phone, saveOf("kingdom-dice", [], table));
  await link(phone, laptop);
  await laptop.clock.install();
  for (const page of [phone, laptop]) await page.goto("#/game/g");
  await laptop.locator("style.ring").waitFor({ state: "attached" });
  // As if the phone had been put away just after Ada's tap.
  await phone.evaluate(() => (document.hasFocus = () => false));
  await cell(phone, "farm.3").click();
  await expect(mainButton(laptop)).toHaveText("Hurry");
  await laptop.clock.runFor(5000);
  expect(await storedMoves(laptop)).toEqual(["1 start 3"]);
  await laptop.locator("h1").click();
  await expect.poll(() => storedMoves(laptop)).toHaveLength(2);
});

test("a move sends its own game alone, and shows on the other device's open page", async ({ server, newPhone }) => {
  const [phone, laptop] = [await newPhone(server.url), await newPhone(server.url, DESK)];
  for (const id of ["other", "g"]) await importGame(phone, pencilGame(id));
  await link(phone, laptop);
  for (const page of [phone, laptop]) await page.goto("#/game/g");
  await expectInStep([phone, laptop]);
  const posts = watchPosts(phone);
  await mainButton(phone).click();
  await expect.poll(() => storedMoves(laptop)).toHaveLength(1);
  await expect(laptop.locator(".bar .round")).toContainText("1");
  const sent = posts.flatMap((post) => post.postDataJSON().batch?.changes ?? []);
  expect(sent.map(({ key }) => key)).toEqual(["pipsheet:game:g"]);
});

test("a code is typed in any case, works once, and is refused with its cause", async ({ server, newPhone }) => {
  const [phone, laptop, tablet] = [await newPhone(server.url), await newPhone(server.url), await newPhone(server.url)];
  const address = await showLink(phone);
  await laptop.goto("#/devices");
  const enter = async (code) => {
    await laptop.getByLabel("Code from your other device").fill(code);
    await button(laptop, "Next").click();
  };
  await enter("0123-4567");
  await expect(laptop.locator("main")).toContainText("not a device's code");
  await enter(` ${address.split("/").at(-1).toLowerCase().replaceAll("-", " ")}`);
  await button(laptop, "Link this device").click();
  await expect(laptop.locator(".toast")).toContainText("This device is linked");
  await nudge(phone);
  await expect(phone.locator(".item-row")).toHaveCount(2);

  await laptop.goto(await showLink(tablet));
  await expect(laptop.getByText("linked to others, which stay behind")).toBeVisible();
  await tablet.goto(address);
  await expect(tablet.getByRole("alert").first()).toContainText("has been used or has run out");
});
