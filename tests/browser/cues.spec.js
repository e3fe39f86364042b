// What a move sets off: the coach's word, motion and sound.
import { button, cell, expect, fixture, importGame, PHONE, saveOf, startWith, test } from "./support/app.js";
import { journey, questOf } from "./support/drophammers.js";

test.use(PHONE);

const coach = (page) => page.getByRole("complementary", { name: "Coach" });
const kingdom = (moves) => saveOf("kingdom-dice", moves, { real_dice: true });
const TWO_ATTACKS = ["1 start 3", "roll 2 4", "1 done", "roll 2 4", "1 done"];

async function roll(page, ...faces) {
  for (const face of faces) await button(page, `Rolled ${face}`).click();
}

/** Notes the class of each thing that moves over the sheet, and counts the notes that sound. */
function watch() {
  Object.assign(window, { moved: [], cheered: [], notes: 0 });
  new MutationObserver((changes) => {
    const added = changes.flatMap((change) => [...change.addedNodes]);
    window.moved.push(...added.filter((node) => node.matches?.(".flourish")).map((node) => node.classList[1]));
    window.cheered.push(...added.filter((node) => node.matches?.(".cheering")).map((node) => node.textContent));
  }).observe(document, { childList: true, subtree: true });
  AudioContext.prototype.createGain = function () {
    window.notes++;
    return new GainNode(this);
  };
}

test("the coach explains a thing once, and can be turned off", async ({ page }) => {
  await startWith(page, { "pipsheet:preference:coach": "true" });
  await importGame(page, kingdom(["1 start 3"]));
  await roll(page, 3, 4);
  await expect(coach(page)).toContainText("On a 7");
  await button(page, "Got it").click();

  await importGame(page, kingdom(TWO_ATTACKS));
  await roll(page, 3, 3);
  await expect(coach(page)).toContainText("A raid!");

  await importGame(page, kingdom(["1 start 3"]));
  await roll(page, 3, 4);
  await page.locator(".sheet .offered").first().click();
  await expect(coach(page)).toContainText("You can afford a technology");
  await button(page, "No more tips").click();
  await importGame(page, kingdom(TWO_ATTACKS.slice(0, 3)));
  await roll(page, 3, 3);
  await expect(page.locator(".sheet .offered").first()).toBeVisible();
  await expect(coach(page)).toBeHidden();
});

test("at any size, the coach keeps clear of the dock and moves nothing", async ({ page }) => {
  await startWith(page, { "pipsheet:preference:coach": "true" });
  await importGame(page, kingdom(["1 start 3"]));
  await page.waitForLoadState("networkidle");
  const room = await page.locator(".sheet-room").boundingBox();
  await roll(page, 3, 4);
  await expect(coach(page)).toContainText("On a 7");
  expect(await page.locator(".sheet-room").boundingBox()).toEqual(room);
  for (const fontSize of ["100%", "200%"]) {
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
    for (const [width, height] of [
      [360, 640],
      [844, 390],
      [820, 1100],
      [1366, 650],
    ]) {
      await page.setViewportSize({ width, height });
      const [note, dock] = [await coach(page).boundingBox(), await page.locator(".dock").boundingBox()];
      const gap = Math.max(dock.y - (note.y + note.height), dock.x - (note.x + note.width));
      expect(gap, `${width} × ${height} at ${fontSize}`).toBeGreaterThanOrEqual(0);
    }
  }
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`with motion set to ${reducedMotion}, goods and a raided border move to match`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(watch);
    await startWith(page, { "pipsheet:preference:sound": "true" });
    await importGame(page, kingdom(TWO_ATTACKS));
    await page.waitForLoadState("networkidle");
    await roll(page, 3, 3);
    await cell(page, "lost.6").click();
    await expect.poll(() => page.evaluate(() => window.notes)).toBeGreaterThan(0);
    const moved = () => page.evaluate(() => [...new Set(window.moved)].sort());
    await expect.poll(moved).toEqual(reducedMotion === "reduce" ? [] : ["flying", "shaken", "tableau"]);
    await expect(page.locator(".flourish")).toHaveCount(0);
  });
}

test("a monster is hit and strikes back, and a finished row lights its ability, which the coach explains", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.addInitScript(watch);
  await startWith(page, { "pipsheet:preference:coach": "true" });
  await importGame(page, journey(questOf({ name: "Orc", hp: 9, damage: 1 }, 1), ["march", "roll 4"]));
  await page.waitForLoadState("networkidle");
  await button(page, "Die, 4").click();
  await cell(page, "monster.1").click();
  await cell(page, "retaliate.3").click();
  await expect.poll(() => page.evaluate(() => window.moved)).toEqual(["floating"]);
  await button(page, "Done").click();
  await expect
    .poll(() => page.evaluate(() => window.moved))
    .toEqual(["floating", "figure", "floating", "glowing", "cheering"]);
  await expect(coach(page)).toContainText("has unlocked its ability");
});

test("a block, a level and a march are each seen", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.addInitScript(watch);
  const { moves, ...save } = fixture("drophammers-win");
  /** Plays the tap that ends with this many moves, by taking it back and making it again. */
  const replay = async (count) => {
    await importGame(page, { ...save, origin: `to-${count}`, moves: moves.slice(0, count) });
    await page.waitForLoadState("networkidle");
    await page.locator(".dock .undo").click();
    await button(page, "Redo").click();
  };
  const after = (pattern) => moves.findIndex((move) => pattern.test(move)) + 1;
  await replay(after(/^march$/));
  await expect.poll(() => page.evaluate(() => window.moved)).toContain("figure");
  await replay(after(/ level /) - 1);
  await expect.poll(() => page.evaluate(() => window.cheered)).toContain("Level 1!");
  await replay(moves.indexOf("brace", after(/ block /)) + 1);
  await expect.poll(() => page.evaluate(() => window.cheered)).toContain("Blocked!");
});

test("a win is counted up in silence and showered, and Home then offers sound once", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.addInitScript(watch);
  await importGame(page, fixture("kingdom-three-seats"));
  await expect(page.locator(".ending.counting")).toBeAttached();
  await expect(page.locator(".ending.counting, .uncounted")).toHaveCount(0);
  await expect.poll(() => page.evaluate(() => window.moved)).toContain("confetti");
  expect(await page.evaluate(() => window.notes)).toBe(0);
  await page.goto("#/");
  await button(page, "No, thanks").click();
  await page.reload();
  await expect(page.locator(".rows li")).toBeVisible();
  await expect(button(page, "Turn on sound")).toBeHidden();
});
