// Notices, as a stand-in push service gets them.
import { listen } from "./support/client.js";
import { DATABASES, expect, Member, newKingdom, refusal, test } from "./support/members.js";
import { startPushService } from "./support/push-service.js";

const countIn = (inbox) => expect.poll(() => inbox.pushes.length);

for (const databaseKind of DATABASES) {
  test.describe(databaseKind, () => {
    test.use({ databaseKind });

    test("one goes to whoever is waited for and not looking", async ({ pushService, friends: [ada, bo, cy] }) => {
      const [hers, his, third] = [0, 1, 2].map(() => pushService.newInbox());
      const { key } = await ada.subscribe(hers);
      expect(await bo.subscribe(his, "de")).toMatchObject({ key, language: "de" });
      await cy.subscribe(third);
      await ada.change({ call_me: { name: '<b>"{ $x }' } });
      const { code } = await ada.open(newKingdom(), [bo, cy]);
      const looking = await listen(cy.server, code, { headers: { ...cy.headers, Authorization: "Player 3" } });
      await ada.ask(code, { play: "1 start 3" });
      // Both servers now have a change to follow up.
      await new Member(bo.server, cy.cookies).ask(code, { play: "3 start 4" });
      await countIn(his).toBe(1);
      expect(his.pushes[0]).toMatchObject({
        key,
        claims: { aud: pushService.url, sub: "https://dice.example" },
        headers: { ttl: "604800", "content-encoding": "aes128gcm" },
        message: { title: "Kingdom Dice", language: "de", code, page: `#/join/${code}` },
      });
      expect(his.bodies()[0].split("\n")).toEqual([
        "Du bist dran.",
        expect.stringContaining('<b>"{ $x }'),
        expect.stringContaining("Cy"),
      ]);

      await bo.ask(code, { play: "2 start 5" });
      await bo.ask(code, { roll: true });
      await countIn(hers).toBe(1);
      expect(hers.bodies()[0]).toMatch(/^It is your turn, in round 1\./);
      expect([his.pushes.length, third.pushes.length]).toEqual([1, 0]);
      looking.close();
    });

    test("the end is told only to those who have not seen it", async ({ pushService, friends: [ada, bo, cy] }) => {
      const { code } = await ada.open(newKingdom({ mode: "pencil" }), [bo, cy]);
      const [his, third] = [pushService.newInbox(), pushService.newInbox()];
      await Promise.all([bo.subscribe(his), cy.subscribe(third)]);
      const looking = await listen(bo.server, code, { headers: { ...bo.headers, Authorization: "Player 2" } });
      await ada.ask(code, { play: "end" });
      await countIn(third).toBe(1);
      looking.close();

      // A later record at the same table, and then a notice of another to show that its time has passed.
      await ada.ask(code, { rematch: true });
      await ada.open(newKingdom(), [bo], { own_pace: true });
      await expect.poll(his.bodies).toEqual([expect.stringMatching(/^Your sheet is waiting/)]);
      expect(third.pushes).toHaveLength(1);
    });

    test("a friend can nudge, once in six hours", async ({ hosts, pushService, friends: [ada, bo, cy] }) => {
      const inbox = pushService.newInbox();
      await bo.subscribe(inbox);
      const { code } = await ada.open(newKingdom(), [bo, cy]);
      await ada.ask(code, { play: "1 start 3" });
      await countIn(inbox).toBe(1);
      const nudge = (member, seat) => member.atTable(code, "/nudges", { seat });
      expect(await nudge(ada, 2)).toEqual({ status: 200, is_sent: true });
      expect(await nudge(cy, 2)).toEqual(refusal(429, "too-fast"));
      expect(await nudge(ada, 3)).toEqual({ status: 200, is_sent: false });
      expect(await nudge(bo, 1)).toEqual(refusal(409, "refused"));
      await countIn(inbox).toBe(2);
      await hosts.passDays(1);
      await nudge(cy, 2);
      await countIn(inbox).toBe(3);
      expect(inbox.bodies().map((body) => body.split("\n")[0])).toEqual([
        "It is your turn.",
        "Ada is waiting for you.",
        "Cy is waiting for you.",
      ]);
    });

    test("a service that is gone, busy, silent or moved holds nothing up", async ({
      hosts,
      pushService,
      friends: [ada, bo],
    }) => {
      const answers = [
        [404],
        [410],
        [429, { "Retry-After": "1" }],
        "hang",
        [307, { Location: `${pushService.url}/moved` }],
      ];
      const [inboxes, devices] = [answers.map((answer) => pushService.newInbox(answer)), []];
      for (const [number, inbox] of inboxes.entries()) {
        devices.push(await bo.link(new Member(hosts.at(number))));
        await devices[number].subscribe(inbox);
      }
      const { code } = await ada.open(newKingdom(), [bo]);
      await expect.poll(() => inboxes.every(({ pushes }) => pushes.length > 0)).toBe(true);
      expect((await ada.ask(code, { play: "1 start 3" })).status).toBe(200);
      expect(inboxes[3].isHanging).toBe(true);

      const areKept = () =>
        Promise.all(devices.map(async (device) => (await device.call("player/notices")).endpoint !== null));
      await expect.poll(areKept).toEqual([false, false, true, true, true]);
      await expect.poll(() => inboxes.map(({ pushes }) => pushes.length)).toEqual([1, 1, 2, 1, 1]);
      expect(pushService.paths).not.toContain("/moved");
    });
  });
}

test("an address that is no known push service is refused before any request", async ({
  pushService,
  friends: [ada, bo, cy],
}) => {
  const [unnamed, named] = [await startPushService(), pushService.newInbox()];
  try {
    expect(await bo.subscribe(unnamed.newInbox())).toEqual(refusal(409, "refused"));
    const damaged = { subscription: { ...named.subscription, keys: { p256dh: "AAAA", auth: "AAAA" } } };
    expect(await bo.subscribe(damaged)).toEqual(refusal(400, "unreadable"));
    await cy.subscribe(named);
    await ada.open(newKingdom(), [bo, cy]);
    await countIn(named).toBe(1);
    expect(unnamed.paths).toEqual([]);
  } finally {
    unnamed.stop();
  }
});
