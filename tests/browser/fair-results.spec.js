// Games that friends send each other: what is said of them, and that nothing changes them.
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { button, expect, expectAccessible, link, PHONE, saveOf, startWith, storedText, test } from "./support/app.js";

const { tables, days } = JSON.parse(readFileSync("tests/table-codes.json", "utf8"));
const DAY = { rolls: days[0].rolls, notes: { seed: `daily-${days[0].date}` } };
const TABLE = { rolls: tables[0].rolls, notes: { seed: "table-K7M1Q0V", table: tables[0].code } };

test.use(PHONE);

/** A finished sheet in pencil, with its Prestige marked in the last of its rounds. */
function sheet(name, { rolls, notes }, rounds, prestige, more = {}) {
  const moves = [...rolls.slice(0, rounds), `1 set tech.prestige ${prestige}`, "end"];
  const standing = { round: rounds, over: true, scores: [0] };
  return saveOf("kingdom-dice", moves, { mode: "pencil", players: [name], origin: name, standing, ...notes, ...more });
}

const address = (kind, save) => `#/${kind}/${deflateSync(JSON.stringify(save)).toString("base64url")}`;

test("a challenge says that it was assisted, and so does the comparison on dice that have been played", async ({
  page,
}) => {
  const challenge = address("challenge", sheet("Bo", DAY, 2, 2, { assisted: true }));
  await page.goto(challenge);
  await expect(page.locator("main")).toContainText("Assisted: a hint was given");

  await startWith(page, { "pipsheet:game:own": sheet("Ada", DAY, 2, 1) });
  await page.goto(challenge);
  await expect(page.getByRole("dialog", { name: /^Bo \(assisted\) wins/ })).toContainText("the same dice as");
  await expect(page.locator(".results tbody th")).toHaveText([/Bo\s*assisted/, "Ada"]);
  await expect(page.getByRole("dialog")).toContainText("You have already played these dice");
  await expectAccessible(page);
});

test("a reply by Send this game is compared, and so is the same game as a challenge", async ({ page }) => {
  await startWith(page, { "pipsheet:game:own": sheet("Ada", DAY, 2, 2) });
  for (const kind of ["shared", "challenge"]) {
    await page.goto("#/");
    await page.goto(address(kind, sheet("Bo", DAY, 2, 1)));
    await expect(page).toHaveURL(/#\/game\/own$/);
    await expect(page.getByRole("dialog", { name: /^Ada wins/ })).toBeVisible();
    await expect(page.locator(".results tbody th")).toHaveText(["Ada", "Bo"]);
  }
});

test("a friend's sheet says whose it is, cannot be changed, and is not offered as Continue", async ({ page }) => {
  const theirs = sheet("Bo", TABLE, 2, 1);
  await page.goto(address("shared", { ...theirs, moves: theirs.moves.slice(0, -1) }));
  await expect(page.locator(".table-caption")).toHaveText(/Bo.'s sheet · Read-only/);
  const before = await storedText(page);
  await page.keyboard.press("Control+z");
  await page.locator('[data-cell="farm.4"]').click();
  await expect(page.locator(".dock")).toContainText("came in a link, so it cannot be changed");
  await button(page, "Menu").click();
  await expect(button(page, "Export")).toBeVisible();
  await expect(button(page, /Change players|Finish the game|The game ended|Play on/)).toHaveCount(0);
  expect(await storedText(page)).toBe(before);

  await page.goto("#/");
  await expect(page.locator(".rows li")).toContainText("From a link");
  await expect(page.locator(".resume")).toHaveCount(0);
});

test("a phone that played past the table's ending shows one round and one score", async ({ page }) => {
  const friends = sheet("Bo", TABLE, 2, 1, { from_link: true });
  await startWith(page, { "pipsheet:game:own": sheet("Ada", TABLE, 4, 3), "pipsheet:game:bo": friends });
  await page.goto("#/game/own");
  const results = page.getByRole("dialog", { name: "Ada scored 0" });
  await expect(results.locator(".final-round")).toHaveText("The game ended in round 2.");
  await expect(results.locator(".results .total")).toHaveText("0");
  await expect(link(page, "Ada 0")).toBeVisible();
  await expect(results).toContainText("This sheet went on to round 4.");
});
