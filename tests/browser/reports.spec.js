// The faults that players report in apps of this kind, in every game.
// Backups, persistence and fairness are in keeping.spec.js; updates and the wake lock are in offline.spec.js.
import {
  button,
  downloaded,
  everythingStored,
  expect,
  expectNoSidewaysScroll,
  importGame,
  link,
  mainButton,
  newGame,
  PHONE,
  prompt,
  storedMoves,
  storedText,
  test,
} from "./support/app.js";
import { deafen, fillStorage, GAMES } from "./support/games.js";
import { pressByKeyboard } from "./support/play.js";
import { storeItems } from "./support/storage.js";

const screenOf = (page) => page.locator(".table").ariaSnapshot();

for (const { id, save, taps, beforeRoll } of GAMES) {
  test.describe(id, () => {
    test.use(PHONE);

    test("a dropped tab loses nothing, since every move is stored at once", async ({ page, context }) => {
      await importGame(page, save);
      await taps[0](page);
      const [address, before] = [page.url(), await screenOf(page)];
      await page.close({ runBeforeUnload: false });
      const reopened = await context.newPage();
      await reopened.goto(address);
      await expect.poll(() => screenOf(reopened)).toBe(before);
    });

    test("full storage is said, play goes on, and what was stored stays", async ({ page }) => {
      await importGame(page, save);
      await page.evaluate(fillStorage);
      const before = await everythingStored(page);
      for (const tap of taps) await tap(page);
      await expect(page.getByText("Storage is full")).toBeInViewport();
      const { bytes } = await downloaded(page, () => button(page, "Download").click());
      expect(JSON.parse(bytes).moves).toHaveLength(save.moves.length + 2);
      expect(await everythingStored(page)).toEqual(before);
    });

    test("a damaged or newer save is named and left alone, and its good moves open as a copy", async ({ page }) => {
      const stored = {
        "pipsheet:game:newer": JSON.stringify({ ...save, version: 2 }),
        "pipsheet:game:damaged": JSON.stringify({ ...save, moves: [...save.moves, "1 juggle"] }),
      };
      await page.goto("#/");
      await storeItems(page, stored);
      await page.goto("#/game/newer");
      await expect(page.getByText("This save is version 2")).toBeVisible();
      await page.goto("#/game/damaged");
      await button(page, /^Open a copy/).click();
      await taps[0](page);
      expect(await everythingStored(page)).toMatchObject(stored);
    });

    test("a stale tab never overwrites, and its move is kept", async ({ page, context }) => {
      await importGame(page, save);
      const stale = await context.newPage();
      await stale.addInitScript(deafen);
      await stale.goto(page.url());
      await expect(prompt(stale)).toBeVisible();
      await taps[0](page);
      const stored = await storedText(page);
      await expect.poll(() => storedText(stale)).toBe(stored);
      await taps[1](stale);
      await expect(stale.getByText("was played on in two places")).toBeVisible();
      await expect(stale).not.toHaveURL(page.url());
      expect(await storedText(page)).toBe(stored);
      const games = Object.values(await everythingStored(stale, "pipsheet:game:"));
      const lastMoves = games.map((text) => JSON.parse(text).moves[save.moves.length]);
      expect(new Set(lastMoves.filter(Boolean)).size).toBe(2);
    });

    test("a new game leaves the one in play alone", async ({ page }) => {
      await importGame(page, save);
      const before = Object.entries(await everythingStored(page)).filter(([key]) => key.includes(":game:"));
      await newGame(page, id, { players: ["Cy", "Dot"] });
      expect(await everythingStored(page)).toMatchObject(Object.fromEntries(before));
      await link(page, "Home").click();
      await expect(page.locator(".rows li")).toHaveCount(2);
    });

    test("quick taps do not zoom, a pinch still can, and dragging the sheet marks nothing", async ({
      page,
      context,
    }) => {
      await importGame(page, save);
      await expectNoSidewaysScroll(page);
      const touchActions = await page
        .locator("html, button")
        .evaluateAll((all) => all.map((each) => getComputedStyle(each).touchAction));
      expect(new Set(touchActions)).toEqual(new Set(["manipulation"]));
      await expect(page.locator("meta[name=viewport]")).not.toHaveAttribute("content", /user-scalable|maximum-scale/);

      const devtools = await context.newCDPSession(page);
      for (const x of [130, 220]) {
        await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y: 480 }] });
        for (const y of [440, 380, 320])
          await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y }] });
        await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      }
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
      expect(await storedMoves(page)).toEqual(save.moves);
    });

    test("a roll is announced with labelled dice; undoing it is marked, and gives no other dice", async ({ page }) => {
      await importGame(page, beforeRoll);
      await mainButton(page).click();
      await expect(page.getByRole("status")).toContainText(/Rolled \d/);
      await expect(page.getByLabel(/^(Dice: \d|Die, \d|Monster's dice: \d)/).first()).toBeVisible();
      const rolled = await storedMoves(page);
      await button(page, "Undo the roll").click();
      await mainButton(page).click();
      expect(JSON.parse(await storedText(page))).toMatchObject({ moves: rolled, assisted: true });
    });

    test("the printed sheet draws with strokes, and nothing on it is a background picture", async ({ page }) => {
      await importGame(page, save);
      await page.goto(`${page.url()}/print`);
      await expect(page.locator(".paper svg").first()).toBeVisible();
      await page.emulateMedia({ media: "print" });
      const faults = await page.locator(".paper *").evaluateAll((all) =>
        all
          .filter((each) => {
            const { backgroundImage, stroke } = getComputedStyle(each);
            const drawing = each.matches("use") && document.querySelector(each.getAttribute("href"));
            return backgroundImage !== "none" || (each.matches("use") && (!drawing || stroke === "none"));
          })
          .map((each) => each.outerHTML),
      );
      expect(faults).toEqual([]);
    });
  });
}

test("a whole game of Monster Lands by keyboard alone", async ({ page }) => {
  const press = (target) => pressByKeyboard(page, target);
  await importGame(page, {
    ...GAMES[2].beforeRoll,
    moves: ["set gold-rate 5", ...GAMES[2].beforeRoll.moves],
    players: ["A", "B", "C", "D", "E"],
  });
  await expect(page.locator(".fight")).toBeVisible();
  while (await page.locator(".battle").count()) await press(mainButton(page));
  await press(button(page, "Glory: one more"));
  await expect(page.getByRole("status")).toContainText("Glory: 1.");
  for (let round = 1; round <= 6; round++) await press(mainButton(page));
  await expect(page.getByRole("dialog")).toHaveAccessibleName("A wins with 1");
});

test("if the wasm panics, the page says so and offers the stored games", async ({ page, pageErrors }) => {
  await importGame(page, GAMES[0].save);
  const stored = await storedText(page);
  // Leptos panics when the browser refuses it an element, and only the menu asks for a dialog.
  await page.evaluate(() => {
    const create = document.createElement.bind(document);
    document.createElement = (tag) => create(tag === "dialog" ? "not a tag" : tag);
  });
  await button(page, "Menu").click();
  await expect(page.getByRole("heading", { name: "Pipsheet has stopped" })).toBeVisible();
  expect((await downloaded(page, () => link(page, "Download game 1").click())).bytes.toString()).toBe(stored);
  expect(pageErrors.splice(0).join()).toContain("unreachable");
});

test("a styled shell shows before the wasm arrives, and a part that cannot be fetched is said", async ({ page }) => {
  let resolve;
  const shellSeen = new Promise((release) => (resolve = release));
  await page.route("**/pipsheet_bg.wasm", (route) => shellSeen.then(() => route.continue()));
  await page.route("**/split_kingdom.wasm", (route) => route.abort());
  await page.goto("#/new/kingdom-dice", { waitUntil: "commit" });
  await expect(page.locator("#loading h1")).toHaveCSS("font-family", /Grenze/);
  resolve();
  await expect(page.getByRole("alert")).toContainText("could not be fetched");
});
