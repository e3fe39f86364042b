// Three stories of a group, on one server with SQLite and on two with PostgreSQL.
import { DATABASES } from "../server/support/fixtures.js";
import { button, cell, expect, expectAccessible, expectNoSidewaysScroll, link } from "./support/app.js";
import { DWARF, playOn, putAway, RULER, test } from "./support/group.js";
import { giveInbox, tapNotice } from "./support/notices.js";
import { expectOneEnding, NAMES, queued } from "./support/phones.js";

const DROPHAMMERS = "Dwarves and Drophammers";
const card = (phone) => phone.locator(".table-card");
const standingsOn = (phone) => phone.locator(".group-standings tbody tr");

async function startFromLobby(host, phones) {
  await expect(host.locator(".table-seats bdi")).toHaveCount(phones.length);
  await button(host, "Start").click();
  for (const phone of phones) await expect(phone.locator(".sheet [data-cell]").first()).toBeVisible();
}

/** Until the server has all of this phone's taps, and the game waits for a friend's decision. */
async function takeTurn(phone) {
  const isIdle = () =>
    phone.locator('.table:has(.seat-tab.awaited) .dock:not(.own-turn) .main[aria-disabled="true"]').isVisible();
  await playOn([phone], DWARF, async () => (await isIdle()) && (await queued(phone)) === 0 && isIdle());
}

async function playDaily(phone) {
  await link(phone.locator(".board.kingdom-dice"), "Play").click();
  await button(phone, "Start").click();
  await playOn([phone], RULER);
  return phone.locator(".results .total").textContent();
}

for (const databaseKind of DATABASES) {
  test.describe(databaseKind, () => {
    test.use({ databaseKind });
    test.beforeEach(() => test.slow());

    test("four friends go from game to game with a tap each, and see the standings and the daily board", async ({
      hosts,
      gatherGroup,
    }) => {
      const phones = await gatherGroup(4, {}, "<b>Friday</b>");
      const [ada, bo, cy, dot] = phones;
      const group = new URL(ada.url()).hash;
      await button(ada, "Kingdom Dice").click();
      for (const phone of [bo, cy, dot]) await card(phone).click();
      await startFromLobby(ada, phones);
      await playOn(phones, RULER);
      await expectOneEnding(phones);

      await button(bo, "Next game").click();
      await button(bo, DROPHAMMERS).click();
      for (const phone of [ada, cy, dot]) await button(phone, `Sit down to ${DROPHAMMERS}`).click();
      await startFromLobby(bo, phones);

      for (const phone of phones) await phone.goto(group);
      await button(ada, "Change your name").click();
      await ada.getByRole("dialog").getByRole("textbox").fill("<img src=x>");
      await button(ada, "Save").click();
      const score = await playDaily(ada);
      const board = bo.locator(".board.kingdom-dice li");
      await expect(board).toHaveText(["<img src=x>"]);
      await expect(bo.locator("h1")).toHaveText("<b>Friday</b>");
      await expect(standingsOn(bo)).toHaveCount(4);
      await expectAccessible(bo);
      await expectNoSidewaysScroll(bo);
      await playDaily(bo);
      await bo.goto(group);
      await expect(board.filter({ hasText: "<img src=x>" }).locator("b")).toHaveText(score);

      const reopen = await putAway(cy, hosts);
      await hosts.passDays(366);
      const nextYear = await reopen(group);
      await expect(nextYear.getByText("Finish a game together")).toBeVisible();
      await button(nextYear, "All time").click();
      await expect(standingsOn(nextYear)).toHaveCount(4);
    });

    test("Drophammers is played across a week, and a notice opens it", async ({ hosts, pushService, gatherGroup }) => {
      const phones = await gatherGroup(4, { serviceWorkers: "allow" });
      const [contexts, inboxes] = [phones.map((phone) => phone.context()), phones.map(() => pushService.newInbox())];
      const reopen = [];
      for (const [number, phone] of phones.entries()) {
        await giveInbox(phone, inboxes[number]);
        await phone.reload();
        if (number === 0) continue;
        await phone.getByLabel(/^Notices/).click();
        await expect(phone.getByLabel(/^Notices/)).toBeChecked();
        reopen[number] = await putAway(phone, hosts);
      }

      const [ada] = phones;
      await link(ada, `${DROPHAMMERS}: over days, and other choices`).click();
      await ada.getByLabel(/^The Foothills/).check();
      await button(ada, "Start").click();
      await ada.locator(".pick").waitFor();
      await expect(ada.locator(".toast")).toHaveCount(0);
      await takeTurn(ada);
      await button(ada, "Tell me").click();
      await expect(ada.locator(".toast")).toContainText("Notices are on.");
      reopen[0] = await putAway(ada, hosts);

      const latest = () => inboxes.findIndex((inbox) => /^It is your turn, in round/.test(inbox.bodies().at(-1)));
      for (const days of [1, 2, 2, 2]) {
        await expect.poll(latest).not.toBe(-1);
        const number = latest();
        const { message } = inboxes[number].pushes.splice(0).at(-1);
        await hosts.passDays(days);
        const notice = await tapNotice(contexts[number], message);
        expect(notice).toMatchObject({ title: DROPHAMMERS, body: message.body, tag: message.code });
        const phone = await reopen[number](notice.opened);
        await expect(phone.locator(".seat-tab").nth(number)).toHaveAttribute("aria-pressed", "true");
        await expect(phone.locator(".meanwhile ol")).toContainText(message.body.split("\n").at(-1).slice(-12));
        if (days === 1) {
          await expectAccessible(phone);
          await link(phone, "Step through it").click();
          await expect(phone.locator(".winder")).toBeVisible();
          await link(phone.locator(".meanwhile-steps"), "Back to the game").click();
        }
        await takeTurn(phone);
        await phone.close();
      }
      await expect.poll(latest).not.toBe(-1);
      await expect(card(await reopen[latest()]())).toContainText("Your turn");
    });

    test("Kingdom Dice is played in a sitting each, and all learn who won", async ({ hosts, gatherGroup }) => {
      const phones = await gatherGroup(4);
      await link(phones[0], "Kingdom Dice: over days, and other choices").click();
      await phones[0].getByLabel(/^Each at their own pace/).check();
      await button(phones[0], "Start").click();
      await cell(phones[0], "farm.1").waitFor();
      const reopen = await Promise.all(phones.map((phone) => putAway(phone, hosts)));

      for (const [number, open] of reopen.entries()) {
        await hosts.passDays(1);
        const phone = (phones[number] = await open());
        await card(phone).filter({ hasText: "Your sheet is waiting" }).click();
        await playOn([phone], RULER, () => phone.locator(".pace-told").isVisible());
        if (number === 3) break;
        await expect(phone.locator(".pace-told")).toContainText(/ended the game in round \d+/);
        await expect(phone.getByText("Finished", { exact: true })).toHaveCount(number + 1);
        if (number === 0) await expectAccessible(phone);
        await phone.close();
      }
      for (const number of [0, 1, 2]) {
        phones[number] = await reopen[number]();
        await card(phones[number]).filter({ hasText: "It has ended" }).click();
        await phones[number].locator(".results").waitFor();
      }
      expect((await expectOneEnding(phones)).players).toEqual(NAMES);
    });
  });
}

test("a removed member's page is closed to them, and a paper game counts", async ({ gatherGroup }) => {
  const [ada, bo] = await gatherGroup(2);
  await button(bo, "Enter a paper game").click();
  for (const [number, score] of ["31", "44"].entries())
    await bo.getByLabel(`Score ${number + 1}`, { exact: true }).fill(score);
  await button(bo, "Save").dblclick();
  await expect(standingsOn(ada)).toHaveText([/^1Bo11$/, /^2Ada01$/]);

  await button(ada, "Choices for Bo").click();
  await button(ada, "Remove from the group").click();
  await button(ada, "Remove from the group").click();
  await expect(bo.getByText("You are not in this group")).toBeVisible();
  await expect(standingsOn(ada)).toHaveCount(1);
});
