// When the server gets a copy, when it does not, and what the home page says of it.
import { STORAGE } from "../server/support/released.js";
import { dumpOf } from "../server/support/databases.js";
import { button, expect, expectAccessible, importGame, mainButton, startWith, storedMoves } from "./support/app.js";
import {
  COPIED,
  expectCopied,
  expectInStep,
  gamesOn,
  link,
  nudge,
  pencilGame,
  question,
  watchPosts,
  whereabouts,
} from "./support/devices.js";
import { test } from "./support/phones.js";
import { eraseAllButCookies } from "./support/storage.js";

const ONLY_HERE = "kept only in this browser";
const recognised = (page) => page.waitForResponse((answer) => answer.url().endsWith("api/player"));

test("static hosting says that the games stay, and offers no devices", async ({ page }) => {
  await page.goto("#/");
  await expect(page.locator(".whereabouts")).toHaveText("Your games are kept only in this browser.");
  await page.goto("#/devices");
  await expect(page.locator("main")).toContainText("no server to link devices");
});

test("a visitor gets no player until they store a game, and is told beforehand", async ({ server, newPhone }) => {
  const phone = await newPhone(server.url);
  const posts = watchPosts(phone);
  await Promise.all([recognised(phone), phone.goto("#/settings")]);
  await phone.getByLabel("Dark").check();
  await Promise.all([recognised(phone), phone.reload()]);
  await phone.goto("#/");
  await expect(whereabouts(phone)).toContainText("a copy goes to this server");
  expect([posts, await phone.context().cookies()]).toEqual([[], []]);
  await importGame(phone, pencilGame("g"));
  await expectCopied(phone);
  await expect(question(phone)).toHaveCount(0);
});

test("a browser that holds games sends nothing until it says yes", async ({ server, newPhone }) => {
  const phone = await newPhone(server.url);
  const posts = watchPosts(phone);
  await startWith(phone, STORAGE);
  await importGame(phone, pencilGame("g"));
  await phone.goto("#/");
  await expect(question(phone)).toBeVisible();
  await expect(whereabouts(phone)).toContainText(ONLY_HERE);
  await expectAccessible(phone);
  expect(posts).toEqual([]);

  const games = await gamesOn(phone);
  await button(phone, "Keep a copy").click();
  await expect(whereabouts(phone)).toContainText(COPIED);
  await eraseAllButCookies(phone);
  await expectCopied(phone);
  expect(await gamesOn(phone)).toEqual(games);
});

test("over plain HTTP a new browser is asked too, and its no outlasts its storage", async ({ server, newPhone }) => {
  const phone = await newPhone(server.url);
  await phone.addInitScript(() => Object.defineProperty(window, "isSecureContext", { value: false }));
  const posts = watchPosts(phone);
  await importGame(phone, pencilGame("g"));
  await phone.goto("#/");
  await expect(question(phone)).toContainText("not encrypted");
  await button(phone, "Only on this device").click();
  await expect(question(phone)).toHaveCount(0);

  await eraseAllButCookies(phone);
  await importGame(phone, pencilGame("h"));
  await Promise.all([recognised(phone), phone.reload()]);
  await phone.goto("#/");
  await expect(whereabouts(phone)).toContainText(ONLY_HERE);
  await expect(question(phone)).toHaveCount(0);
  expect(posts.map((post) => post.postDataJSON())).toEqual(["stop"]);
});

test("Only on this device stops every tab, and Keep a copy sends what was played meanwhile", async ({
  server,
  database,
  newPhone,
}) => {
  const phone = await newPhone(server.url);
  await importGame(phone, pencilGame("first"));
  await expectCopied(phone);
  const otherTab = await phone.context().newPage();
  await otherTab.goto("#/devices");
  await button(otherTab, "Only on this device").click();
  await expect(otherTab.locator("main")).toContainText("sends and fetches nothing");
  const posts = watchPosts(phone);
  await importGame(phone, pencilGame("meanwhile"));
  await phone.goto("#/");
  await expect(whereabouts(phone)).toContainText("The server still has your earlier games");
  expect(posts.filter((post) => post.postDataJSON().batch)).toEqual([]);
  await button(otherTab, "Keep a copy").click();
  await expect.poll(() => dumpOf(database)).toContain("pipsheet:game:meanwhile");
});

test("a deleted copy is not put back by another device", async ({ server, database, newPhone }) => {
  const [phone, laptop] = [await newPhone(server.url), await newPhone(server.url)];
  await importGame(phone, pencilGame("private"));
  await link(phone, laptop);
  expect(dumpOf(database)).toContain("pipsheet:game:private");
  await button(phone, "Delete my copy").click();
  await button(phone.getByRole("dialog"), "Delete my copy").click();
  await expect(phone.locator(".toast")).toContainText("has been deleted");

  for (const page of [phone, laptop]) {
    await page.goto("#/game/private");
    await mainButton(page).click();
    await page.goto("#/");
    await expect(whereabouts(page)).toContainText(ONLY_HERE);
    expect(Object.keys(await gamesOn(page))).toHaveLength(1);
  }
  await expect(question(laptop)).toContainText("does not know this device");
  expect(dumpOf(database)).not.toContain("pipsheet:");
});

test("a full copy says so, play goes on, and deleting makes room", async ({ serve, newPhone }) => {
  const phone = await newPhone((await serve("--player-mib", "1")).url);
  const padding = "x".repeat(600_000);
  await importGame(phone, pencilGame("old", { padding, title: "Old" }));
  await expectCopied(phone);
  await importGame(phone, pencilGame("new", { padding }));
  await mainButton(phone).click();
  expect(await storedMoves(phone)).toHaveLength(1);
  await phone.goto("#/");
  await expect(whereabouts(phone)).toContainText("Your room on the server is full");
  await button(phone, "Delete Old").click();
  await expect(whereabouts(phone)).toContainText(COPIED);
  await expectInStep([phone]);
});

test("with the server away play goes on, and the copy catches up", async ({ server, newPhone }) => {
  const phone = await newPhone(server.url);
  await importGame(phone, pencilGame("g"));
  await expectCopied(phone);
  await phone.goto("#/game/g");
  await mainButton(phone).waitFor();
  await server.stop();
  await mainButton(phone).click();
  await phone.goto("#/");
  await expect(whereabouts(phone)).toContainText("cannot be reached");
  await server.restart();
  await nudge(phone);
  await expect(whereabouts(phone)).toContainText(COPIED);
  await eraseAllButCookies(phone);
  await phone.goto("#/game/g");
  await mainButton(phone).waitFor();
  expect(await storedMoves(phone)).toHaveLength(1);
});
