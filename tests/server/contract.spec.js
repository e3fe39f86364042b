// The calls of docs/live-api.md, on both databases.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fixture, replay } from "../browser/support/app.js";
import { call, clans, idsOf, kingdom, listen, range, seatedTable } from "./support/client.js";
import { DATABASES, expect, test } from "./support/fixtures.js";

const STARTED = ["1 start 1", "2 start 2", "3 start 3"];
const failure = (status, error) => ({ status, error, message: expect.stringMatching(/\w.*\.$/) });

for (const databaseKind of DATABASES) {
  test.describe(databaseKind, () => {
    test.use({ databaseKind });

    for (const name of ["kingdom-three-seats", "drophammers-lost", "monster-lands-five-clans"]) {
      test(`${name}, sent move by move, folds into the same game`, async ({ server }) => {
        const save = fixture(name);
        const table = await seatedTable(server, { ...save, moves: [], real_dice: true });
        const stream = await listen(server, table.code);
        for (const play of save.moves) {
          let answer = await table.ask(parseInt(play) || 0, { play });
          // Only someone who has a reaction may decline it.
          for (let seat = 1; play === "brace" && answer.status === 403; seat++)
            answer = await table.ask(seat, { play });
          expect(answer.status, `${play}: ${answer.message}`).toBe(200);
        }
        const { seq, save: folded } = await table.read();
        expect(replay(JSON.stringify(folded))).toEqual(replay(JSON.stringify(save)));
        expect(folded.seed).toMatch(/^[0-9a-f]{32}$/);
        await expect.poll(() => idsOf(stream)).toEqual(range(1, seq));
        expect(stream.records.filter((record) => JSON.stringify(record).includes(folded.seed))).toHaveLength(1);
      });
    }

    test("simultaneous moves are all played, two rolls give one, and an id is played once", async ({ server }) => {
      const table = await seatedTable(server, kingdom([], { seed: "posted" }));
      const { seq: after } = await table.read();
      const starts = STARTED.map((play, index) => [index + 1, { id: "same for each key", after, play }]);
      const answers = await Promise.all([...starts, ...starts].map((start) => table.send(...start)));
      expect(answers.slice(3)).toEqual(answers.slice(0, 3));
      expect(
        answers
          .slice(3)
          .map((answer) => answer.seq - after)
          .sort(),
      ).toEqual([1, 2, 3]);

      const rolls = await Promise.all(
        [1, 2].map((seat) => table.send(seat, { id: "roll", after: after + 3, roll: true })),
      );
      expect(rolls.sort((a, b) => a.status - b.status)).toEqual([
        { status: 200, seq: after + 4 },
        failure(409, "stale"),
      ]);
      expect(await table.ask(1, { undo: true })).toEqual(failure(409, "refused"));
      expect(JSON.stringify(await table.read())).not.toMatch(/seed|posted/);
    });

    test("a refused id keeps its answer, even after a restart and once the move is legal", async ({ server }) => {
      const table = await seatedTable(server, kingdom());
      const early = { id: "early\0", after: 0, roll: true };
      const first = await table.send(1, early);
      expect(first).toEqual(failure(409, "refused"));
      for (const play of STARTED) await table.ask(parseInt(play), { play });
      await server.stop("SIGKILL");
      await server.restart();
      expect(await table.send(1, early)).toEqual(first);
      expect((await table.send(1, { ...early, id: "now" })).status).toBe(200);
    });

    test("a seat is taken once, a claim recovers its key, and a key can hold several", async ({ server }) => {
      const { code, key: host } = await call(server, "tables", { body: kingdom([], { bots: [null, null, "casual"] }) });
      const take = (seat, body, key) => call(server, `tables/${code}/seats/${seat}`, { body, key });
      const race = await Promise.all(["a", "b"].map((claim) => take(1, { name: `<${claim}>`, claim })));
      const won = race.findIndex((answer) => answer.status === 200);
      expect(race[1 - won]).toEqual(failure(409, "taken"));
      expect(race[won].key).toMatch(/^[0-9a-f]{32}$/);
      expect(await take(1, { claim: "ab"[won] })).toEqual(race[won]);
      expect([await take(3, {}), await take(4, {}), await take(2, {}, "nobody"), await take(2, { name: 7 })]).toEqual([
        failure(409, "taken"),
        failure(404, "not-found"),
        failure(401, "unknown-key"),
        failure(400, "unreadable"),
      ]);
      expect((await take(2, "", race[won].key)).key).toBe(race[won].key);

      const send = (key, what) =>
        call(server, `tables/${code}/commands`, { key, body: { id: JSON.stringify(what), after: 9, ...what } });
      expect((await send(race[won].key, { play: "2 start 1" })).status).toBe(200);
      await send(host, { vacate: { seat: 1, occupant: "person" } });
      expect(await send(race[won].key, { play: "1 start 1" })).toEqual(failure(403, "forbidden"));
      const { save, seats } = await call(server, `tables/${code.toLowerCase().replace("-", "")}`);
      expect([save.players[0], seats.map((seat) => seat.taken)]).toEqual([`<${"ab"[won]}>`, [false, true, true]]);
    });

    test("each refusal has its status, a word and a sentence, and changes nothing", async ({ server }) => {
      const [table, other] = [await seatedTable(server, kingdom(STARTED)), await seatedTable(server, kingdom())];
      const before = await table.read();
      const command = (key, body) => call(server, `tables/${table.code}/commands`, { key, body });
      const roll = { id: "a", after: before.seq, roll: true };
      for (const [answer, status, error] of [
        [command(table.keys[1], "{"), 400, "unreadable"],
        [table.ask(1, { play: "1 dance" }), 400, "unreadable"],
        [call(server, "tables", { body: kingdom(["1 done"]) }), 400, "unreadable"],
        [call(server, `tables/${table.code}/events?after=soon`), 400, "unreadable"],
        [command(undefined, roll), 401, "unknown-key"],
        [command(other.keys[1], roll), 401, "unknown-key"],
        [call(server, `tables/${table.code}/events`, { key: other.keys[1] }), 401, "unknown-key"],
        [table.ask(1, { play: "2 done" }), 403, "forbidden"],
        [table.ask(1, { play: "end" }), 403, "forbidden"],
        [call(server, "tables/20K7M-1Q0VR"), 404, "not-found"],
        [call(server, "tables/%FF'--"), 404, "not-found"],
        [call(server, "nothing"), 404, "not-found"],
        [table.ask(1, { play: "roll 6 6" }), 409, "refused"],
        [table.ask(1, { play: "1 start 2" }), 409, "refused"],
        [command(table.keys[1], " ".repeat(17_000)), 413, "too-large"],
        [call(server, "tables", { body: kingdom([], { padding: "x".repeat(2 << 20) }) }), 413, "too-large"],
        [call(server, "tables", { body: " ".repeat(9 << 20) }), 413, "too-large"],
      ]) {
        expect(await answer).toEqual(failure(status, error));
      }
      expect(await table.read()).toEqual(before);
    });

    test("a stream starts where it is told to, and one with a key marks its seats as here", async ({ server }) => {
      const table = await seatedTable(server, clans());
      for (const gold of range(1, 80)) await table.ask(1, { play: `1 set gold ${gold}` });
      const streams = await Promise.all([
        listen(server, table.code, { query: "?after=2" }),
        listen(server, table.code, { query: "?after=2", headers: { "Last-Event-ID": "80" }, key: table.keys[2] }),
      ]);
      const { seq } = await table.ask(1, { undo: true });
      await expect.poll(() => streams.map(idsOf)).toEqual([range(3, seq), range(81, seq)]);
      const here = async () => (await table.read()).seats.map((seat) => seat.here);
      expect(await here()).toEqual([false, true, false]);
      streams[1].close();
      await expect.poll(here).toEqual([false, false, false]);
      await expect.poll(() => streams[0].beats.at(-1).phones).toEqual([]);
    });

    test("the server plays the bots, and a rematch keeps the keys and has new dice", async ({ server }) => {
      const table = await seatedTable(server, kingdom([], { bots: [null, "expert", "casual"] }));
      await table.ask(1, { play: "1 start 1" });
      expect(await table.ask(1, { rematch: true })).toEqual(failure(409, "refused"));
      await table.ask(0, { play: "end" });
      await expect.poll(async () => (await table.read()).save.standing.over).toBe(true);

      await Promise.all([0, 1].map((seat) => table.ask(seat, { rematch: true })));
      const { rematch } = (await table.read()).ledger.arrangement;
      const body = { id: "a", after: 1, play: "1 start 2" };
      expect((await call(server, `tables/${rematch}/commands`, { key: table.keys[1], body })).status).toBe(200);
      const { save } = await call(server, `tables/${rematch}`);
      expect([save.players, save.moves[0], save.seed]).toEqual([["Ada", "Bo", "Cy"], "1 start 2", undefined]);
    });
  });
}

test("no key is in the database or the log", async ({ server, database }) => {
  const table = await seatedTable(server, kingdom());
  await table.ask(1, { play: "1 start 1" });
  await table.ask(2, { play: "1 start 1" });
  const folder = dirname(database.url.replace("sqlite:", ""));
  const written = server.log + readdirSync(folder).map((file) => readFileSync(join(folder, file), "latin1"));
  expect(written).toContain("1 start 1");
  expect(table.keys.filter((key) => written.includes(key))).toEqual([]);
});
