// Phones at a table whose server goes back to a backup.
import { readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { backUp } from "../server/support/backups.js";
import { button, expect, storedMoves } from "./support/app.js";
import { askForTable, gather, mark, test } from "./support/phones.js";
import { storedKeys } from "./support/storage.js";

const KEPT = "This phone's copy is kept as a game of its own.";
const gamesOn = async (phone) => (await storedKeys(phone, "pipsheet:game:")).length;

test("a finished game outlasts a restore, on the phone and in History", async ({ server, database, newPhone }) => {
  const [ada] = await gather(newPhone, server.url, "monster-lands", 2, ["Pencil"]);
  const [game, restore] = [ada.url(), await backUp(server)];
  await askForTable(server, ada, { tap: ["1 set glory 7", "end"] });
  await expect.poll(() => storedMoves(ada)).toEqual(["1 set glory 7", "end"]);
  await ada.goto("#/");
  await restore();

  await ada.goto(game);
  await expect(ada.locator(".toast")).toContainText(KEPT);
  expect(await storedMoves(ada)).toEqual([]);
  await button(ada, "Open it").click();
  await expect(ada.locator(".results")).toBeAttached();
  expect(await storedMoves(ada)).toEqual(["1 set glory 7", "end"]);
  await ada.goto("#/history");
  await expect(ada.getByText(/Ada.*7.*Bo.*0/)).toHaveCount(1);

  await server.stop();
  const folder = dirname(database.url.replace("sqlite:", ""));
  readdirSync(folder).forEach((name) => rmSync(join(folder, name)));
  await server.restart();
  await ada.goto(game);
  await expect(ada.locator(".toast")).toContainText("no longer has this table");
});

test("a phone that was away notices a history that has passed its own", async ({ server, newPhone }) => {
  const [ada, bo] = await gather(newPhone, server.url, "monster-lands", 2);
  const restore = await backUp(server);
  await askForTable(server, bo, { play: "2 set glory 1" });
  for (const phone of [ada, bo]) await expect.poll(() => storedMoves(phone)).toHaveLength(1);
  await bo.context().setOffline(true);
  await expect(mark(bo)).toHaveAttribute("data-status", "cut-off");
  await button(bo, "Glory: one more").click();
  await restore();
  await expect(ada.locator(".toast")).toContainText(KEPT);
  const since = ["1 set gold 1", "1 set gold 2", "1 set gold 3"];
  for (const play of since) await askForTable(server, ada, { play });

  await bo.context().setOffline(false);
  await expect(bo.locator(".toast")).toContainText(KEPT);
  await button(bo, "Glory: one more").click();
  for (const phone of [ada, bo]) {
    await expect.poll(() => storedMoves(phone)).toEqual([...since, "2 set glory 1"]);
    expect(await gamesOn(phone)).toBe(2);
  }
});
