// Over HTTP/1.1 a browser has six connections to a host, however many tabs it has.
import { button, expect, fromMenu, storedMoves } from "./support/app.js";
import { gamesOn } from "./support/devices.js";
import { askForTable, gather, mark, test } from "./support/phones.js";

/** The streams that a browser's tabs have open, from now on. */
function openStreams(context) {
  const open = new Set();
  context.on("request", (call) => call.url().includes("events?brief") && open.add(call));
  for (const ending of ["requestfinished", "requestfailed"]) context.on(ending, (call) => open.delete(call));
  return open;
}

function setHidden(isHidden) {
  Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}

test("seven tabs on one table all load, play and follow", async ({ server, newPhone }) => {
  const [ada, bo] = await gather(newPhone, server.url, "monster-lands", 2);
  const tabs = [ada];
  while (tabs.length < 7) {
    tabs.push(await ada.context().newPage());
    await tabs.at(-1).goto(ada.url());
    await expect(mark(tabs.at(-1))).toHaveAttribute("data-status", "connected");
  }
  for (const [before, tab] of tabs.entries()) {
    await expect(button(tab, `Glory: ${before}`)).toBeVisible();
    await button(tab, "Glory: one more").click();
    await expect.poll(() => storedMoves(bo)).toContain(`1 set glory ${before + 1}`);
  }
  expect(await storedMoves(bo)).toHaveLength(7);
  expect(Object.keys(await gamesOn(ada))).toHaveLength(1);
});

test("a hidden tab and a finished game hold no stream, and still follow", async ({ server, newPhone }) => {
  const [ada, bo] = await gather(newPhone, server.url, "monster-lands", 2, ["Pencil"]);
  const streams = openStreams(bo.context());
  await bo.reload();
  await expect.poll(() => streams.size).toBe(1);
  await bo.evaluate(setHidden, true);
  await expect.poll(() => streams.size).toBe(0);
  await askForTable(server, ada, { play: "1 set glory 3" });
  await expect.poll(() => storedMoves(bo)).toHaveLength(1);
  await bo.evaluate(setHidden, false);
  await expect.poll(() => streams.size).toBe(1);

  const rates = ["gold-rate", ...[1, 2, 3, 4, 5, 6].map((count) => `icons.${count}`)].map((rate) => `set ${rate} 5`);
  await askForTable(server, ada, { tap: [...rates, "end"] });
  await expect(bo.locator(".results")).toBeVisible();
  await expect.poll(() => streams.size).toBe(0);
});

test("Go on with one phone is offered while connected, and leaves the table's game", async ({ server, newPhone }) => {
  const [ada] = await gather(newPhone, server.url, "monster-lands", 2);
  await expect(mark(ada)).toHaveAttribute("data-status", "connected");
  await fromMenu(ada, "Go on with one phone");
  await expect(ada.locator(".toast")).toContainText("still on the home page");
  await expect(mark(ada)).toHaveCount(0);
  expect(Object.keys(await gamesOn(ada))).toHaveLength(2);
});
