import {
  button,
  cell,
  downloaded,
  everythingStored,
  expect,
  fixture,
  fromMenu,
  importGame,
  link,
  mainButton,
  newGame,
  offerFile,
  prompt,
  replay,
  saveOf,
  storedMoves,
  storedText,
  test,
} from "./support/app.js";
import { deafen, fillStorage } from "./support/games.js";
import { blockStorage } from "./support/storage.js";

const MID_ROUND = saveOf("kingdom-dice", ["1 start 3", "roll 1 2"]);

test("a reload mid-round resumes exactly, with the same dice to come", async ({ page }) => {
  await importGame(page, MID_ROUND);
  await cell(page, "adventure.A.1").click();
  const screen = () => page.locator(".table").ariaSnapshot();
  const [before, stored] = [await screen(), await storedText(page)];
  await page.reload();
  await expect(prompt(page)).toBeVisible();
  expect(await screen()).toBe(before);

  const nextRoll = async () => {
    await mainButton(page).click();
    await mainButton(page).click();
    return (await storedMoves(page)).findLast((move) => move.startsWith("roll"));
  };
  const first = await nextRoll();
  await importGame(page, JSON.parse(stored));
  expect(await nextRoll()).toBe(first);
});

test("two tabs follow each other, and a stale one never overwrites", async ({ page, context }) => {
  await importGame(page, MID_ROUND);
  const [second, deaf] = [await context.newPage(), await context.newPage()];
  await deaf.addInitScript(deafen);
  for (const tab of [second, deaf]) await tab.goto(page.url());
  await expect(prompt(deaf)).toBeVisible();

  await cell(page, "farm.1").click();
  await expect(cell(second, "farm.1")).toHaveAccessibleName(/^Farm 1, built/);
  await expect(cell(deaf, "farm.1")).toHaveAccessibleName(/not built/);
  await cell(deaf, "farm.2").click();
  await expect(deaf.getByText("was played on in two places")).toBeVisible();
  expect((await storedMoves(page)).slice(2)).toEqual(["1 farm 1"]);
  await expect(deaf).not.toHaveURL(page.url());
  await expect(cell(deaf, "farm.2")).toHaveAccessibleName(/^Farm 2, built/);
  expect((await storedMoves(deaf)).slice(2)).toEqual(["1 farm 2"]);
});

test("a game deleted in another tab is not written back unless it is kept", async ({ page, context }) => {
  await importGame(page, MID_ROUND);
  const home = await context.newPage();
  await home.goto("#/");
  await button(home, /^Delete/).click();
  await expect(page.getByText("deleted in another tab")).toBeVisible();
  await cell(page, "farm.1").click();
  expect(await storedText(page)).toBeNull();
  await button(page, "Keep this copy").click();
  await expect.poll(async () => JSON.parse(await storedText(page))?.moves.length).toBe(3);
});

test("full storage is said, play goes on, and the game is stored once there is room", async ({ page }) => {
  await importGame(page, fixture("kingdom-mid-round"));
  await importGame(page, { ...MID_ROUND, title: "Mine" });
  await page.evaluate(fillStorage);
  await cell(page, "farm.1").click();
  await cell(page, "farm.2").click();
  await expect(page.getByText("Storage is full")).toBeVisible();
  expect(JSON.parse((await downloaded(page, () => button(page, "Download").click())).bytes).moves).toHaveLength(4);

  await link(page, "Home").click();
  await button(page, "Delete Kingdom Dice").click();
  await expect(page.getByText("Storage is full")).toBeHidden();
  await page.locator(".resume").click();
  await page.reload();
  await expect(cell(page, "farm.2")).toHaveAccessibleName(/^Farm 2, built/);
});

test("blocked storage is said, and a game can still be played and exported", async ({ page }) => {
  await page.addInitScript(blockStorage);
  await newGame(page, "kingdom-dice");
  await cell(page, "farm.4").click();
  await expect(page.getByText("This browser blocks storage")).toBeVisible();
  expect(JSON.parse((await downloaded(page, () => fromMenu(page, "Export"))).bytes).moves).toEqual(["1 start 4"]);
});

test("an unreadable stored game is left alone, and offered as a download and as a copy", async ({ page }) => {
  const damaged = JSON.stringify(saveOf("kingdom-dice", ["1 start 3", "roll 1 2", "1 mine 6"]));
  const newer = JSON.stringify({ ...MID_ROUND, version: 99 });
  await page.goto("#/");
  await page.evaluate((games) => Object.assign(localStorage, games), {
    "pipsheet:game:bad": damaged,
    "pipsheet:game:new": newer,
  });
  await page.reload();
  await expect(page.locator(".rows")).toContainText("version 99");

  await page.goto("#/game/bad");
  await expect(page.getByText('Move 3, "1 mine 6", is refused')).toBeVisible();
  expect((await downloaded(page, () => button(page, "Download it").click())).bytes.toString()).toBe(damaged);
  await button(page, "Open a copy of its 2 good moves").click();
  await cell(page, "farm.1").click();
  expect(await everythingStored(page)).toMatchObject({ "pipsheet:game:bad": damaged, "pipsheet:game:new": newer });
});

test("a bad file is refused with its cause, and nothing stored changes", async ({ page }) => {
  await importGame(page, MID_ROUND);
  const before = await everythingStored(page);
  const text = JSON.stringify(MID_ROUND);
  const files = [
    [Buffer.from(text.slice(0, -9)), "cut short"],
    [{ name: "something else" }, "not a Pipsheet save"],
    [{ ...MID_ROUND, version: 2 }, "version 2"],
    [Buffer.alloc(5 << 20, " "), "2 MiB"],
    [Buffer.from("[".repeat(100_000)), "128 levels"],
    [saveOf("kingdom-dice", ["1 done"]), 'Move 1, "1 done"'],
  ];
  for (const [file, cause] of files) {
    await offerFile(page, file);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  expect(await everythingStored(page)).toEqual(before);
});

test("a UTF-16 file with a byte-order mark, CRLF and loose moves loads the same", async ({ page }) => {
  const text = JSON.stringify({ ...MID_ROUND, moves: [" 1  START 3", "Roll 1 2 "] }, null, 2).replaceAll("\n", "\r\n");
  await importGame(page, Buffer.from(`\uFEFF${text}`, "utf16le"));
  expect(await storedMoves(page)).toEqual(MID_ROUND.moves);
});

test("UTF-8 with a mark and big-endian UTF-16 load, and a U+FFFD that a player typed is no damage", async ({
  page,
}) => {
  const named = (name) => JSON.stringify({ ...MID_ROUND, players: [name], seed: name });
  for (const [name, file] of [
    ["Zoë 🎲", (text) => Buffer.from(`\uFEFF${text}`)],
    ["Łucja 🎲", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
    ["Odd \uFFFD", (text) => Buffer.from(text)],
  ]) {
    await importGame(page, file(named(name)));
    expect(JSON.parse(await storedText(page)).players).toEqual([name]);
  }
});

test("a file that would be garbled is refused with its line", async ({ page }) => {
  const text = JSON.stringify({ ...MID_ROUND, players: ["Zoë"] }, null, 2);
  for (const file of [
    Buffer.from(text, "latin1"),
    Buffer.from(text, "utf16le"),
    Buffer.from(`\uFEFF${text.replace("ë", "\uD83C")}`, "utf16le"),
  ]) {
    await page.goto("#/settings");
    await offerFile(page, file);
    await expect(page.getByRole("alert")).toContainText("The file is not UTF-8 text (line 7).");
  }
  expect(await everythingStored(page)).toEqual({});
});

test("markup in a name is just an odd name", async ({ page }) => {
  const odd = "<img src=x onerror=alert(1)>/../é";
  await newGame(page, "kingdom-dice", { players: [odd, ""] });
  await cell(page, "farm.1").click();
  const { name, bytes } = await downloaded(page, () => fromMenu(page, "Export"));
  expect(name).toBe("kingdom-dice-img-src-x-onerror-alert-1-é.pipsheet.json");
  expect([JSON.parse(bytes).players, replay(bytes).over]).toEqual([[odd, ""], false]);
  for (const route of [page.url(), `${page.url()}/print`, "#/"]) {
    await page.goto(route);
    await expect(page.getByText(odd.slice(0, 12)).filter({ visible: true }).first()).toBeVisible();
    await expect(page.locator("img")).toHaveCount(0);
  }
});

test("games live side by side, and can be renamed, deleted and brought back", async ({ page }) => {
  await newGame(page, "kingdom-dice");
  await cell(page, "farm.1").click();
  await page.goto("#/new/kingdom-dice");
  await expect(page.getByLabel("Player 1")).toHaveValue("Ada");
  await button(page, "Start").click();
  await link(page, "Home").click();
  await expect(page.locator(".rows li")).toHaveCount(2);

  await button(page, "Rename Kingdom Dice").last().click();
  await page.getByLabel("Name", { exact: true }).fill("x".repeat(41));
  await expect(page.getByText("A name can have 40 characters; this has 41.")).toBeVisible();
  await page.getByLabel("Name", { exact: true }).fill("Friday");
  await page.keyboard.press("Enter");
  await expect(button(page, "Delete Friday")).toBeVisible();
  const stored = await everythingStored(page);
  await button(page, "Delete Friday").click();
  await expect(page.locator(".rows li")).toHaveCount(1);
  await button(page, "Undo").click();
  expect(await everythingStored(page)).toEqual(stored);
  await link(page, /^Friday/).click();
  await expect(cell(page, "farm.1")).toHaveAccessibleName(/^Farm 1, built/);
});

test("if the wasm cannot load, the page says so and offers the stored games", async ({ page, pageErrors }) => {
  await importGame(page, MID_ROUND);
  const stored = await storedText(page);
  await page.route("**/*.wasm", (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("heading", { name: "Pipsheet could not load" })).toBeVisible();
  expect((await downloaded(page, () => link(page, "Download game 1").click())).bytes.toString()).toBe(stored);
  expect(pageErrors.splice(0).join()).toContain("fetch");
});
