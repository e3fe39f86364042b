// Kingdom Dice at each one's own pace.
import { replay } from "../browser/support/app.js";
import { call, clans, listen } from "./support/client.js";
import { DATABASES, expect, newKingdom, refusal, test } from "./support/members.js";

const OWN_PACE = { own_pace: true };
const REFUSED = refusal(409, "refused");
const rollsIn = ({ save }) => save.moves.filter((move) => move.startsWith("roll"));

for (const databaseKind of DATABASES) {
  test.describe(databaseKind, () => {
    test.use({ databaseKind });

    test("nobody gets a roll before reaching it, or a rival's sheet", async ({ hosts, friends: [ada, bo, cy] }) => {
      const { code } = await ada.open(newKingdom(), [bo], OWN_PACE);
      const stream = await listen(hosts.at(1), code);
      const ending = await ada.finishSheet(code);
      const hers = await ada.atTable(code, "/sheet");
      expect(ending).toMatchObject({ round: rollsIn(hers).length, is_own: true });

      await expect.poll(() => stream.records.at(-1).change.arranged?.pace).toEqual({ own: { finished: [1] } });
      const seenByBo = [stream.records, await bo.atTable(code, ""), await bo.atTable(code, "/sheet"), await bo.read()];
      expect(JSON.stringify(seenByBo)).not.toMatch(/roll \d|1 start|seed\W+\w/);
      expect((await bo.news())[0].round).toBe(0);
      expect(await bo.atTable(code, "/sheet/ending")).toEqual(REFUSED);
      for (const path of ["sheet", "sheet/events", "sheet/ending"])
        for (const outsider of [bo, cy])
          expect(
            (await outsider.call(`tables/${code}/${path}`, { headers: { Authorization: "Player 1" } })).status,
          ).toBe(401);
      for (const what of [
        { roll: true },
        { play: "roll 1 1" },
        { dice: { real: true } },
        { hint: true },
        { play: "end" },
      ])
        for (const journal of ["", "/sheet"]) expect((await bo.ask(code, what, journal)).status).not.toBe(200);

      await bo.step(code);
      await bo.step(code);
      const his = await bo.atTable(code, "/sheet");
      expect([rollsIn(his), his.save.seed]).toEqual([rollsIn(hers).slice(0, 1), undefined]);
      expect((await bo.ask(code, { undo: true }, "/sheet")).status).toBe(409);
      expect(await bo.ask(code, { vacate: { seat: 2, occupant: "person" } })).toEqual(REFUSED);
      expect(await ada.ask(code, { undo: true }, "/sheet")).toEqual(REFUSED);
    });

    test("the sheets become one game, and the host can close it without someone", async ({
      friends: [ada, bo, cy],
    }) => {
      const { code } = await ada.open(newKingdom(), [bo, cy], OWN_PACE);
      await bo.finishSheet(code, /defend/);
      await ada.finishSheet(code);
      const endings = [await ada.atTable(code, "/sheet/ending"), await bo.atTable(code, "/sheet/ending")];
      expect(endings[0].round).toBe(endings[1].round);
      expect(await ada.ask(code, { remove: 2 })).toEqual(REFUSED);
      expect((await bo.ask(code, { remove: 3 })).status).toBe(403);
      expect((await ada.ask(code, { remove: 3 })).status).toBe(200);

      const [{ save }, scores] = [await cy.call(`tables/${code}`), endings.map(({ score }) => score)];
      expect(replay(JSON.stringify(save))).toMatchObject({ over: true, round: endings[0].round, scores });
      expect((await cy.read()).games[0].summary.seats.map(({ score }) => score)).toEqual(scores);
    });
  });
}

test("only a new refereed game of Kingdom Dice on the server's dice can be played so", async ({ server }) => {
  const open = (body) => call(server, "tables?own_pace=true", { body });
  const others = [{ mode: "pencil" }, { real_dice: true }, { moves: ["1 start 3"] }].map(newKingdom);
  for (const save of [...others, clans()]) expect(await open(save)).toEqual(REFUSED);
  expect((await open(newKingdom())).status).toBe(201);
});
