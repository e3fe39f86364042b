// Around a live table's game: the lobby, the seats, and what goes wrong.
import { call } from "../server/support/client.js";
import {
  button,
  cell,
  downloaded,
  expect,
  expectAccessible,
  expectBigTargets,
  expectNoSidewaysScroll,
  fixture,
  fromMenu,
  importGame,
  LAPTOP,
  link,
  mainButton,
  prompt,
  storedMoves,
  storedText,
} from "./support/app.js";
import { faultsOfFit } from "./support/fit.js";
import { changeSeat, gather, join, keptAtTable, mark, queued, startTable, test } from "./support/phones.js";
import { scan } from "./support/scan.js";
import { storedKeys } from "./support/storage.js";

const tab = (phone, name) => button(phone, new RegExp(`^${name}, `));
const notice = (phone) => phone.locator(".dock-notice");
const codeOf = (address) => address.split("/").at(-1);

test("the lobby scans, and seats friends, bots and several people at one phone", async ({ server, newPhone }) => {
  const [host, friend, board] = [
    await newPhone(server.url),
    await newPhone(server.url),
    await newPhone(server.url, LAPTOP),
  ];
  const address = await startTable(host, "kingdom-dice");
  expect(await scan(host)).toBe(address);
  const longName = `<b>${"W".repeat(37)}`;
  await friend.goto("#/kingdom-dice/join");
  await friend.getByLabel("Table code").fill(codeOf(address).toLowerCase());
  await button(friend, "Next").click();
  await expect(friend.getByText("At the table:")).toContainText("Ada");
  await expectAccessible(friend);
  await join(friend, address, longName);

  await button(friend, "Add a player on this phone").click();
  await friend.getByLabel("Name", { exact: true }).fill("Kid");
  await button(friend, "Save").click();
  await expect(host.locator(".table-seats")).toContainText("Kid");
  for (const seat of [4, 5]) {
    await button(host, "Add a bot").click();
    await expect(host.locator(".table-seats li")).toHaveCount(seat);
  }
  await host.locator(".table-seats select").last().selectOption("expert");
  await expect(friend.locator(".table-seats li").last()).toContainText("Expert bot");
  await changeSeat(host, "Casual", "Remove the seat");
  await expect(host.locator(".table-seats li")).toHaveText([
    "AdaOn this phone, host",
    `${longName}Here`,
    "KidHere",
    /^Expert/,
  ]);
  for (const check of [expectNoSidewaysScroll, expectBigTargets, expectAccessible]) await check(host);

  await board.goto(address);
  await button(board, "Watch").click();
  await button(host, "Start").click();
  await cell(friend, "farm.1").click();
  await expect(tab(friend, "Kid")).toHaveAttribute("aria-pressed", "true");
  await cell(friend, "farm.2").click();
  await expect(board.locator(".room-standings .awaited").first()).toContainText("Ada");
  await expect(board.locator(".offered")).toHaveCount(0);
  await cell(host, "farm.3").click();
  await expect
    .poll(() => storedMoves(board))
    .toEqual(["2 start 1", "3 start 2", "1 start 3", expect.stringMatching(/^4 start/)]);
  expect(await host.evaluate(faultsOfFit)).toEqual([]);
  await expectAccessible(host);
});

test("the join page follows the table, and keeps a half-typed name", async ({ server, newPhone }) => {
  const [host, late, friend] = [await newPhone(server.url), await newPhone(server.url), await newPhone(server.url)];
  const address = await startTable(host, "kingdom-dice");
  await late.goto(address);
  await late.getByLabel("Your name").fill("C");
  await join(friend, address, "Bo");
  await expect(late.getByText("At the table:")).toContainText("Bo");
  await expect(late.getByLabel("Your name")).toHaveValue("C");

  await button(host, "Start").click();
  await cell(host, "farm.3").click();
  await expect(late.getByText("No seat is free")).toBeVisible();
  await fromMenu(host, "Players and invitation");
  await changeSeat(host, "Bo", "Free the seat");
  await expect(late.getByText("No seat is free")).toBeHidden();
  await button(late, "I am Bo").click();
  await expect(host.locator(".table-seats li").nth(1)).toHaveText("BoHere");
});

test("a seat's dialog follows its own seat, and closes when that is gone", async ({ server, newPhone }) => {
  const [host, friend] = [await newPhone(server.url), await newPhone(server.url)];
  const address = await startTable(host, "kingdom-dice");
  await button(host, "Add a bot").click();
  await expect.poll(() => queued(host)).toBe(0);
  await join(friend, address, "Bo");
  await button(friend, "Add a player on this phone").click();
  await friend.getByLabel("Name", { exact: true }).fill("Kid");
  await button(friend, "Save").click();

  await changeSeat(friend, "Bo", "Rename");
  await friend.getByLabel("Name", { exact: true }).fill("Bob");
  await changeSeat(host, "Casual", "Remove the seat");
  await expect(friend.locator(".table-seats li")).toHaveText([/^Ada/, /^Bo/, /^Kid/]);
  await button(host, "Change Bo's seat").click();
  await button(friend, "Save").click();
  await expect(host.locator("dialog h2")).toHaveText("Bob");

  await changeSeat(friend, "Bob", "Rename");
  await button(host, "Remove the seat").click();
  await expect(friend.getByText("The seats have changed")).toBeVisible();
  await expect(friend.locator("dialog")).toHaveCount(0);
  await expect(friend.locator(".table-seats li")).toHaveText([/^Ada/, /^Kid/]);
});

test("you see anyone's sheet and mark only your own, and are told when it is your turn", async ({
  server,
  newPhone,
}) => {
  const [ada, bo] = await gather(newPhone, server.url, "kingdom-dice", 2);
  await bo.evaluate(() => (navigator.vibrate = () => (window.hasBuzzed = true)));
  await tab(bo, "Ada").click();
  await expect(prompt(bo)).toHaveText("Ada is playing.");
  await cell(bo, "farm.1").click();
  await expect(notice(bo)).toHaveText("That is Ada's sheet, and not yours to mark.");
  await cell(ada, "farm.5").click();
  await expect(cell(bo, "farm.5")).toHaveAccessibleName(await cell(ada, "farm.5").getAttribute("aria-label"));

  await tab(bo, "Bo").click();
  await cell(bo, "farm.2").click();
  await bo.locator(".undo").click();
  await expect.poll(async () => [await queued(bo), await storedMoves(bo)]).toEqual([0, ["1 start 5"]]);
  await button(bo, "Redo").click();
  await expect(bo).toHaveTitle("Kingdom Dice · Pipsheet");
  await tab(bo, "Ada").click();
  await bo.evaluate(() => (window.hasBuzzed = false));
  await expect(mainButton(ada)).toHaveText("Roll");
  await mainButton(ada).click();
  await expect(bo).toHaveTitle(/^Your turn/);
  await expect(tab(bo, "Bo")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => bo.evaluate(() => window.hasBuzzed)).toBe(true);
});

test("a game under way moves to a table, and a seat that was left goes to another phone or a bot", async ({
  server,
  newPhone,
}) => {
  const [host, first, second] = [await newPhone(server.url), await newPhone(server.url), await newPhone(server.url)];
  const save = { ...fixture("kingdom-three-seats", 20), players: ["Ada", "Bo", "Cy"] };
  await importGame(host, save);
  await fromMenu(host, "Play on several phones");
  await button(host, "I am Ada").click();
  const address = await host.locator(".table-link").textContent();
  expect(await storedKeys(host, "pipsheet:game:")).toHaveLength(1);

  await first.goto(address);
  await button(first, "I am Bo").click();
  await expect(host.locator(".table-seats li").nth(1)).toHaveText("BoHere");
  expect(await storedMoves(first)).toEqual(save.moves);
  await first.goto("#/");
  await expect(host.locator(".table-seats li").nth(1)).toHaveText("BoAway");
  await changeSeat(host, "Bo", "Free the seat");
  await changeSeat(host, "Cy", "Give it to a bot");
  await expect.poll(() => queued(host)).toBe(0);
  await second.goto(address);
  await button(second, "I am Bo").click();
  await expect(host.locator(".table-seats li")).toHaveText(["AdaOn this phone, host", "BoHere", /^Cy/]);
  await expect(host.locator(".table-seats select")).toHaveValue("casual");
  await changeSeat(host, "Bo", "Make this player the host");
  await fromMenu(second, "Players and invitation");
  await expect(second.locator(".table-seats li").nth(1)).toHaveText("BoOn this phone, host");

  await first.getByRole("link", { name: /^Continue/ }).click();
  await expect(mark(first)).toHaveAttribute("data-status", "connected");
  await expect(first.locator(".offered")).toHaveCount(0);
});

test("a queued move that the table has overtaken comes off with the reason, and rolls nothing back", async ({
  server,
  newPhone,
}) => {
  const [ada, bo] = await gather(newPhone, server.url, "monster-lands", 2);
  await bo.context().setOffline(true);
  await button(bo, "Glory: one more").click();
  await expect(tab(bo, "Bo")).toHaveAccessibleName(/1 point/);
  await mainButton(ada).click();
  await expect.poll(() => storedMoves(ada)).toEqual(["next"]);
  await bo.context().setOffline(false);
  await expect(bo.locator(".toast")).toContainText("The round changed before it reached the table.");
  await expect(tab(bo, "Bo")).toHaveAccessibleName(/0 points/);
  expect(await storedMoves(bo)).toEqual(["next"]);
});

test("each phone has its own language, the server's refusals included", async ({ server, newPhone }) => {
  const [ada, bo] = await gather(newPhone, server.url, "monster-lands", 2);
  await button(bo, "Menu").click();
  await link(bo, "Settings").click();
  await bo.getByLabel("Deutsch").check();
  await expect(bo.locator("html")).toHaveAttribute("lang", "de");
  await bo.goBack();
  await bo.locator('[data-cell="clan.1.glory"]').waitFor();
  await bo.context().setOffline(true);
  await bo.locator('[data-cell="glory.more"]').click();
  await mainButton(ada).click();
  await expect.poll(() => storedMoves(ada)).toEqual(["next"]);
  await bo.context().setOffline(false);
  await expect(bo.locator(".toast")).toContainText("Runde");
  await expect(ada.locator(".round")).toHaveText("Round 2");
});

test("a stream that dies in silence is reopened on return, and when its heartbeat is late", async ({
  server,
  newPhone,
}) => {
  const [ada, bo] = await gather(newPhone, server.url, "monster-lands", 2);
  await bo.clock.install();
  await bo.addInitScript(() => {
    const fetchAsUsual = fetch;
    window.fetch = async (request) => {
      const response = await fetchAsUsual(request);
      if (!String(request.url).includes("/events")) return response;
      const stream = (window.lastStream = {});
      const transform = (chunk, controller) => stream.isDead || controller.enqueue(chunk);
      return new Response(response.body.pipeThrough(new TransformStream({ transform })));
    };
  });
  await bo.reload();
  const wakeUps = [
    () => bo.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true }))),
    () => bo.evaluate(() => dispatchEvent(new Event("pageshow"))),
    () => bo.clock.fastForward(26_000),
  ];
  for (const [before, wakeUp] of wakeUps.entries()) {
    await expect(mark(bo)).toHaveAttribute("data-status", "connected");
    await bo.evaluate(() => (window.lastStream.isDead = true));
    await button(ada, "Gold: one more").click();
    await expect.poll(() => storedMoves(ada)).toHaveLength(before + 1);
    expect(await storedMoves(bo)).toHaveLength(before);
    await wakeUp();
    await expect.poll(() => storedMoves(bo), { timeout: 5000 }).toHaveLength(before + 1);
  }
});

test("a lost answer to Join costs no second seat, and two tabs play each tap once", async ({ server, newPhone }) => {
  const [ada, bo] = [await newPhone(server.url), await newPhone(server.url)];
  const address = await startTable(ada, "monster-lands");
  await bo.route("**/seats/new", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await bo.goto(address);
  await bo.getByLabel("Your name").fill("Bo");
  await button(bo, "Join").click();
  await expect(bo.getByRole("alert")).toContainText("does not answer");
  await button(bo, "Join").click();
  await expect(bo.locator(".table-seats li")).toHaveCount(2);
  await button(ada, "Start").click();

  const tabs = [bo, await bo.context().newPage()];
  await tabs[1].goto(address);
  for (const each of tabs) await expect(mark(each)).toHaveAttribute("data-status", "connected");
  await bo.context().setOffline(true);
  for (const [index, each] of tabs.entries()) {
    await expect(tab(each, "Bo")).toHaveAccessibleName(new RegExp(`${index} point`));
    await button(each, "Glory: one more").click();
  }
  await bo.context().setOffline(false);
  await expect.poll(() => queued(bo)).toBe(0);
  await expect.poll(() => storedMoves(ada)).toEqual(["2 set glory 1", "2 set glory 2"]);
});

test("with the server gone, a phone goes on alone with its queued move, and its key was never exported", async ({
  server,
  newPhone,
}) => {
  const [ada] = await gather(newPhone, server.url, "kingdom-dice", 2);
  const game = ada.url();
  const { key } = (await keptAtTable(ada)).pass;
  const exported = await downloaded(ada, () => fromMenu(ada, "Export"));
  await ada.goto("#/backup");
  const backup = await downloaded(ada, () => button(ada, "Download a backup").click());
  for (const { bytes } of [exported, backup])
    expect([bytes.includes("live-2"), bytes.includes(key)]).toEqual([true, false]);

  await ada.goto(game);
  await expect(mark(ada)).toHaveAttribute("data-status", "connected");
  await server.stop("SIGKILL");
  await expect(mark(ada)).toHaveAttribute("data-status", "cut-off");
  await cell(ada, "farm.1").click();
  await fromMenu(ada, "Go on with one phone");
  await expect(mark(ada)).toHaveCount(0);
  await cell(ada, "farm.2").click();
  await mainButton(ada).click();
  const { moves, seed, live } = JSON.parse(await storedText(ada));
  expect([moves.slice(0, 2), moves[2].split(" ")[0], typeof seed, live]).toEqual([
    ["1 start 1", "2 start 2"],
    "roll",
    "string",
    undefined,
  ]);
});

test("the service worker leaves the calls alone, and the policy allows the app's files", async ({
  server,
  newPhone,
}) => {
  const phone = await newPhone(server.url, { serviceWorkers: "allow", hasTouch: false, isMobile: false });
  await phone.goto("#/print/kingdom-dice");
  await expect.poll(() => phone.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  await phone.reload();
  for (const name of ["Download PDF", "Page 1 as PNG"]) await downloaded(phone, () => button(phone, name).click());
  const answers = [];
  phone.on("response", (response) => response.url().includes("/api/") && answers.push(response.fromServiceWorker()));
  const address = await startTable(phone, "drophammers");
  expect(new Set(answers)).toEqual(new Set([false]));
  expect((await call(server, `tables/${codeOf(address)}`)).save.players).toEqual(["Ada"]);
});

test("a static site offers no live table, and says what a live code needs", async ({ page }) => {
  await page.goto("#/new/kingdom-dice");
  await expect(page.getByLabel(/^Several phones\s*A sheet each/)).toBeVisible();
  await page.goto("#/table/drophammers");
  await expect(page.getByText("Live tables need a host")).toBeVisible();
  await page.goto("#/kingdom-dice/join/20K7M-1Q0VR");
  await expect(page.getByText("this copy of Pipsheet has no server")).toBeVisible();
  await page.goto("#/join/10K7M-1Q0VK");
  await expect(page).toHaveURL(/#\/kingdom-dice\/join\/10K7M-1Q0VK$/);
});

test("two people who reach for the main button together press it once", async ({ server, newPhone }) => {
  const [ada, bo] = await gather(newPhone, server.url, "monster-lands", 2);
  await bo.evaluate(() => {
    const tapAtOnce = () => {
      const tap = new MouseEvent("click", { bubbles: true });
      Object.defineProperty(tap, "timeStamp", { value: performance.now() - 100 });
      document.querySelector(".dock .main").dispatchEvent(tap);
      window.hasTapped = true;
    };
    new MutationObserver(tapAtOnce).observe(document.querySelector(".round"), { attributes: true });
  });
  await mainButton(ada).click();
  await bo.waitForFunction(() => window.hasTapped);
  expect([await queued(bo), await storedMoves(bo)]).toEqual([0, ["next"]]);
  await mainButton(bo).click();
  await expect(ada.locator(".round")).toHaveText("Round 3");
});

test("in pencil each marks their own sheet and the shared one, and only the host finishes", async ({
  server,
  newPhone,
}) => {
  const [ada, bo] = await gather(newPhone, server.url, "drophammers", 2, ["Pencil"]);
  await cell(bo, "luck.1").click();
  await cell(bo, "tribe.1.1").click();
  await expect(cell(ada, "tribe.1.1")).toHaveClass(/marked/);
  await expect(cell(ada, "luck.1")).not.toHaveClass(/marked/);
  await expect(mainButton(bo)).toHaveAttribute("aria-disabled", "true");
  await mainButton(ada).click();
  await button(ada, "The party has turned back").click();
  await button(ada, "End the game").click();
  await expect(bo.locator(".results")).toBeVisible();
  const ending = expect.stringMatching(/^set ending \d$/);
  expect(await storedMoves(bo)).toEqual(["2 set luck.1 1", "set tribe.1.1 1", ending, "end"]);
});

test("the players and bots on the form sit at the table, where the host sets a bot's level", async ({
  server,
  newPhone,
}) => {
  const [host, friend] = [await newPhone(server.url), await newPhone(server.url)];
  await host.goto("#/new/kingdom-dice");
  await host.getByLabel("Player 1", { exact: true }).fill("Ada");
  await button(host, "Add a player").click();
  await host.getByLabel("Player 2", { exact: true }).fill("Bo");
  await button(host, "Add a bot").click();
  await host.getByLabel(/^Several phones/).check();
  await button(host, "Start").click();
  await friend.goto(await host.locator(".table-link").textContent());
  await button(friend, "I am Bo").click();
  await host.getByLabel("Seat 3 is").selectOption("expert");
  await expect(friend.locator(".table-seats li")).toHaveText([/^Ada/, /^Bo/, /Expert bot$/]);
});
