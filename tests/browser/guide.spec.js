import {
  button,
  cell,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  mainButton,
  newGame,
  PHONE,
  SIZES,
  storedMoves,
  test,
} from "./support/app.js";

const coach = (page) => page.getByRole("complementary", { name: "Guide" });

const LESSONS = {
  "Kingdom Dice": {
    tips: ["Start with farm 1", "Tap Roll", "Build farm 5", "Build farm 3", "tap Done"],
    moves: ["1 start 1", "roll 3 5", "1 farm 5"],
  },
  "Dwarves and Drophammers": {
    tips: ["Tap March", "Rats!", "Put 4 on tribe", "Put 4 on tribe", "Put 1 on Rat 1", "Tap Done", "rolls its damage"],
    moves: ["march", "roll 4", "1 fill tribe.1.1 with 4"],
  },
};

async function learn(page, game) {
  await page.goto("#/");
  await page.getByRole("article", { name: game }).getByRole("link", { name: "Learn" }).click();
  await follow(page, /^Score all you can|^To win/);
}

/** The middle of a ringed element that is in full view, with nothing over it. */
const ringedPoint = (page) =>
  page.evaluate(() => {
    for (const target of document.querySelectorAll(document.querySelector(".coach").dataset.target)) {
      const { left, width, top, bottom } = target.getBoundingClientRect();
      const x = left + width / 2;
      const isClear = [top + 4, bottom - 4].every((y) => target.contains(document.elementFromPoint(x, y)));
      if (isClear && getComputedStyle(target).outlineWidth === "3px") return [x, (top + bottom) / 2];
    }
    return null;
  });

/** Taps by position, so that the test does no scrolling for the guide. */
async function follow(page, tip) {
  await expect(coach(page)).toContainText(tip);
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  await expect.poll(() => ringedPoint(page)).not.toBeNull();
  const [card, dock] = [await coach(page).boundingBox(), await page.locator(".dock").boundingBox()];
  expect(card.y).toBeGreaterThanOrEqual(0);
  expect(card.y + card.height).toBeLessThanOrEqual(dock.y);
  await page.mouse.click(...(await ringedPoint(page)));
}

async function followToTheEnd(page) {
  while (await coach(page).getAttribute("data-target")) await follow(page, /./);
}

for (const [game, { tips, moves }] of Object.entries(LESSONS)) {
  for (const [size, device] of SIZES) {
    test.describe(`${game} on a ${size}`, () => {
      test.use(device);

      test("tapping what the guide rings plays a round", async ({ page }) => {
        await learn(page, game);
        await expectAccessible(page);
        await expectNoSidewaysScroll(page);
        for (const tip of tips) await follow(page, tip);
        await expect(coach(page)).toContainText("That is a round!");
        expect((await storedMoves(page)).slice(0, moves.length)).toEqual(moves);
        await button(page, "Got it").click();
        await expect(coach(page)).toBeHidden();
      });
    });
  }

  test(`the guide to ${game} follows an undo and a reload, and stays skipped`, async ({ page }) => {
    await learn(page, game);
    await follow(page, tips[0]);
    await page.locator(".dock .undo").click();
    await follow(page, tips[0]);
    await page.reload();
    await expect(coach(page)).toContainText(tips[1]);

    const played = await storedMoves(page);
    await button(page, "Skip").click();
    await expect(coach(page)).toBeHidden();
    await page.reload();
    await expect(mainButton(page)).toBeVisible();
    await page.waitForLoadState("networkidle");
    await expect(coach(page)).toBeHidden();
    expect(await storedMoves(page)).toEqual(played);
  });
}

test.describe("a player who does something else", () => {
  test.use(PHONE);

  test("is still led through Kingdom Dice", async ({ page }) => {
    await learn(page, "Kingdom Dice");
    await cell(page, "farm.6").tap();
    await follow(page, "Tap Roll");
    await cell(page, "adventure.A.1").tap();
    await followToTheEnd(page);
    await expect(coach(page)).toContainText("That is a round!");
  });

  test("is still led through Drophammers", async ({ page }) => {
    await learn(page, "Dwarves and Drophammers");
    await follow(page, "Tap March");
    await follow(page, "Rats!");
    await button(page, "Die, 4").tap();
    await button(page, /^Rat 1/).tap();
    await page.reload();
    await followToTheEnd(page);
    await expect(coach(page)).toContainText("That is a round!");
  });
});

test("an ordinary game does not fetch the guide", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url().split("/").pop()));
  await newGame(page, "kingdom-dice");
  expect(fetched).toContain("split_kingdom.wasm");
  expect(fetched).not.toContain("split_kingdom_bots.wasm");
});
