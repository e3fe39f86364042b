// The database that a release wrote opens whole.
import { call, idsOf, listen, range } from "./support/client.js";
import { newPlayer } from "./support/device.js";
import { expect, test as base } from "./support/fixtures.js";
import { releasedServer, STORAGE, TABLES, UNKNOWN_TABLE } from "./support/released.js";

const test = base.extend(releasedServer);

test("every table has its moves, its players and its journal", async ({ server }) => {
  expect(Object.keys(TABLES)).toHaveLength(4);
  for (const [code, { seq, moves }] of Object.entries(TABLES)) {
    const { game, mode, players, standing } = JSON.parse(STORAGE[`pipsheet:game:live-${code}`]);
    const table = await call(server, `tables/${code}`);
    expect(table).toMatchObject({ status: 200, seq, save: { game, mode, players, standing, moves } });
    const stream = await listen(server, code);
    await expect.poll(() => idsOf(stream)).toEqual(range(1, seq));
    stream.close();
  }
  expect((await call(server, `tables/${UNKNOWN_TABLE}`)).status).toBe(404);
});

test("at every table the host's key and a player's keep their rights", async ({ server }) => {
  for (const [code, { seq, host_key: host }] of Object.entries(TABLES)) {
    const player = JSON.parse(STORAGE[`pipsheet:live:live-${code}`]).pass.key;
    const rename = async (key, seat, name) => {
      const body = { id: name, after: seq, rename: { seat, name } };
      return (await call(server, `tables/${code}/commands`, { key, body })).status;
    };
    expect(await rename("f".repeat(32), 2, "Nobody")).toBe(401);
    expect(await rename(player, 1, "Not mine")).toBe(403);
    expect(await rename(player, 2, "Mine")).toBe(200);
    expect(await rename(host, 2, "The host's choice")).toBe(200);
  }
});

test("it takes players, whose devices bring the keys that they had", async ({ server }) => {
  const phone = await newPlayer(server);
  const tables = Object.entries(TABLES);
  await phone.sync({ table_keys: tables.map(([, table]) => table.host_key) });
  const laptop = await phone.link();
  for (const [code] of tables) expect((await laptop.call(`tables/${code}`)).yours).toEqual([1]);
});

test("a table under way draws a new seed, and tells the release's with it", async ({ server }) => {
  const code = "20V7Q-8XM0H";
  const keys = [TABLES[code].host_key, JSON.parse(STORAGE[`pipsheet:live:live-${code}`]).pass.key];
  for (const [key, play] of [
    [keys[0], "end"],
    [keys[0], "1 done"],
    [keys[1], "2 done"],
  ]) {
    const body = { id: play, after: (await call(server, `tables/${code}`)).seq, play };
    expect(await call(server, `tables/${code}/commands`, { key, body })).toMatchObject({ status: 200 });
  }
  const { save } = await call(server, `tables/${code}`);
  expect(save.earlier_seeds).toEqual([expect.stringMatching(/^2 [0-9a-f]{32}$/)]);
  expect(save.earlier_seeds[0]).not.toContain(save.seed);
});
