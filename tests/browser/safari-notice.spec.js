// Safari erases a site's storage after a week away, which matters only where no server has a copy.
import { devices } from "@playwright/test";
import { button, downloaded, expect, importGame } from "./support/app.js";
import { expectCopied, pencilGame } from "./support/devices.js";
import { test } from "./support/phones.js";

const { userAgent } = devices["iPhone 13"];
const notice = (page) => page.getByRole("complementary", { name: "Keeping your games" });

test("the notice comes back after five more games, and counts them from the last backup", async ({
  site,
  newPhone,
}) => {
  const phone = await newPhone(site.url, { userAgent });
  let played = 0;
  async function play(count) {
    for (const until = played + count; played < until;) await importGame(phone, pencilGame(`g${played++}`));
    await phone.goto("#/");
    await expect(phone.locator(".rows li")).toHaveCount(played);
  }
  await play(1);
  await expect(notice(phone)).toContainText("1 game has moves that are in no backup");
  await notice(phone).getByRole("link").click();
  await downloaded(phone, () => button(phone, "Download a backup").click());
  await play(4);
  await expect(notice(phone)).toHaveCount(0);
  await play(1);
  await expect(notice(phone)).toContainText("5 games have moves");
  await button(notice(phone), "Got it").click();
  await play(1);
  await expect(notice(phone)).toHaveCount(0);
});

test("it is shown with a server only once the copy is turned off", async ({ server, newPhone }) => {
  const phone = await newPhone(server.url, { userAgent });
  await importGame(phone, pencilGame("g"));
  await expectCopied(phone);
  await expect(notice(phone)).toHaveCount(0);
  await phone.goto("#/devices");
  await button(phone, "Only on this device").click();
  await expect(button(phone, "Keep a copy")).toBeVisible();
  await phone.goto("#/");
  await expect(notice(phone)).toContainText("let this server have a copy");
});
