// The limits on players, as docs/server.md lists them.
import { call, clans, range, seatedTable } from "./support/client.js";
import { Device, game, newPlayer } from "./support/device.js";
import { DATABASES, expect, refusal, test } from "./support/players.js";

const KIB = 1024;
const textOf = (bytes) => "x".repeat(bytes);

async function restart(server) {
  await server.stop();
  await server.restart();
}

/** Gives the first answer that is no 200, and how many came before it. */
async function untilRefused(attempt, most) {
  for (let done = 0; done <= most; done++) {
    const answer = await attempt(done);
    if (answer.status !== 200) return { done, answer };
  }
  return { done: Infinity };
}

test("a full copy takes what does not make it grow", async ({ serve }) => {
  const ada = await newPlayer(await serve("--player-mib", "1"));
  await ada.write({ [game(1)]: textOf(1000 * KIB) });
  const full = { status: 507, error: "player-full", message: expect.stringContaining("1 MiB") };
  expect(await ada.write({ [game(2)]: textOf(30 * KIB) })).toEqual(full);
  expect(await ada.write(Object.fromEntries(range(2, 200).map((id) => [game(id), null])))).toEqual(full);

  // Keys count too, and take it over its limit.
  expect((await ada.sync({ table_keys: range(1, 100).map(String) })).status).toBe(200);
  expect(await ada.write({ [game(2)]: "" })).toEqual(full);
  expect((await ada.write({ [game(1)]: "y".repeat(1000 * KIB) })).isTaken).toBe(true);
  expect((await ada.write({ [game(1)]: null })).isTaken).toBe(true);
  expect((await ada.write({ [game(2)]: textOf(900 * KIB) })).isTaken).toBe(true);
});

for (const databaseKind of DATABASES) {
  test.describe(databaseKind, () => {
    test.use({ databaseKind });

    test("copies stop at half of the disk, and tables go on", async ({ serve }) => {
      const server = await serve("--disk-mib", "2");
      const [ada, bo] = [await newPlayer(server), await newPlayer(server)];
      await ada.write({ [game(1)]: textOf(1000 * KIB), [game(2)]: textOf(20 * KIB) });
      const full = refusal(507, "server-full");
      expect(await bo.write({ [game(1)]: textOf(10 * KIB) })).toEqual(full);
      await restart(server);
      expect(await bo.write({ [game(1)]: textOf(10 * KIB) })).toEqual(full);
      expect((await untilRefused(() => new Device(server).start(), 3)).answer).toEqual(full);

      const table = await seatedTable(server, clans());
      expect((await table.ask(1, { play: "1 set gold 1" })).status).toBe(200);
      expect((await bo.sync({ table_keys: table.keys })).status).toBe(200);
      expect((await ada.offer({ seen: {} })).news).toHaveLength(1);
      expect((await ada.write({ [game(2)]: null })).isTaken).toBe(true);
      expect((await bo.write({ [game(1)]: textOf(10 * KIB) })).isTaken).toBe(true);
      await ada.wish("delete");
      expect((await bo.write({ [game(2)]: textOf(900 * KIB) })).isTaken).toBe(true);
    });

    test("an unseen player is kept for years, or for a week with nothing stored", async ({ server, query, rows }) => {
      const unseenFor = async (days, stored) => {
        const device = await newPlayer(server);
        if (stored === "a game") await device.write({ [game(1)]: "{}" });
        if (stored === "a key") await device.call("tables", { body: clans() });
        query(`UPDATE players SET seen = seen - ${days * 86_400} WHERE id = '${device.player}'`);
        return device;
      };
      const kept = [await unseenFor(1099, "a game"), await unseenFor(8, "a key"), await unseenFor(6)];
      const gone = [await unseenFor(1101, "a game"), await unseenFor(8)];
      await restart(server);
      await expect.poll(rows).toEqual({ players: 3, devices: 3, link_codes: 0, writers: 1, items: 1, table_keys: 1 });
      for (const device of kept) expect((await device.sync()).status).toBe(200);
      for (const device of gone) expect((await device.sync()).status).toBe(401);
    });
  });
}

test("--keep-player-days shortens that", async ({ ada, server, serve, query, rows }) => {
  await ada.write({ [game(1)]: "{}" });
  await server.stop();
  query(`UPDATE players SET seen = seen - ${3 * 86_400}`);
  await serve("--keep-player-days", "2");
  await expect.poll(() => rows().players).toBe(0);
});

test("an address can start only so many players", async ({ ada, server }) => {
  const { done, answer } = await untilRefused(() => new Device(server).start(), 205);
  expect([done >= 199, answer]).toEqual([true, refusal(429, "too-many-players")]);
  expect((await ada.start()).player).toBe(ada.player);
  expect((await call(server, "tables", { body: clans() })).status).toBe(201);
});

test("a player has fifty devices, and a code outlasts being refused for that", async ({ ada, server }) => {
  const others = [];
  while (others.length < 49) others.push(await ada.link());
  const [late, code] = [new Device(server), await ada.invite()];
  expect(await late.join(code)).toEqual(refusal(409, "too-many-devices"));
  await ada.unlink(await others[0].id());
  expect((await late.join(code)).player).toBe(ada.player);
});

test("a player has only so many writers and keys", async ({ ada, query }) => {
  const numbers = (last) => `WITH RECURSIVE up (n) AS (SELECT 1 UNION SELECT n + 1 FROM up WHERE n < ${last})`;
  query(`${numbers(4999)} INSERT INTO writers SELECT '${ada.player}', n, 1 FROM up`);
  query(`${numbers(49_999)} INSERT INTO table_keys SELECT '${ada.player}', n, '', 0 FROM up`);
  ada.seen = Object.fromEntries(range(1, 4999).map((writer) => [writer, 1]));
  expect((await ada.sync({ batch: ada.batch({}), table_keys: ["last"] })).isTaken).toBe(true);
  expect(await ada.sync({ table_keys: ["one more"] })).toEqual(refusal(507, "player-full"));
  ada.writer = "one more";
  expect(await ada.write({})).toEqual(refusal(507, "player-full"));
});

test("an address that guesses codes learns nothing of the right one", async ({ serve }) => {
  const server = await serve("--behind-proxy");
  const [ada, guesser] = [await newPlayer(server), new Device(server)];
  const [dead, code] = [await ada.invite(), await ada.invite()];
  const errors = [];
  for (const turn of range(1, 25)) errors.push((await (turn % 2 ? guesser.join(dead) : guesser.askWhose(dead))).error);
  expect(errors.slice(0, 20)).toEqual(Array(20).fill("bad-code"));
  const tooMany = refusal(429, "too-many-guesses");
  expect([await guesser.join(code), await guesser.askWhose(code)]).toEqual([tooMany, tooMany]);
  const elsewhere = { body: { code }, headers: { "X-Forwarded-For": "192.0.2.1" } };
  expect((await guesser.call("player/inviter", elsewhere)).status).toBe(200);
});
