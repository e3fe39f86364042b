// The limits on disk and memory, and long games beside short ones.
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { connect } from "node:net";
import { call, clans, kingdom, range, seatedTable } from "./support/client.js";
import { commandAfter, fileOf } from "./support/databases.js";
import { DATABASES, expect, test } from "./support/storage.js";

const MEBIBYTE = 1 << 20;

const padded = (bytes) => ({ ...clans(), padding: "x".repeat(bytes) });
const battles = (count) => ({
  ...clans(),
  moves: range(1, count).map((at) => `${1 + (at % 2)} declare loss monster capture 3 kill 9`),
});
const mebibytesOf = (server) => execFileSync("ps", ["-o", "rss=", "-p", `${server.process.pid}`]) / 1024;
const from = (address) => ({ "X-Forwarded-For": address });

/** Gives the first answer that is no success, and how many came before it. */
async function untilRefused(most, attempt) {
  for (const count of range(0, most)) {
    const answer = await attempt(count);
    if (answer.status >= 300) return { count, ...answer };
  }
}

test("an address can post 32 MiB of saves, and its games and other addresses go on", async ({ serve, database }) => {
  const server = await serve("--behind-proxy");
  const post = (body, address) => call(server, "tables", { body, headers: from(address) });
  const large = JSON.stringify(padded(2_000_000));
  const { code, key } = await post(kingdom([], { own: [1] }), "192.0.2.1");
  const refusal = await untilRefused(20, (count) => post(large, `192.0.2.1:${5000 + count}`));
  expect(refusal).toMatchObject({ count: 16, status: 429, message: expect.stringContaining("stored too much") });

  const body = { id: "1", after: 1, rename: { seat: 1, name: "Di" } };
  expect((await call(server, `tables/${code}/commands`, { key, body, headers: from("192.0.2.1") })).status).toBe(200);
  expect((await call(server, `tables/${code}`)).save.own).toEqual([1]);
  expect((await post(large, "192.0.2.2:5000")).status).toBe(201);
  await server.stop();
  expect(statSync(fileOf(database)).size).toBeLessThan(34 * MEBIBYTE);
});

for (const databaseKind of DATABASES) {
  test.describe(databaseKind, () => {
    test.use({ databaseKind });

    test("a server that is filling up takes no new tables, and then no moves, also after a restart", async ({
      serve,
    }) => {
      const server = await serve("--disk-mib", "2");
      const table = await seatedTable(server, { ...clans(), players: Array(5).fill("\u0001".repeat(40)) });
      const [full, post] = [
        { status: 503, message: expect.stringContaining("full") },
        () => call(server, "tables", { body: padded(200_000) }),
      ];
      const refusal = await untilRefused(20, post);
      expect(refusal).toMatchObject(full);
      // There is room for nine, less what SQLite's own empty tables take.
      expect(databaseKind === "SQLite" ? [7, 8] : [8, 9]).toContain(refusal.count);
      await server.stop();
      await server.restart();
      expect(await post()).toMatchObject(full);
      expect((await call(server, "health")).status).toBe(200);

      const change = (count) => table.send(0, { id: `${count}`, after: 0, dice: { real: count % 2 === 0 } });
      const last = await untilRefused(500, change);
      expect(last).toMatchObject(full);
      expect(last.count).toBeGreaterThan(20);
      expect(await call(server, "health")).toMatchObject(full);
      expect([(await table.read()).status, (await change(0)).status]).toEqual([200, 200]);
    });
  });
}

test("the cap on memory holds, and a table that was dropped comes back", async ({ serve }) => {
  const server = await serve("--memory-mib", "8");
  // Each kind alone would take over 40 MiB.
  const saves = [
    { ...clans(), moves: Array(1_500).fill("1 set gold 1") },
    { ...clans(), ...Object.fromEntries(range(1, 8_000).map((number) => [`f${number}`, 0])) },
  ];
  const open = async (body) => {
    const { code } = await call(server, "tables", { body });
    expect((await call(server, `tables/${code}`)).status).toBe(200);
    return code;
  };
  const [first] = await Promise.all(saves.map(open));
  const before = mebibytesOf(server);
  for (const save of saves.flatMap((save) => Array(45).fill(save))) await open(save);
  // The rest is for the database's caches and the calls themselves.
  expect(mebibytesOf(server) - before).toBeLessThan(8 + 24);
  expect((await call(server, `tables/${first}`)).save.moves).toEqual(saves[0].moves);
});

test("long saves on their way take 64 MiB at most, and short ones are still served", async ({ server }) => {
  const { code } = await call(server, "tables", { body: padded(2_000_000) });
  const sockets = [];
  const sendAllButTheEnd = () =>
    new Promise((sent) => {
      const socket = connect(server.port, "127.0.0.1").on("error", sent);
      socket.write(`POST /api/tables HTTP/1.1\r\nHost: test\r\nContent-Length: ${4 * MEBIBYTE + 1}\r\n\r\n`);
      sockets.push(socket);
      socket.write(" ".repeat(4 * MEBIBYTE), sent);
    });
  const read = async () => (await call(server, `tables/${code}`)).status;
  const follow = async () => {
    const reading = async (response) => (await response.body.getReader().read(), "sent");
    return fetch(`${server.url}api/tables/${code}/events`)
      .then(reading)
      .catch(() => "cut off");
  };
  expect([await read(), await follow()]).toEqual([200, "sent"]);
  await Promise.all(range(1, 15).map(sendAllButTheEnd));
  // Whichever asks last is refused, which may be one of these senders, so another takes its place.
  await expect.poll(() => sendAllButTheEnd().then(read), { timeout: 60_000 }).toBe(429);
  await expect.poll(() => sendAllButTheEnd().then(follow), { timeout: 60_000 }).toBe("cut off");
  expect((await (await seatedTable(server, clans())).read()).status).toBe(200);
  sockets.forEach((socket) => socket.destroy());
  await expect.poll(read).toBe(200);
});

test("reading a long game, and taking seats at it, holds up no other table", async ({ database, folder, serveOn }) => {
  const server = await serveOn(database.url, [], commandAfter(folder, "export TOKIO_WORKER_THREADS=1"));
  const short = await seatedTable(server, clans());
  const { code } = await call(server, "tables", { body: battles(15_000) });
  // Counted in the other table's answers, and not in time. A server that is held up gives one or two.
  for (const [path, body] of [[code], [`${code}/seats/1`, {}]]) {
    let [answer, meanwhile] = [undefined, 0];
    call(server, `tables/${path}`, { body }).then((arrived) => (answer = arrived));
    while (!answer) meanwhile += (await short.read()).status === 200;
    expect(answer.status).toBe(200);
    expect(meanwhile).toBeGreaterThan(8);
  }
});
