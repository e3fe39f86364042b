// The contract of `api/player/sync`.
import { backUp } from "./support/backups.js";
import { range } from "./support/client.js";
import { dumpOf } from "./support/databases.js";
import { Device, game, newPlayer } from "./support/device.js";
import { DATABASES, expect, NO_ROWS, refusal, test } from "./support/players.js";

const [A, B, C] = ["a", "b", "c"].map(game);

for (const databaseKind of DATABASES) {
  test.describe(databaseKind, () => {
    test.use({ databaseKind });

    test("a batch is taken only on top of all that the server has, and only once", async ({ ada, database, rows }) => {
      const laptop = await ada.link();
      const first = ada.batch({ [A]: "one", [B]: "two" }, 5);
      const taken = { status: 200, head: { [ada.writer]: 5 }, news: [], seen: { [ada.writer]: 5 }, devices: 2 };
      expect(await ada.offer({ batch: first })).toEqual(taken);
      expect(await ada.offer({ batch: first })).toEqual(taken);

      expect(await laptop.write({ [A]: "behind" })).toEqual({ ...taken, news: [first], isTaken: false });
      const second = laptop.batch({ [A]: null, [C]: "three" });
      expect((await laptop.sync({ batch: second })).isTaken).toBe(true);

      // Its first answers were lost, and the laptop has written since.
      const head = { [ada.writer]: 5, [laptop.writer]: 1 };
      expect(await ada.sync({ batch: first })).toMatchObject({ head, news: [second], seen: head });
      expect(ada.items).toEqual({ [A]: null, [B]: "two", [C]: "three" });

      const before = dumpOf(database);
      for (const number of [0, 4, 5]) expect((await ada.write({ [B]: "old" }, number)).head).toEqual(head);
      expect(await ada.sync()).toMatchObject({ head, news: [], seen: head });
      expect(dumpOf(database)).toBe(before);
      expect(rows()).toEqual({ ...NO_ROWS, players: 1, devices: 2, writers: 2, items: 3 });
    });

    test("news comes in pages of whole batches, with every text as it was sent", async ({ ada }) => {
      const [laptop, tablet] = [await ada.link(), await ada.link()];
      const odd = ["", "\0", 'a\0"b"\\u0000\\', "null", "'); --", "🎲\u2028\ufeff\r\n", "007"];
      await ada.write(Object.fromEntries(odd.map((text) => [game(text), text])));
      for (const round of range(1, 5))
        await ada.write(Object.fromEntries(range(1, 150).map((n) => [game(`${round}-${n}`), `${n}`.padEnd(2500)])));
      await ada.write({ [A]: "x".repeat(4 << 20) });
      await ada.write({ [B]: "soon written again" });
      await laptop.catchUp();
      await laptop.write({ [B]: "kept", [game("1-1")]: null });
      await laptop.write({});

      const pages = await tablet.catchUp();
      expect(tablet.items).toEqual(laptop.items);
      expect(odd.map((text) => tablet.items[game(text)])).toEqual(odd);
      expect(tablet.seen).toEqual({ [ada.writer]: 8, [laptop.writer]: 2 });
      const adas = pages.flatMap((page) => page.news).filter(({ stamp }) => stamp.writer === ada.writer);
      expect(adas.map(({ stamp }) => stamp.number)).toEqual(range(1, 7));
      expect(adas.map(({ changes }) => changes.length)).toEqual([7, 149, 150, 150, 150, 150, 1]);
      for (const { news } of pages.filter(({ news }) => news.length > 1))
        expect(JSON.stringify(news).length).toBeLessThan(1 << 20);
      expect(pages.length).toBeLessThan(6);
    });

    test("a device that is ahead of a restored server gets no news, and starts again", async ({ ada, server }) => {
      const laptop = await ada.link();
      await ada.write({ [A]: "backed up" });
      const restore = await backUp(server);
      await ada.write({ [A]: "lost" });
      await restore();
      await laptop.catchUp();
      await laptop.write({ [B]: "new" });

      const answer = await ada.write({ [C]: "not taken" });
      expect(answer).toMatchObject({ head: laptop.seen, news: [], seen: { [ada.writer]: 2 }, isTaken: false });
      Object.assign(ada, { seen: {}, items: {}, writer: "afresh" });
      await ada.catchUp();
      expect(ada.items).toEqual({ [A]: "backed up", [B]: "new" });
      expect((await ada.write({ [A]: "lost" })).isTaken).toBe(true);
    });

    test("no device reads or writes another player's things", async ({ ada, bo, server }) => {
      await ada.write({ [A]: "Ada's" });
      expect(await bo.sync()).toMatchObject({ head: {}, news: [] });
      const asAda = { player: ada.player, seen: ada.seen, batch: ada.batch({ [A]: null }) };
      expect(await bo.offer(asAda)).toEqual(refusal(409, "other-player"));
      expect(await new Device(server).offer(asAda)).toEqual(refusal(401, "unknown-device"));
      bo.writer = ada.writer;
      expect((await bo.write({ [A]: "Bo's" })).isTaken).toBe(true);
      expect((await bo.unlink(await ada.id())).list.map(({ id }) => id)).toEqual([await bo.id()]);

      for (const [device, text] of [
        [ada, "Ada's"],
        [bo, "Bo's"],
      ]) {
        expect((await device.offer({ seen: {} })).news[0].changes).toEqual([{ key: A, text }]);
      }
    });
  });
}

test("a batch that was answered outlasts a kill, and a long answer is compressed", async ({ ada, server }) => {
  await ada.write({ [A]: "roll 1 2\n".repeat(1000) });
  await server.stop("SIGKILL");
  await server.restart();
  const answer = await ada.fetch("player/sync", { body: { player: ada.player, seen: {} } });
  expect(answer.headers.get("content-encoding")).toMatch(/^(gzip|br)$/);
  expect((await answer.json()).news[0].changes).toEqual([{ key: A, text: ada.items[A] }]);
});

test("a batch with one bad part is refused whole, with the cause", async ({ ada }) => {
  const [good, stamp] = [
    { key: A, text: "good" },
    { writer: "w", number: 1 },
  ];
  const withChange = (change) => ({ batch: { stamp, changes: [good, change] } });
  const withStamp = (part) => ({ batch: { stamp: { ...stamp, ...part }, changes: [good] } });
  for (const [fields, status, cause] of [
    [withChange({ key: "other:game", text: "" }), 400, /must start with/],
    [withChange({ key: game("é".repeat(94)), text: "" }), 400, /200 bytes/],
    [withChange({ key: "pipsheet:live:x", text: "" }), 400, /live table/],
    [withChange(good), 400, /twice/],
    [withChange({ key: B, text: 7 }), 400, /expected a string/],
    [withStamp({ writer: "" }), 400, /stamp/],
    [withStamp({ writer: "\0" }), 400, /stamp/],
    [withStamp({ number: 1e19 }), 400, /stamp/],
    [withChange({ key: B, text: "x".repeat((4 << 20) + 1) }), 413, /4 MiB/],
    [withChange({ key: B, text: "x".repeat(9 << 20) }), 413, /KiB/],
    [{ batch: { stamp, changes: range(0, 20_000).map((id) => ({ key: game(id) })) } }, 413, /changes/],
    [{ table_keys: range(0, 1000).map(String) }, 413, /keys to tables/],
  ]) {
    const error = status === 400 ? "unreadable" : "too-large";
    expect(await ada.offer(fields)).toEqual({ status, error, message: expect.stringMatching(cause) });
  }
  expect((await ada.sync()).head).toEqual({});
});

test.describe("two servers on PostgreSQL", () => {
  test.use({ databaseKind: "PostgreSQL" });

  test("of racing batches and of racing joins one wins, also through PgBouncer", async ({
    server,
    serveOn,
    pgbouncer,
  }) => {
    const pooler = await pgbouncer("pool_mode = session", "ignore_startup_parameters = extra_float_digits");
    const servers = [server, await serveOn(pooler.url)];
    const strangers = () => [...servers, ...servers].map((server) => new Device(server));
    const [first, devices] = [await newPlayer(server), strangers()];
    for (const device of devices) await first.link(device);

    for (const round of range(1, 10)) {
      const writing = devices.map((device) => device.write({ [A]: device.writer, [game(round)]: device.writer }));
      const winners = (await Promise.all(writing)).flatMap(({ isTaken }, at) => (isTaken ? [devices[at].writer] : []));
      expect(devices.map(({ items }) => items[A])).toEqual(devices.map(() => winners[0]));
      expect(winners).toHaveLength(1);

      const code = await first.invite();
      const joins = await Promise.all(strangers().map((device) => device.join(code)));
      expect(joins.map(({ status }) => status).sort()).toEqual([200, 404, 404, 404]);
    }
    expect(await first.devices()).toHaveLength(15);
  });

  test("restoring a dump from before there were players leaves them in place", async ({ server, query }) => {
    const tables = "database_name, players, devices, link_codes, writers, items, table_keys";
    query(`DROP TABLE ${tables}; DELETE FROM _sqlx_migrations WHERE version = 4`);
    const restore = await backUp(server);
    await restore();
    const ada = await newPlayer(server);
    await ada.write({ [A]: "kept" });
    await restore();
    expect((await ada.offer({ seen: {} })).news[0].changes).toEqual([{ key: A, text: "kept" }]);
  });
});
