import {
  button,
  cell,
  everythingStored,
  expect,
  expectAccessible,
  expectBigTargets,
  expectNoSidewaysScroll,
  fixture,
  importGame,
  link,
  saveOf,
  SIZES,
  storedMoves,
  storedText,
  test,
} from "./support/app.js";
import { SCREENS } from "./support/fit.js";

const slider = (page) => page.getByRole("slider", { name: "Step" });

async function review(page, save) {
  await importGame(page, save);
  await expect(page.locator(".results")).toBeAttached();
  await page.evaluate(() => (location.hash += "/review"));
  await expect(page.locator(".finding-words")).toBeVisible();
}

async function expectWhole(parts) {
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
}

for (const [size, device] of SIZES) {
  test.describe(`on a ${size}`, () => {
    test.use(device);

    for (const name of ["kingdom-three-seats", "drophammers-win", "monster-lands-five-clans"]) {
      test(`${name} is wound on its real sheet and has a chart, and nothing is stored`, async ({ page }) => {
        await review(page, fixture(name));
        if (size === "phone") await button(page, "Chart").click();
        await expect(page.getByRole("img", { name: /, by round\./ })).toBeVisible();
        await page.keyboard.press("Escape");
        await slider(page).press("End");
        const [stored, end] = [await everythingStored(page), await page.locator(".sheets").innerHTML()];
        await expectAccessible(page);
        await expectNoSidewaysScroll(page);
        if (size === "phone" && name.startsWith("kingdom")) await expectBigTargets(page);

        await slider(page).fill("0");
        await expect(page.locator(".news")).toHaveText("The start.");
        expect(await page.locator(".sheets").innerHTML()).not.toBe(end);
        await button(page, "One step on").click();
        await slider(page).press("ArrowRight");
        await button(page, "One step back").click();
        await expect(slider(page)).toHaveValue("1");
        await page.locator(".sheets button.cell").first().click();
        expect(await everythingStored(page)).toEqual(stored);
      });
    }
  });
}

for (const [name, title, action] of [
  ["kingdom-three-seats", "The costliest move", "Try again"],
  ["drophammers-win", "The hardest round", "Show on the sheet"],
]) {
  test(`on a phone ${name} opens on its worst moment, with the chart a tap away`, async ({ page }) => {
    await review(page, fixture(name));
    const finding = page.locator(".finding-words", { hasText: title });
    await expect(page.locator(".round")).toHaveText(/Round \d+/.exec(await finding.textContent())[0]);
    for (const screen of [SCREENS[0], SCREENS[1], SCREENS[3]]) {
      await page.setViewportSize(screen);
      await expectWhole([finding, button(page, action), page.locator(".sheet"), slider(page)]);
      await button(page, "Chart").click();
      await expectWhole([page.locator("dialog .line-chart"), page.locator("dialog .review-charts > :last-child")]);
      await button(page, "Close").click();
    }
  });
}

test("the findings add up, say that they are estimates, and show each better move on the sheet", async ({ page }) => {
  await importGame(page, fixture("kingdom-three-seats"));
  await link(page, "Review").click();
  await expect(page.getByText(/estimates/)).toBeVisible();
  await expect(page.getByText(/^The expert scored \d+ on your dice\.$/)).toBeVisible();
  const figures = await page.locator(".reckoning .figure").allTextContents();
  const [expected, luck, skill, score] = figures.map((text) => Number(text.replace("−", "-").replace("= ", "")));
  expect([expected + luck + skill, score]).toEqual([11, 11]);

  for (const step of ["2/3", "3/3", "1/3"]) {
    await button(page, /^Next finding/).click();
    await expect(button(page, /^Next finding/)).toContainText(step);
    const finding = await page.locator(".finding-words").textContent();
    await expect(page.locator(".round")).toHaveText(/Round \d+/.exec(finding)?.[0] ?? "");
    await button(page, "Show the answer").click();
    await expect(page.locator(".dock .notice")).toHaveText(/^Better to .* than to /);
    const ringed = await page.locator("style.ring").getAttribute("data-target");
    expect(ringed === null).toBe(
      (await page.locator(".dock .notice").textContent()).includes("to end your round than"),
    );
    if (ringed) await expect(page.locator(ringed)).toBeInViewport();
  }
  await button(page, /^Player 3/).click();
  await expect(page.locator(".reckoning")).toContainText("= 27");
});

test("a costly decision is tried again on the sheet and rated, and nothing is stored", async ({ page }) => {
  await review(page, fixture("kingdom-solo"));
  const mistake = page.locator(".findings");
  await button(mistake, "Show the answer").click();
  const [answer, stored] = [await page.locator("style.ring").getAttribute("data-target"), await everythingStored(page)];
  await button(mistake, "Try again").click();
  await expect(page.locator(".dock .notice")).toHaveText("Tap the move that you would play now.");
  await (answer ? page.locator(answer).first() : button(mistake, "Done")).click();
  await expect(page.locator(".dock .notice")).toContainText("The expert has nothing better.");
  expect(await everythingStored(page)).toEqual(stored);
});

test("the review opens on a person, not on a bot in the first seat", async ({ page }) => {
  await review(page, { ...fixture("kingdom-three-seats"), players: ["", "Bo", "Cy"], bots: ["casual", null, null] });
  await expect(button(page, /^Bo,/)).toHaveAttribute("aria-pressed", "true");
});

test("playing on from here makes a new, assisted game and keeps the finished one", async ({ page }) => {
  const save = fixture("kingdom-solo");
  await review(page, save);
  const finished = await everythingStored(page);
  await expect(button(page, "Try again")).toBeVisible();
  await slider(page).press("End");
  await button(page, "Play on from here").click();
  await expect(page.getByText("The game is over here. Wind it back first.")).toBeVisible();

  await slider(page).fill("2");
  await button(page, "Play on from here").click();
  await expect(page.locator(".table .offered").first()).toBeVisible();
  expect(await storedMoves(page)).toEqual(save.moves.slice(0, 2));
  expect(JSON.parse(await storedText(page)).assisted).toBe(true);
  expect(await everythingStored(page)).toMatchObject(finished);
});

test("a quest's chart shows each dwarf's HP, XP and damage", async ({ page }) => {
  await review(page, fixture("drophammers-win"));
  for (const [measure, first] of Object.entries({ HP: 10, XP: 5, "Damage dealt": 0, "Damage taken": 0 })) {
    await page.locator(".findings").getByRole("button", { name: measure }).click();
    const name = new RegExp(`^${measure}, by round. Ada: ${first}, .* Bo: ${first}, .* Cy: ${first}, `);
    await expect(page.getByRole("img", { name })).toBeVisible();
  }
});

test("the reading of a long game shows its progress and can be cancelled", async ({ page }) => {
  const quietRounds = Array.from({ length: 8000 }, () => ["roll 1 2", "1 done"]).flat();
  await review(page, saveOf("kingdom-dice", ["1 start 6", ...quietRounds, "end"]));
  await expect(page.getByRole("progressbar", { name: "Moves read" })).toBeVisible();
  await button(page, "Cancel").click();
  await button(page, "Ask the expert").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await link(page, "Back to the game").click();
  await expect(cell(page, "farm.6")).toBeAttached();
});

test("a game in play or in pencil has no review", async ({ page }) => {
  for (const name of ["kingdom-mid-round", "kingdom-designers-sheet"]) {
    await importGame(page, fixture(name));
    await expect(link(page, "Review")).toHaveCount(0);
    await page.evaluate(() => (location.hash += "/review"));
    await expect(page.getByRole("heading", { name: "No review yet" })).toBeVisible();
  }
});
