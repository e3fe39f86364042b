// A database that goes back to a backup.
import { backUp } from "./support/backups.js";
import { call, clans, kingdom, listen, seatedTable } from "./support/client.js";
import { DATABASES, expect, test } from "./support/fixtures.js";

const IN_PENCIL = kingdom([], { mode: "pencil" });

async function roll(table, times, server) {
  for (let count = 0; count < times; count++) expect((await table.ask(1, { roll: true }, server)).status).toBe(200);
}

async function finish(table, server) {
  await table.ask(0, { play: "end" }, server);
  return (await table.read(server)).save;
}

for (const databaseKind of DATABASES) {
  test.describe(databaseKind, () => {
    test.use({ databaseKind });

    test("a restored table rolls from a new seed, and tells all of its seeds at the end", async ({ server }) => {
      const table = await seatedTable(server, IN_PENCIL);
      await roll(table, 2);
      const restore = await backUp(server);
      await roll(table, 12);
      const first = await finish(table);

      await restore();
      await roll(table, 12);
      expect(JSON.stringify(await table.read())).not.toContain("seed");
      const second = await finish(table);
      expect(second.moves.slice(0, 2)).toEqual(first.moves.slice(0, 2));
      expect(second.moves).not.toEqual(first.moves);
      expect(JSON.stringify(first)).not.toContain(second.seed);
      const [seedOfBackup] = first.earlier_seeds?.[0].split(" ").slice(1) ?? [first.seed];
      expect(second.earlier_seeds).toEqual([`4 ${seedOfBackup}`]);
    });

    test("a caller that has seen another history gets no events and plays no move", async ({ server }) => {
      const table = await seatedTable(server, clans());
      const position = async () => table.read().then(({ seq, ledger }) => `${seq}-${ledger.digest}`);
      const [shared, restore] = [await position(), await backUp(server)];
      await table.ask(1, { play: "1 set gold 1" });
      const lost = await position();

      await restore();
      for (const gold of [2, 3, 4]) {
        const refused = { status: 409, error: "diverged" };
        expect(await call(server, `tables/${table.code}/events?seen=${lost}`)).toMatchObject(refused);
        expect(await table.ask(1, { seen: lost, play: "1 set gold 9" })).toMatchObject(refused);
        expect((await table.ask(2, { seen: shared, play: `2 set gold ${gold}` })).status).toBe(200);
      }
      const stream = await listen(server, table.code, { query: `?seen=${shared}` });
      await expect.poll(() => stream.records.map(({ seq }) => seq)).toEqual([5, 6, 7]);
      for (const seen of ["4", "x-1", 4]) expect((await table.ask(1, { seen, undo: true })).status).toBe(400);
    });
  });
}

test.describe("two servers on PostgreSQL", () => {
  test.use({ databaseKind: "PostgreSQL" });

  test("they share one seed, and draw one new one between them after a restore", async ({ serve }) => {
    const servers = [await serve(), await serve()];
    const table = await seatedTable(servers[0], IN_PENCIL);
    const takeTurns = async () => {
      for (const server of [...servers, ...servers]) await roll(table, 1, server);
    };
    await takeTurns();
    const restore = await backUp(...servers);
    const first = await finish(table);
    expect(first.earlier_seeds).toBeUndefined();

    await restore();
    await takeTurns();
    const second = await finish(table, servers[1]);
    expect(second.earlier_seeds).toEqual([`8 ${first.seed}`]);
    expect(second.seed).not.toBe(first.seed);
  });
});
