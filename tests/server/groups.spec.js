// A group: who is let in, who may change what, and its limits.
import { call } from "./support/client.js";
import { DATABASES, expect, Member, newKingdom, paperGame, refusal, test } from "./support/members.js";

const NOT_FOUND = refusal(404, "not-found");
const namesIn = async (member) => (await member.read()).members.map(({ name }) => name);

async function expectShutOut(outsider, owner) {
  const before = await owner.read();
  outsider.group = owner.group;
  expect(await outsider.read()).toEqual(NOT_FOUND);
  expect(await outsider.open(newKingdom())).toEqual(NOT_FOUND);
  for (const change of [
    { rename: { name: "Mine" } },
    { call_me: { name: "Ada" } },
    { remove: { member: owner.player, replace_link: true } },
    { hand_on: { member: outsider.player } },
    { drop_table: { code: before.tables[0].code } },
    { delete_game: { id: before.games[0].id } },
    paperGame("late", { Ada: 1, Bo: 99 }),
    ...["replace_link", "leave", "delete"],
  ])
    expect(await outsider.change(change)).toEqual(NOT_FOUND);
  expect([(await outsider.call("groups")).list, await outsider.news()]).toEqual([[], []]);
  expect(await owner.read()).toEqual(before);
}

for (const databaseKind of DATABASES) {
  test.describe(databaseKind, () => {
    test.use({ databaseKind });

    test("a stranger and a removed member see and change nothing", async ({ hosts, friends: [ada, bo, cy] }) => {
      const { code } = await ada.open(newKingdom(), [bo, cy]);
      await ada.change(paperGame("first", { Ada: 40, Bo: 30 }));
      const stranger = await Member.enrolled(hosts.at(1));
      await expectShutOut(stranger, ada);
      const { link } = await ada.read();
      expect(await stranger.joinGroup(link)).toEqual({ status: 200, id: null, name: "Friday", members: 3 });
      expect(await ada.call(`groups/${ada.group}`, { headers: { "Pipsheet-Device": null } })).toEqual(NOT_FOUND);

      expect(await ada.change({ remove: { member: bo.player, replace_link: false } })).toEqual({ status: 200 });
      await expectShutOut(bo, ada);
      expect((await cy.call(`tables/${code}`)).seats.map(({ taken }) => taken)).toEqual([true, false, true]);
      expect(await bo.joinGroup(link, "Bob")).toEqual(refusal(403, "removed"));
      const asSeated = { headers: { Authorization: "Player 2" } };
      expect(await bo.call(`tables/${code}`, asSeated)).toEqual(NOT_FOUND);
      expect(await bo.call(`tables/${code}/events`, asSeated)).toEqual(NOT_FOUND);
      expect(await call(hosts.at(1), `tables/${code}/seats/2`, { body: {} })).toEqual(NOT_FOUND);
    });

    test("only the owner manages it, and can hand it on", async ({ hosts, friends: [ada, bo, cy] }) => {
      const removal = { remove: { member: cy.player, replace_link: true } };
      for (const change of [
        { rename: { name: "Mine" } },
        { hand_on: { member: bo.player } },
        removal,
        "replace_link",
        "delete",
      ])
        expect(await bo.change(change)).toEqual(refusal(403, "forbidden"));

      const { link } = await ada.read();
      await ada.change({ hand_on: { member: bo.player } });
      await bo.change("replace_link");
      expect(await (await Member.enrolled(hosts.at(0))).joinGroup(link, "Dot")).toEqual(NOT_FOUND);
      await cy.change({ call_me: { name: "ada" } });
      await bo.change("leave");
      expect([await namesIn(cy), (await cy.read()).owner]).toEqual([["Ada", "ada 2"], ada.player]);
      await ada.change("delete");
      expect(await cy.read()).toEqual(NOT_FOUND);
    });

    test("a member sits down by their device, and a guest by the code", async ({ hosts, friends: [ada, bo] }) => {
      const { code } = await ada.open(newKingdom());
      expect(await bo.news()).toMatchObject([{ code, in_lobby: true, group: [ada.group, "Friday"], yours: null }]);
      const sitDown = () => bo.call(`tables/${code}/seats/new`, { body: {} });
      expect([await sitDown(), await sitDown()]).toMatchObject([{ phone: 2 }, { phone: 2 }]);
      await call(hosts.at(1), `tables/${code}/seats/new`, { body: { name: "Guest" } });
      await ada.ask(code, { start: true });
      await ada.ask(code, { play: "1 start 3" });

      const laptop = await bo.link(new Member(hosts.at(0)));
      const waiting = { players: ["Ada", "Bo", "Guest"], awaited: [2, 3], waits_for_you: true };
      expect(await laptop.news()).toMatchObject([waiting]);
      expect(await ada.news()).toMatchObject([{ ...waiting, waits_for_you: false }]);
    });

    test("friends who reach for one game get one table, until it is forgotten", async ({ hosts, friends }) => {
      const [ada, bo] = friends;
      const codes = new Set(
        (await Promise.all(friends.map((friend) => friend.open(newKingdom())))).map(({ code }) => code),
      );
      const [lobby] = await ada.news();
      expect([[...codes], lobby.players.toSorted(), lobby.is_gathering]).toEqual([
        [lobby.code],
        ["Ada", "Bo", "Cy"],
        true,
      ]);
      expect((await bo.open(newKingdom({ mode: "pencil" }))).code).not.toBe(lobby.code);
      await hosts.passDays(1);
      expect(await ada.news()).toMatchObject([{ is_gathering: false }, { is_gathering: false }]);
      expect((await bo.open(newKingdom())).code).not.toBe(lobby.code);
    });

    test("groups, members and tables are limited", async ({ hosts, friends: [ada, bo] }) => {
      const { link } = await ada.read();
      const joinAs = async (name) => (await Member.enrolled(hosts.at(1))).joinGroup(link, name);
      const answers = await Promise.all(Array.from({ length: 49 }, (_, number) => joinAs(`Friend ${number}`)));
      expect(answers.filter(({ status }) => status !== 200)).toEqual(Array(2).fill(refusal(409, "too-many-members")));
      expect(await namesIn(ada)).toHaveLength(50);

      for (let count = 0; count < 20; count++) expect((await ada.open(newKingdom(), [bo])).status).toBe(201);
      expect(await bo.open(newKingdom())).toEqual(refusal(409, "too-many-tables"));
      for (let count = 1; count < 30; count++) expect((await bo.found("Another", "Bo")).status).toBe(201);
      expect(await bo.found("Another", "Bo")).toEqual(refusal(409, "too-many-groups"));
      for (const name of [" ", "x".repeat(500)])
        expect(await ada.found(name, "Ada")).toEqual(refusal(400, "unreadable"));
    });

    test("its host is waited for a week, and its table kept for half a year", async ({ hosts, friends: [ada, bo] }) => {
      const { code } = await ada.open(newKingdom(), [bo]);
      const ordinary = await call(hosts.at(0), "tables", { body: newKingdom() });
      const statusOf = async (table) => (await bo.call(`tables/${table}`)).status;
      await hosts.passDays(6);
      expect(await bo.ask(code, { host: 2 })).toMatchObject({ message: expect.stringContaining("a week") });
      await hosts.passDays(2);
      expect(await bo.ask(code, { host: 2 })).toMatchObject({ status: 200 });

      await hosts.passDays(182);
      await expect.poll(() => statusOf(ordinary.code)).toBe(404);
      expect(await statusOf(code)).toBe(200);
      await hosts.passDays(2);
      await expect.poll(async () => (await bo.read()).tables).toEqual([]);
    });
  });
}
