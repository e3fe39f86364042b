// A guest at a live table: their seat, their hints, and the way to the next game.
import { button, cell, expect, expectAccessible, link, storedText } from "./support/app.js";
import { askForTable, changeSeat, gather, join, mark, startTable, test } from "./support/phones.js";

const RATES = ["set gold-rate 1", ...[1, 2, 3, 4, 5, 6].map((icons) => `set icons.${icons} 0`)];

test("a guest is not offered the host's dice to correct, and is told when the host takes theirs back", async ({
  server,
  newPhone,
}) => {
  const phones = await gather(newPhone, server.url, "kingdom-dice", 2, ["Real dice"]);
  const [ada, bo] = phones;
  for (const phone of phones) await cell(phone, "farm.3").click();
  const roll = async (phone, ...faces) => {
    await expect(phone.locator(".dock .due")).toHaveCount(6);
    for (const face of faces) await button(phone, `Rolled ${face}`).click();
    for (const each of phones) await expect(each.locator(".dock .sum")).toHaveText(`${faces[0] + faces[1]}`);
  };
  await roll(bo, 1, 2);
  for (const phone of phones) await expect(button(phone, "Correct the 2")).toBeVisible();
  await button(ada, "Undo the roll").click();
  await expect(bo.locator(".toast")).toContainText("The host has taken back the dice that you entered.");

  await roll(ada, 1, 3);
  await expect(button(ada, "Correct the 3")).toBeVisible();
  await expect(button(bo, "Correct the 3")).toHaveCount(0);
});

test("whoever loses a seat is told and sits down again, and Start asks about a free one", async ({
  server,
  newPhone,
}) => {
  const [ada, bo] = [await newPhone(server.url), await newPhone(server.url)];
  const address = await startTable(ada, "kingdom-dice");
  await join(bo, address, "Bo");
  await changeSeat(ada, "Bo", "Remove the seat");
  await expect(bo.locator(".toast")).toContainText("The host has removed Bo's seat.");
  await button(bo, "Take a seat").click();
  await button(bo, "Join").click();

  await changeSeat(ada, "Bo", "Free the seat");
  await expect(bo.locator(".toast")).toContainText("The host has freed Bo's seat.");
  await button(ada, "Start").click();
  await expect(ada.getByRole("dialog")).toContainText(/Nobody has the seat of .?Bo/);
  await expectAccessible(ada);
  await button(ada, "Start anyway").click();
  await expect(bo.locator(".sheet")).toBeVisible();
  await expect(bo.locator(".dock").getByRole("button")).toHaveCount(0);
  await button(bo, "Menu").click();
  await link(bo, "Take a seat").click();
  await button(bo, "I am Bo").click();
  await expect(bo.locator(".offered").first()).toBeVisible();
});

test("rivals have hints once the host allows them, and a hint marks one seat", async ({ server, newPhone }) => {
  const [ada, bo] = await gather(newPhone, server.url, "kingdom-dice", 2);
  await expect(button(bo, "Hint")).toHaveCount(0);
  await button(ada, "Menu").click();
  await button(ada, "Players and invitation").click();
  await button(ada, "Allow hints").click();
  await button(bo, "Hint").click();
  await expect(bo.locator(".notice.rule")).toBeVisible();
  await expect(ada.locator(".table-seats li")).toHaveText(["AdaOn this phone, host", "BoHere, assisted"]);
  const { assisted, assisted_seats: seats } = JSON.parse(await storedText(ada));
  expect([assisted, seats]).toEqual([undefined, [2]]);
});

test("a guest's rematch waits for the network, and leaves the host to enter the rates", async ({
  server,
  newPhone,
}) => {
  const [ada, bo] = await gather(newPhone, server.url, "monster-lands", 2, ["Pencil"]);
  const ended = ada.url();
  await askForTable(server, bo, { play: "2 set gold 9" });
  await askForTable(server, ada, { tap: ["1 set glory 5", "end"] });
  await expect(bo.locator(".results")).toBeVisible();
  expect((await bo.locator(".results").boundingBox()).width).toBeGreaterThan(300);
  await bo.context().setOffline(true);
  await expect(mark(bo)).toHaveAttribute("data-status", "cut-off");
  await button(bo, "Rematch").click();
  await expect(bo.getByText("The rematch begins when the connection is back.")).toBeVisible();
  await expect(bo).toHaveURL(ended);
  await bo.context().setOffline(false);
  await expect(bo).not.toHaveURL(ended);
  await expect(mark(bo)).toHaveAttribute("data-status", "connected");

  await expect(ada.getByText("A rematch has begun.")).toBeAttached();
  await expect(button(ada, "Score the game")).toBeVisible();
  await askForTable(server, ada, { tap: RATES });
  const next = bo.url();
  await bo.goto("#/history");
  await expect(bo.getByText(/Bo.? wins/)).toBeVisible();
  await ada.keyboard.press("Escape");
  await expect(ada).toHaveURL(ended);
  await button(ada, "Rematch").click();
  await expect(ada).toHaveURL(next);
});
