// A group's standings and its daily board.
import { fixture, replay, saveOf } from "../browser/support/app.js";
import { DATABASES, expect, Member, newKingdom, paperGame, refusal, test } from "./support/members.js";

const dayOf = (time) => time.toISOString().slice(0, 10);
const asDaily = (save, daily) => ({ ...save, daily, seed: `daily-${daily}` });
const pencilDaily = (day, more) => asDaily(saveOf("kingdom-dice", ["end"], { mode: "pencil", ...more }), day);
const handIn = (member, body) => member.call("groups/daily", { body });

for (const databaseKind of DATABASES) {
  test.describe(databaseKind, () => {
    test.use({ databaseKind });

    test("standings come from replayed tables and from paper", async ({ friends: [ada, bo, cy] }) => {
      const played = fixture("kingdom-three-seats");
      expect(await ada.open(played, [bo, cy])).toEqual(refusal(409, "refused"));
      const { code } = await ada.open(newKingdom({ real_dice: true, options: played.options }), [bo, cy]);
      for (const play of played.moves)
        expect(await [ada, ada, bo, cy][parseInt(play) || 0].ask(code, { play })).toMatchObject({ status: 200 });
      const { scores } = replay(JSON.stringify(played));

      const longAgo = paperGame("old", { " bo": 300, Guest: 10 }, "2020-05-01T12:00:00Z");
      for (const change of [longAgo, longAgo]) expect(await bo.change(change)).toEqual({ status: 200 });
      const { tallies, games, tables } = await cy.read();
      expect([tables, games.map(({ id }) => id)]).toEqual([[], [code, "paper-old"]]);
      const [of, wins] = [
        ({ player }) => tallies.find(({ member }) => member === player),
        (seat) => Number(scores[seat] === Math.max(...scores)),
      ];
      for (const [seat, friend] of [ada, bo, cy].entries())
        expect(of(friend).year).toEqual({ games: 1, contests: 1, wins: wins(seat), best: scores[seat] });
      expect(of(bo).all_time).toEqual({ games: 2, contests: 2, wins: wins(1) + 1, best: 300 });

      expect(await cy.change({ delete_game: { id: "paper-old" } })).toEqual(refusal(403, "forbidden"));
      expect(await ada.change({ delete_game: { id: code } })).toEqual(refusal(403, "forbidden"));
      await bo.change({ delete_game: { id: "paper-old" } });
      expect((await ada.read()).tallies.map((tally) => tally.all_time.games)).toEqual([1, 1, 1]);
      expect(await bo.change(paperGame("soon", { Bo: 1 }, "2999-01-01T00:00:00Z"))).toEqual(refusal(400, "unreadable"));
    });

    test("the daily board hides scores, marks late games and refuses other dice", async ({
      hosts,
      friends: [ada, bo],
    }) => {
      const today = dayOf(hosts.now());
      const board = async (member) => (await member.read(`?day=${today}`)).daily.map(({ result }) => result);
      const standing = { round: 9, over: true, scores: [500] };
      const result = { score: 0, is_lost: false, is_assisted: true, is_in_pencil: true, is_late: false };
      expect(await handIn(ada, pencilDaily(today, { assisted: true, standing }))).toEqual({ status: 200, ...result });
      expect(await handIn(ada, pencilDaily(today))).toEqual({ status: 200, ...result });
      expect([await board(ada), await board(bo)]).toEqual([[result], [null]]);

      for (const save of [
        asDaily(fixture("kingdom-solo"), today),
        pencilDaily("2999-01-01"),
        pencilDaily(today, { moves: [] }),
      ])
        expect(await handIn(bo, save)).toEqual(refusal(409, "refused"));
      expect(await board(bo)).toEqual([null]);
      expect(await handIn(await Member.enrolled(hosts.at(1)), pencilDaily(today))).toEqual(refusal(404, "not-found"));

      await hosts.passDays(2);
      await handIn(bo, pencilDaily(today));
      expect(await board(bo)).toEqual([result, { ...result, is_assisted: false, is_late: true }]);
    });
  });
}
