// A player's several devices, each a browser of its own.
import { button, everythingStored, expect, saveOf } from "./app.js";

export const COPIED = "this server has a copy";
export const question = (page) => page.getByRole("complementary", { name: /Keep a copy of your games/ });
export const whereabouts = (page) => page.locator(".whereabouts-slot");
export const gamesOn = (page) => everythingStored(page, "pipsheet:game:");

/** A game in which each tap on the main button is a move: a sheet in pencil rolls at any time. */
export const pencilGame = (id, more) => saveOf("kingdom-dice", [], { id, mode: "pencil", seed: id, ...more });

export async function expectCopied(page) {
  await page.goto("#/");
  await expect(whereabouts(page)).toContainText(COPIED);
}

export async function showLink(page) {
  await page.goto("#/devices");
  await button(page, "Link a device").click();
  return page.locator(".table-link").textContent();
}

export async function link(first, second) {
  await second.goto(await showLink(first));
  await button(second, "Link this device").click();
  await expect(whereabouts(second)).toContainText(COPIED);
}

/** Has a page exchange with the server now, as it does when its window gets the focus. */
export const nudge = (page) => page.evaluate(() => dispatchEvent(new Event("focus")));

/** Waits until all hold the same games, and nothing is left to send. It gives those games. */
export async function expectInStep(pages) {
  const unsent = (page) =>
    page.evaluate(async () => {
      let count;
      await store.revise((books) => ((count = books.filter(([key]) => key !== "sync:state").length), []));
      return count;
    });
  let all;
  await expect(async () => {
    await Promise.all(pages.map(nudge));
    expect(await Promise.all(pages.map(unsent))).toEqual(pages.map(() => 0));
    all = await Promise.all(pages.map(gamesOn));
    expect(all).toEqual(pages.map(() => all[0]));
  }).toPass({ timeout: 30_000, intervals: [200] });
  return all[0];
}

/** Collects the path of each POST that a page makes to the player's calls. */
export function watchPosts(page) {
  const posts = [];
  page.on("request", (call) => call.method() === "POST" && call.url().includes("api/player") && posts.push(call));
  return posts;
}
