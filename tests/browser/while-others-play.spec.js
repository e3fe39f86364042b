// Planning, pointing and reacting out of turn, and the room on a large screen.
import { call } from "../server/support/client.js";
import { button, cell, expect, expectAccessible, LAPTOP, mainButton, prompt, storedMoves } from "./support/app.js";
import { bigFight } from "./support/drophammers.js";
import { faultsOfFit } from "./support/fit.js";
import { test } from "./support/phones.js";

async function sitDown(newPhone, server, code, name) {
  const phone = await newPhone(server.url);
  await phone.goto(`#/join/${code}`);
  await button(phone, `I am ${name}`).click();
  await cell(phone, "monster.1").waitFor();
  return phone;
}

test("friends see a plan, a pointing finger and a reaction, and none is a move", async ({ server, newPhone }) => {
  const { code } = await call(server, "tables", { body: bigFight() });
  const [ada, bo] = [await sitDown(newPhone, server, code, "Ada"), await sitDown(newPhone, server, code, "Bo")];
  const { seq } = await call(server, `tables/${code}`);
  await expect(prompt(bo)).toContainText("Tap where 3 will go.");
  await cell(bo, "monster.2").click();
  await expect(cell(ada, "monster.2")).toHaveAccessibleName(/Bo\W* plans 3 here$/);
  await cell(bo, "monster.5").click();
  await expect(cell(ada, "monster.5")).toHaveAccessibleName(/Bo\W* points here$/);
  expect(await bo.evaluate(faultsOfFit)).toEqual([]);

  await button(bo, "React").click();
  await expectAccessible(bo);
  await button(bo, "Wow!").click();
  await expect(ada.locator(".bubble")).toHaveText("Bo Wow!");
  await button(bo, "React").click();
  await bo.getByLabel(/^Mute reactions/).check();
  await button(bo, "Close").click();
  expect((await call(server, `tables/${code}`)).seq).toBe(seq);

  await mainButton(ada).click();
  await button(ada, "React").click();
  await button(ada, "Thanks!").click();
  await expect(ada.locator(".bubble").last()).toHaveText("Ada Thanks!");
  await button(bo, "Play plan").click();
  await expect.poll(() => storedMoves(ada)).toContain("2 hit 2 with 3");
  expect(await bo.getByText("Thanks!").count()).toBe(0);
  await expect(ada.locator(".seat-tab").first()).toHaveAttribute("aria-pressed", "true");
});

test("a laptop that watches shows the room, and follows the game", async ({ server, newPhone }) => {
  const { code } = await call(server, "tables", { body: bigFight() });
  const [ada, laptop] = [
    await sitDown(newPhone, server, code, "Ada"),
    await newPhone(server.url, { ...LAPTOP, isMobile: false }),
  ];
  await laptop.goto(`#/join/${code}`);
  await button(laptop, "Watch").click();
  await expect(laptop.locator(".room-tiles .own h2")).toHaveText(["Ada", "Bo", "Cy", "Dot"]);
  await expect(laptop.locator(".room-invitation")).toContainText(code);
  await expect(laptop.getByRole("button")).toHaveText(["One sheet"]);
  await expectAccessible(laptop);
  await mainButton(ada).click();
  await expect(laptop.locator(".room-standings .awaited")).toContainText("Bo");

  await button(laptop, "One sheet").click();
  await button(laptop, "Menu").click();
  await button(laptop, "Show the room").click();
  await expect(laptop.locator(".room")).toBeVisible();
});
