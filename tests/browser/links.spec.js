// A whole game in a link, and the standings that such links give a table with no server.
import { deflateSync, inflateSync } from "node:zlib";
import {
  button,
  everythingStored,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  fixture,
  importGame,
  link,
  replay,
  saveOf,
  seededPicker,
  storedText,
} from "./support/app.js";
import { test } from "./support/phones.js";
import { playToTheEnd } from "./support/play.js";
import { scan } from "./support/scan.js";

const pack = (content) =>
  deflateSync(Buffer.isBuffer(content) ? content : JSON.stringify(content)).toString("base64url");

async function send(phone) {
  await link(phone, "Share").click();
  return phone.locator(".table-link").textContent();
}

test("friends scan each other's games, and learn who won at the earliest ending", async ({ site, newPhone }) => {
  test.slow();
  const [phones, saves] = [[], []];
  for (const [seed, name] of ["Ada", "Bo"].entries()) {
    const phone = await newPhone(site.url, { deviceScaleFactor: 3 });
    await phone.goto("#/kingdom-dice/join/10K7M-1Q0VK");
    await phone.getByLabel("Your name").fill(name);
    await button(phone, "Join").click();
    await expect(phone.locator(".offered").first()).toBeVisible();
    await playToTheEnd(phone, seededPicker(seed + 1));
    saves.push(JSON.parse(await storedText(phone)));
    await expect(phone.locator(".call-out")).toHaveText(`Call out: round ${saves[seed].standing.round}!`);
    phones.push(phone);
  }
  const [ada, bo] = phones;
  const address = await send(bo);
  await expect(bo.locator(".result-picture img")).toBeVisible();
  await bo.locator(".table-link").scrollIntoViewIfNeeded();
  expect(await scan(bo)).toBe(address);
  expect(JSON.parse(inflateSync(Buffer.from(address.split("/").at(-1), "base64url")))).toEqual(saves[1]);
  await expectNoSidewaysScroll(bo);
  await expectAccessible(bo);

  const rounds = saves.map((save) => save.standing.round);
  expect(rounds[0]).not.toBe(rounds[1]);
  const last = Math.min(...rounds);
  const scoreAtLast = ({ moves, ...save }) => {
    const rolls = moves.flatMap((move, index) => (move.startsWith("roll") ? [index] : []));
    return replay(JSON.stringify({ ...save, moves: moves.slice(0, rolls[last]) })).scores[0];
  };
  const own = ada.url();
  await ada.goto(address);
  await expect(ada.locator(".standings")).toContainText(`after round ${last}`);
  for (const save of saves) await expect(link(ada, `${save.players[0]} ${scoreAtLast(save)}`)).toBeVisible();
  await expectAccessible(ada);
  await ada.goto("#/kingdom-dice/join/10K7M-1Q0VK");
  await expect(ada).toHaveURL(own);
  await expect(ada.locator(".standings h3")).toContainText("win");
  expect(JSON.parse(await storedText(ada))).toEqual(saves[0]);
});

test("any finished game opens from its link, once, however mail has mangled it", async ({ page, site, newPhone }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await importGame(page, fixture("drophammers-win"));
  const [save, address] = [JSON.parse(await storedText(page)), await send(page)];
  await button(page, "Copy link").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(address);

  const friend = await newPhone(site.url);
  for (const mangled of [address, `${address}).`, address.replace(/.{40}$/, "%0D%0A$&")]) {
    await friend.goto(mangled);
    await expect(friend).toHaveURL(/#\/game\//);
    await expect(friend.locator(".results")).toBeVisible();
  }
  expect(JSON.parse(await storedText(friend))).toEqual({ ...save, from_link: true });
  expect(Object.keys(await everythingStored(friend)).filter((key) => key.includes(":game:"))).toHaveLength(1);
});

test("a bad link is refused with its cause, and nothing is stored", async ({ page }) => {
  const good = pack(fixture("kingdom-solo"));
  for (const [packed, cause] of [
    [good.slice(0, -40), "damaged or cut short"],
    ["", "damaged or cut short"],
    [pack(Buffer.alloc(50 << 20, " ")), "2 MiB"],
    [`${good}*`, "damaged or cut short"],
    ["A".repeat(100_004), "more than 100,000 characters"],
    [pack(saveOf("kingdom-dice", ["1 start 3", "1 mine 9"])), "1 mine 9"],
    [pack({ ...saveOf("kingdom-dice", []), version: 7 }), "version 7"],
  ]) {
    await page.goto("#/");
    await page.goto(`#/shared/${packed}`);
    await expect(page.locator("main")).toContainText(cause);
  }
  expect(await everythingStored(page)).toEqual({});
});
