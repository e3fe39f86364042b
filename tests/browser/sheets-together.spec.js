// One's own sheet at a live table, and on another device.
import { button, cell, expect, mainButton } from "./support/app.js";
import { link } from "./support/devices.js";
import { join, startTable, test } from "./support/phones.js";
import { addFlatSheet, expectPicture, spaces } from "./support/sheets.js";

test("a table sends the sheet to a friend once, and both write on a shared page", async ({ newPhone, server }) => {
  const [ada, bo] = [await newPhone(server.url), await newPhone(server.url)];
  const fetched = [];
  bo.on("request", (call) => call.url().match(/tables\/.*\/pictures\/./) && fetched.push(call.url()));
  await addFlatSheet(ada);
  await button(ada, "Page").click();
  await ada.getByLabel(/^Shared/).check();
  await join(bo, await startTable(ada, "any-sheet"), "Bo");
  await button(ada, "Start").click();
  await expectPicture(bo);
  await mainButton(bo).tap();
  await button(ada, "Number").tap();
  await cell(ada, "1.2").tap();
  await cell(bo, "1.1").tap();
  await ada.locator(".ready-made").first().tap();
  for (const phone of [ada, bo]) await expect(phone.locator(".viewport .marked")).toHaveCount(2);
  await bo.reload();
  await expectPicture(bo);
  expect(fetched).toHaveLength(1);
});

test("a sheet follows its player to a linked device", async ({ newPhone, server }) => {
  const [phone, tablet] = [await newPhone(server.url), await newPhone(server.url)];
  await addFlatSheet(phone);
  await link(phone, tablet);
  await tablet.goto("#/sheets");
  await expectPicture(tablet);
  await button(tablet, "Edit flat").click();
  await expect(spaces(tablet)).toHaveCount(31);
});
