import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  button,
  cell,
  everythingStored,
  expect,
  expectAccessible,
  fixture,
  importGame,
  link,
  mainButton,
  newGame,
  downloaded,
  storedMoves,
  test as base,
} from "./support/app.js";
import { printed, readPdf } from "./support/pdf.js";
import { startServer } from "./support/server.js";
import { launchOptions } from "../../scripts/find-chromium.js";

const GAMES = {
  "kingdom-dice": "kingdom-solo",
  drophammers: "drophammers-solo",
  "monster-lands": "monster-lands-five-clans",
};
const HOME_NETWORK_NAME = "pipsheet.test";

/** Each test has a host of its own, to stop or to release to. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures wanted from this pattern
  host: async ({}, use) => {
    const server = await startServer("dist", ["/games/dice/", "/games/dice-too/"]);
    await use(server);
    server.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

test.use({
  serviceWorkers: "allow",
  launchOptions: {
    ...launchOptions,
    args: [...launchOptions.args, "--no-proxy-server", `--host-resolver-rules=MAP ${HOME_NETWORK_NAME} 127.0.0.1`],
  },
});

async function visit(page, address = "./") {
  await page.goto(address);
  // The worker first stores the whole site, a file at a time.
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated", null, {
    timeout: 60_000,
  });
}

/** Another release: the parts move to a new folder, as they do when the code changes, and the page is marked. */
function nextBuild(folder) {
  cpSync("dist", folder, { recursive: true });
  const parts = readdirSync(folder).find((name) => /^app-\d+$/.test(name));
  renameSync(join(folder, parts), join(folder, "app-next"));
  const page = join(folder, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replaceAll(parts, "app-next").replace("<html", "<html data-next"));
  appendFileSync(join(folder, "favicon.svg"), "<!-- next -->");
  execFileSync("scripts/write-service-worker.sh", [folder]);
  return folder;
}

const isNextBuild = (page) => page.evaluate(() => document.documentElement.hasAttribute("data-next"));
const cacheNames = (page) => page.evaluate(() => caches.keys());
const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

async function update(page) {
  await button(page, "Update").click();
  await expect(page.locator("html[data-next] main")).toBeVisible();
}

test("after one visit, everything works with the host gone", async ({ page, context, host }) => {
  await visit(page);
  await expect(button(page, "Update")).toBeHidden();
  host.stop();
  await context.setOffline(true);

  for (const [game, golden] of Object.entries(GAMES)) {
    await importGame(page, fixture(golden, 6));
    await page.reload();
    await expect(mainButton(page)).toBeVisible();
    await page.goto(`#/rules/${game}`);
    await expect(page.locator(".prose")).toContainText("Ruling");
    await page.goto(`#/print/${game}`);
    await expect(page.locator(".paper").first()).toBeVisible();
    expect((await printed(page, "A4")).text.length).toBeGreaterThan(200);
    expect(readPdf((await downloaded(page, () => button(page, "Download PDF").click())).bytes).text).toContain(
      "Unofficial",
    );
  }
  await page.goto("index.html?from=a-friend#/drophammers/quests");
  await expect(page.getByText("The Foothills")).toBeVisible();
  await page.goto("./#/kingdom-dice/learn");
  await button(page, "Next").click();
  await page.locator(".offered").click();
  expect(await storedMoves(page)).toEqual(["1 start 2"]);

  await page.goto("./#/settings");
  await page.getByLabel("Français").check();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await page.goto("./#/print/drophammers");
  await page.reload();
  await expect(page.locator(".paper").first()).toContainText("Pouvoir absorbé");
});

test("a new build waits for the player, keeps their games and spares an old tab", async ({ page, context, host }) => {
  await visit(page);
  await importGame(page, fixture("kingdom-solo", 20));
  const [stored, game] = [await everythingStored(page), page.url()];
  const oldTab = await context.newPage();
  await visit(oldTab);

  host.serve(nextBuild(test.info().outputPath("next")));
  await comeBack(page);
  await expect(page.locator(".update-offer")).toBeAttached();
  await expect(button(page, "Update")).toBeHidden();
  await page.reload();
  await expect(mainButton(page)).toBeVisible();
  expect(await isNextBuild(page)).toBe(false);

  await link(page, "Home").click();
  await expect(button(page, "Update")).toBeVisible();
  await expectAccessible(page);
  await update(page);
  expect(await everythingStored(page)).toEqual(stored);
  await page.goto(game);
  await expect(mainButton(page)).toBeVisible();

  // The host no longer has the old build's parts, and this tab has not fetched them yet.
  await page.evaluate(() => navigator.serviceWorker.controller.postMessage("tidy"));
  await newGame(oldTab, "drophammers");
  expect(await isNextBuild(oldTab)).toBe(false);
  await link(oldTab, "Home").click();
  await update(oldTab);

  await oldTab.close();
  await page.reload();
  await expect.poll(() => cacheNames(page)).toHaveLength(1);
});

for (const stale of ["index.html", "favicon.svg"]) {
  test(`a new worker beside the old ${stale} installs nothing until the host is whole`, async ({ page, host }) => {
    await visit(page);
    const [next, mixed] = ["next", "mixed"].map((name) => test.info().outputPath(name));
    nextBuild(next);
    cpSync(next, mixed, { recursive: true });
    cpSync(join("dist", stale), join(mixed, stale));
    host.serve(mixed);
    const outcome = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      const found = new Promise((resolve) => (registration.onupdatefound = () => resolve(registration.installing)));
      registration.update().catch(() => {});
      const worker = await found;
      return new Promise((resolve) => (worker.onstatechange = () => resolve(worker.state)));
    });
    expect(outcome).toBe("redundant");

    host.serve(next);
    await comeBack(page);
    await update(page);
  });
}

test("updating one sub-path leaves another's cache alone", async ({ page, host }) => {
  await visit(page, "../dice-too/");
  const [neighbour] = await cacheNames(page);
  await visit(page);
  const outdated = (await cacheNames(page)).find((name) => name !== neighbour);
  host.serve(nextBuild(test.info().outputPath("next")));
  await comeBack(page);
  await update(page);
  await expect.poll(() => cacheNames(page)).not.toContain(outdated);

  host.stop();
  await page.goto("../dice-too/#/new/kingdom-dice");
  await expect(button(page, "Start")).toBeVisible();
  expect(await isNextBuild(page)).toBe(false);
});

test("the manifest's icons exist, and Install asks the browser", async ({ page, request }) => {
  await visit(page);
  const { icons } = await (await request.get(await page.locator("[rel=manifest]").getAttribute("href"))).json();
  expect(icons.map((icon) => icon.purpose)).toContain("maskable");
  const apple = { src: await page.locator("[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
  for (const { src, sizes } of [...icons, apple]) {
    const png = await (await request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }

  await page.evaluate(() => {
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: async () => (window.wasAsked = true) }));
  });
  await expectAccessible(page);
  await button(page, "Install Pipsheet").click();
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  await expect(button(page, "Install Pipsheet")).toBeHidden();
});

test("an offer to install that comes before the app has started is shown on the home page alone", async ({ page }) => {
  await page.route("**/pipsheet_bg.wasm", async (route) => {
    await page.locator("#home-page").waitFor();
    await page.evaluate(() => dispatchEvent(new Event("beforeinstallprompt")));
    await route.continue();
  });
  await page.goto("#/", { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Saved games" })).toBeVisible();
  await expect(button(page, "Install Pipsheet")).toBeVisible();
  await page.goto("#/new/kingdom-dice");
  await expect(button(page, "Start")).toBeVisible();
  await expect(button(page, "Install Pipsheet")).toBeHidden();
  await page.goto("#/");
  await expect(button(page, "Install Pipsheet")).toBeVisible();
});

/** A headless browser has no screen to keep awake, and never hides a tab. */
function fakeScreen() {
  const locks = [];
  navigator.wakeLock.request = async () => {
    const lock = { released: false, release: async () => (lock.released = true) };
    locks.push(lock);
    return lock;
  };
  window.locksHeld = () => locks.filter((lock) => !lock.released).length;
  window.setVisibility = (value) => {
    if (value === "hidden") locks.forEach((lock) => lock.release());
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
}

for (const [game, golden] of Object.entries(GAMES)) {
  test(`the screen stays awake only while ${game} is in play`, async ({ page }) => {
    const expectLocks = (count) => expect.poll(() => page.evaluate(() => window.locksHeld())).toBe(count);
    await page.addInitScript(fakeScreen);
    await importGame(page, fixture(golden));
    await button(page, "Close").click();
    await expectLocks(0);
    // The Monster Lands game has one more move, made after its end.
    if (game === "monster-lands") await page.keyboard.press("Control+z");
    await page.keyboard.press("Control+z");
    await expectLocks(1);

    await page.evaluate(() => window.setVisibility("hidden"));
    await expectLocks(0);
    await page.evaluate(() => window.setVisibility("visible"));
    await expectLocks(1);

    await button(page, "Redo").click();
    await expectLocks(0);

    await importGame(page, fixture(golden, 6));
    await expectLocks(1);
    await page.reload();
    await expectLocks(1);
    await link(page, "Home").click();
    await expectLocks(0);
  });
}

test.describe("over plain HTTP", () => {
  test.use({ baseURL: ({ host }, use) => use(host.url.replace("127.0.0.1", HOME_NETWORK_NAME)) });

  test("the games play without a worker or a wake lock", async ({ page }) => {
    for (const golden of Object.values(GAMES)) await importGame(page, fixture(golden, 6));
    expect(await page.evaluate(() => ["serviceWorker", "wakeLock"].filter((name) => name in navigator))).toEqual([]);
    await newGame(page, "kingdom-dice");
    await cell(page, "farm.3").click();
    expect(await storedMoves(page)).toEqual(["1 start 3"]);
  });
});

test("the expert's weights come in the background, so a hint works with the network gone", async ({ page, host }) => {
  await visit(page);
  host.stop();
  await importGame(page, fixture("kingdom-mid-round"));
  await button(page, "Hint").click();
  await expect(page.locator(".dock .notice")).toContainText("expected final score");
});
