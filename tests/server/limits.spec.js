// The limits of docs/server.md.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { gridGame } from "../browser/support/sheets.js";
import { call, clans, kingdom, listen, range, seatedTable } from "./support/client.js";
import { sql } from "./support/databases.js";
import { expect, test } from "./support/fixtures.js";

const NO_TABLE = "tables/20K7M-1Q0VR";
const from = (address) => ({ headers: { "X-Forwarded-For": `192.0.2.99, ${address}` } });

const AT_ONCE = 10;

/** How many succeed before the first is too fast. */
async function countUntilRefused(most, attempt) {
  for (let count = 0; count < most; count += AT_ONCE) {
    const answers = await Promise.all(range(count, count + AT_ONCE - 1).map(attempt));
    if (answers.some((answer) => answer.status === 429))
      return count + answers.filter((answer) => answer.status !== 429).length;
  }
  return Infinity;
}

/** The burst succeeds, and beyond it only what the rate has given back meanwhile, and any that are `spared`. */
async function expectLimit({ burst, perSecond, spared = 0 }, attempt) {
  const start = performance.now();
  const count = await countUntilRefused(5 * burst, attempt);
  const givenBack = Math.floor((perSecond * (performance.now() - start)) / 1000);
  expect(count).toBeGreaterThanOrEqual(burst);
  expect(count).toBeLessThanOrEqual(burst + givenBack + spared);
}

test("new tables are limited for an address, whatever it says that it forwards", async ({ server }) => {
  await expectLimit({ burst: 200, perSecond: 1 / 10 }, (n) =>
    call(server, "tables", { body: kingdom(), ...from(`192.0.2.${n % 250}`) }),
  );
});

test("a guesser of codes learns nothing, and neither friends at a table nor other addresses suffer", async ({
  serve,
}) => {
  const server = await serve("--behind-proxy");
  const table = await seatedTable(server, kingdom());
  // A code is known to be wrong only once it has been looked up, so those that are under way are still answered.
  await expectLimit({ burst: 60, perSecond: 1 / 2, spared: AT_ONCE }, (n) =>
    call(server, NO_TABLE, from([`2001:db8::${n}`, `[2001:db8::${n}]:80`, `[2001:db8::${n}]`][n % 3])),
  );
  const look = async (more) => (await call(server, `tables/${table.code}`, more)).status;
  const pub = from("2001:db8::ffff");
  expect(await Promise.all([look(pub), look({ ...pub, key: table.keys[1] }), look(from("2001:db8:1::"))])).toEqual([
    429, 200, 200,
  ]);
});

test("a key's commands are limited, and the table's other keys play on", async ({ server }) => {
  const table = await seatedTable(server, clans());
  await expectLimit({ burst: 1000, perSecond: 20 }, () =>
    table.send(1, { id: "again", after: 0, play: "1 set gold 1" }),
  );
  expect((await table.ask(2, { play: "2 set gold 1" })).status).toBe(200);
});

test("an address's streams are limited, and a closed one makes room", async ({ server }) => {
  const { code } = await seatedTable(server, clans());
  const streams = [];
  expect(await countUntilRefused(400, async () => streams[streams.push(await listen(server, code)) - 1])).toBe(300);
  streams[0].close();
  await expect.poll(async () => (await listen(server, code)).status).toBe(200);
});

test("readers that read nothing take no more memory as the journal grows", async ({ server }) => {
  const table = await seatedTable(server, kingdom([], { players: Array(8).fill("\u0001".repeat(40)) }));
  await table.ask(0, { hints: { allowed: true } });
  const megabytes = () => execFileSync("ps", ["-o", "rss=", "-p", `${server.process.pid}`]) / 1024;
  const sockets = range(1, 40).map(() => connect(server.port, "127.0.0.1").pause());
  await Promise.all(sockets.map((socket) => once(socket, "connect")));
  sockets.forEach((socket) => socket.write(`GET /api/tables/${table.code}/events HTTP/1.1\r\nHost: test\r\n\r\n`));
  // Each record is over 2 KB. The first half fills the system's buffers, and the second would take 300 MB to queue.
  const grow = (half) =>
    Promise.all(
      range(1, 8).map(async (seat) => {
        for (const n of range(1, 450))
          expect((await table.send(seat, { id: `${half} ${n}`, after: 0, hint: true })).status).toBe(200);
      }),
    );
  await grow("first");
  const before = megabytes();
  await grow("second");
  expect(megabytes() - before).toBeLessThan(40);
  sockets.forEach((socket) => socket.destroy());
});

test("tables of bots cannot starve a table of people", async ({ server }) => {
  const crowd = { players: Array(8).fill(""), bots: Array(8).fill("expert") };
  const codes = await Promise.all(
    range(1, 40).map(async () => (await call(server, "tables", { body: kingdom([], crowd) })).code),
  );
  const movesOfBots = async () =>
    (await Promise.all(codes.map((code) => call(server, `tables/${code}`)))).flatMap(({ save }) => save.moves).length;
  await expect.poll(movesOfBots).toBeGreaterThan(40);

  // Counted in the others' moves, and not in time.
  const table = await seatedTable(server, kingdom([], { ...crowd, bots: [null, ...crowd.bots.slice(1)] }));
  const stream = await listen(server, table.code);
  await table.ask(1, { play: "1 start 1" });
  const played = () => stream.records.filter((record) => record.change.played);
  await expect.poll(() => played().length).toBe(8);
  const [first, last] = [played()[0].at, played()[7].at];
  const streams = await Promise.all(codes.map((code) => listen(server, code)));
  await expect.poll(() => streams.every((other) => other.records.at(-1)?.at > last)).toBe(true);
  const meanwhile = streams.flatMap((other) => other.records).filter(({ at }) => first < at && at < last);
  expect(meanwhile.length).toBeLessThan(7 * 20);
});

test.describe("PostgreSQL", () => {
  test.use({ databaseKind: "PostgreSQL" });

  test("a table that has been idle for 30 days goes with its picture, and one that has not is kept", async ({
    server,
    database,
  }) => {
    const tables = [await seatedTable(server, gridGame(2)), await seatedTable(server, gridGame(2))];
    await server.stop();
    for (const [index, days] of [31, 29].entries()) {
      sql(database, `UPDATE journal SET written = written - ${days * 86_400} WHERE code = '${tables[index].code}'`);
    }
    await server.restart();
    expect([(await tables[0].read()).status, (await tables[1].read()).status]).toEqual([404, 200]);
    expect(sql(database, "SELECT code FROM table_pictures")).toBe(tables[1].code);
  });

  test("a database from a newer Pipsheet is refused by its version", async ({ server, database }) => {
    await server.stop();
    sql(database, "INSERT INTO _sqlx_migrations VALUES (99, 'later', now(), true, '', 0)");
    await expect(server.restart()).rejects.toThrow("a newer Pipsheet has brought it to version 99");
  });
});
