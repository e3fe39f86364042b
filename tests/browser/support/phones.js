// Several phones at a live table, each a browser of its own.
import { randomUUID } from "node:crypto";
import { call } from "../../server/support/client.js";
import { browserTest } from "../../server/support/fixtures.js";
import { button, expect, onSeveralPhones, replay, storedText, tapUnhurriedly } from "./app.js";
import { storedItem } from "./storage.js";

export const NAMES = ["Ada", "Bo", "Cy", "Dot"];
export const SMALL_PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

export const test = browserTest.extend({
  newPhone: async ({ browser, pageErrors }, use) => {
    const contexts = [];
    await use(async (baseURL, options = {}) => {
      const context = await browser.newContext({ ...SMALL_PHONE, baseURL, ...options });
      contexts.push(context);
      context.on("weberror", (error) => pageErrors.push(error.error().message));
      context.on("console", (line) => /Content Security Policy/.test(line.text()) && pageErrors.push(line.text()));
      await context.addInitScript(tapUnhurriedly);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** From the home page to the lobby. It gives the invitation's link. */
export async function startTable(host, game, choose = []) {
  await onSeveralPhones(host, game);
  await host.getByLabel("Your name").fill(NAMES[0]);
  for (const option of choose) await host.getByLabel(new RegExp(`^${option}`)).check();
  await button(host, "Start").click();
  return host.locator(".table-link").textContent();
}

export async function join(phone, address, name) {
  await phone.goto(address);
  await phone.getByLabel("Your name").fill(name);
  await button(phone, "Join").click();
  await expect(phone.locator(".table-seats")).toContainText(name);
}

/** Seats so many friends, and starts. */
export async function gather(newPhone, url, game, count, choose) {
  const phones = [];
  for (const name of NAMES.slice(0, count)) {
    const phone = await newPhone(url);
    phones.address ??= await startTable(phone, game, choose);
    if (phones.push(phone) > 1) await join(phone, phones.address, name);
  }
  await expect(phones[0].locator(".table-seats")).toContainText(NAMES[count - 1]);
  await button(phones[0], "Start").click();
  for (const phone of phones) await expect(phone.locator(".sheet [data-cell]").first()).toBeVisible();
  return phones;
}

export async function changeSeat(phone, name, action) {
  await button(phone, `Change ${name}'s seat`).click();
  await button(phone, action).click();
}

export const mark = (phone) => phone.locator(".live-mark");
export const keptAtTable = async (phone, id = phone.url().split("/").at(-1)) =>
  JSON.parse(await storedItem(phone, `pipsheet:live:${id}`));
export const queued = async (phone) => (await keptAtTable(phone)).queue.length;

/**
 * Runs in the page: taps the first of the wishes that is there, and says whether the results are up.
 * It looks and taps in one go, since friends' moves change the page in between.
 */
export function tapFirstOf(wishes, chance) {
  if (document.querySelector(".results")) return true;
  const found = wishes.map((wish) => document.querySelectorAll(wish)).find((all) => all.length);
  found?.[Math.floor(chance * found.length)].click();
  return false;
}

export async function expectOneEnding(phones) {
  for (const phone of phones) await expect.poll(() => queued(phone)).toBe(0);
  await expect.poll(async () => new Set(await Promise.all(phones.map(storedText))).size).toBe(1);
  const save = await storedText(phones[0]);
  const { over, scores } = replay(save);
  expect(over).toBe(true);
  for (const phone of phones) {
    const totals = JSON.parse(save).players.map((name) =>
      phone
        .locator(".results tr", { has: phone.getByTitle(name, { exact: true }) })
        .locator(".total")
        .textContent(),
    );
    expect((await Promise.all(totals)).map(Number)).toEqual(scores);
  }
  return JSON.parse(save);
}

/** The key by which a phone holds its seats. */
export const keyOf = async (phone, code) => (await keptAtTable(phone, `live-${code}`)).pass.key;

/** Sends a command with a phone's key, for the table that it shows. */
export async function askForTable(server, phone, what) {
  const code = phone.url().split("live-").at(-1);
  const body = { id: randomUUID(), after: (await call(server, `tables/${code}`)).seq, ...what };
  const answer = await call(server, `tables/${code}/commands`, { key: await keyOf(phone, code), body });
  expect(answer).toMatchObject({ status: 200 });
}
