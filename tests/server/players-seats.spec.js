// A seat is a player's, and asking for a table's events once.
import { randomUUID } from "node:crypto";
import { call, clans, idsOf, kingdom, listen, range, seatedTable } from "./support/client.js";
import { Device } from "./support/device.js";
import { DATABASES, expect, refusal, test } from "./support/players.js";

const UNKNOWN_KEY = refusal(401, "unknown-key");
const RENAME = { rename: { seat: 1, name: "Ann" } };

const asPlayer = (phone) => ({ Authorization: `Player ${phone}` });
const withKey = (key) => ({ Authorization: `Bearer ${key}` });
const yours = async (device, code) => (await device.call(`tables/${code}`)).yours;

async function ask(device, code, headers, what) {
  const body = { id: randomUUID(), after: (await device.call(`tables/${code}`)).seq, ...what };
  return device.call(`tables/${code}/commands`, { headers, body });
}

for (const databaseKind of DATABASES) {
  test.describe(databaseKind, () => {
    test.use({ databaseKind });

    test("another device plays the seat and is the host, also in the rematch", async ({ ada, bo, server }) => {
      const { code } = await ada.call("tables", { body: kingdom([], { mode: "pencil" }) });
      await bo.call(`tables/${code}/seats/2`, { body: {} });
      const laptop = await ada.link();
      expect([await yours(laptop, code), await yours(bo, code)]).toEqual([[1], [2]]);
      const further = await laptop.call(`tables/${code}/seats/1`, { body: {}, headers: asPlayer(1) });
      expect(further).toEqual({ status: 200, code, key: "", phone: 1 });

      const stream = await listen(server, code, { headers: { ...laptop.headers, ...asPlayer(1) } });
      await expect.poll(() => stream.beats.at(-1)?.phones).toEqual([1]);
      for (const [device, headers] of [
        [bo, asPlayer(1)],
        [laptop, asPlayer(0)],
        [laptop, asPlayer("one")],
        [laptop, { ...asPlayer(1), "Pipsheet-Device": null }],
        [new Device(server), asPlayer(1)],
      ]) {
        expect(await ask(device, code, headers, RENAME)).toEqual(UNKNOWN_KEY);
        expect(await device.call(`tables/${code}/seats/3`, { body: {}, headers })).toEqual(UNKNOWN_KEY);
        expect(await device.call(`tables/${code}/events`, { headers })).toEqual(UNKNOWN_KEY);
      }

      expect((await ask(bo, code, asPlayer(2), { play: "end" })).status).toBe(403);
      for (const what of [{ play: "end" }, { rematch: true }])
        expect((await ask(laptop, code, asPlayer(1), what)).status).toBe(200);
      await expect.poll(() => stream.records.at(-1).change.arranged?.rematch).toBeTruthy();
      const { rematch } = stream.records.at(-1).change.arranged;
      expect([await yours(laptop, rematch), await yours(bo, rematch)]).toEqual([[1], [2]]);
      expect((await ask(laptop, rematch, asPlayer(1), { start: true })).status).toBe(200);
    });

    test("an unlinked device loses the seats that it took, and the others keep them", async ({ ada, server }) => {
      const { code, key: hostKey } = await call(server, "tables", { body: clans() });
      const [lost, claim] = [new Device(server), { body: { claim: "secret" } }];
      await lost.start();
      const { key } = await lost.call(`tables/${code}/seats/1`, claim);
      await ada.link(lost);
      await ada.sync({ table_keys: [hostKey] });
      expect(await yours(ada, code)).toEqual([1, 2]);
      expect((await ask(lost, code, withKey(key), RENAME)).status).toBe(200);

      await ada.unlink(await lost.id());
      expect(await ask(lost, code, withKey(key), RENAME)).toEqual(UNKNOWN_KEY);
      await server.stop().then(server.restart);
      await lost.start();
      expect((await lost.sync({ table_keys: [key] })).status).toBe(200);
      expect(await yours(lost, code)).toBeUndefined();
      for (const headers of [withKey(key), asPlayer(2)]) {
        expect(await ask(lost, code, headers, RENAME)).toEqual(UNKNOWN_KEY);
        expect(await lost.call(`tables/${code}/events`, { headers })).toEqual(UNKNOWN_KEY);
      }
      expect(await lost.call(`tables/${code}/seats/1`, claim)).toEqual(UNKNOWN_KEY);

      expect((await ask(ada, code, asPlayer(2), { play: "1 set gold 3" })).status).toBe(200);
      expect((await ask(new Device(server), code, withKey(hostKey), RENAME)).status).toBe(200);
      await ada.link(lost);
      expect((await ask(lost, code, withKey(key), RENAME)).status).toBe(200);
    });
  });
}

test("keys are kept though their batch is not, and a copy that is off gets none", async ({ ada, server }) => {
  const table = await seatedTable(server, clans());
  const answer = await ada.sync({ seen: { ahead: 1 }, batch: ada.batch({}), table_keys: table.keys.slice(2) });
  expect([answer.isTaken, await yours(ada, table.code)]).toEqual([false, [3, 4]]);
  await ada.wish("stop");
  expect(await yours(ada, (await ada.call("tables", { body: clans() })).code)).toBeUndefined();
});

test("Stop, Delete and unlinking oneself leave a device's keys working", async ({ ada, server }) => {
  const leavings = [
    async (device) => device.unlink(await device.id()),
    (device) => device.wish("stop"),
    (device) => device.wish("delete"),
  ];
  for (const leave of leavings) {
    const device = await ada.link();
    const { code, key } = await device.call("tables", { body: clans() });
    expect((await leave(device)).status).toBe(200);
    expect((await ask(new Device(server), code, withKey(key), RENAME)).status).toBe(200);
  }
});

test("asked once, the events end after saying who is here, and the caller is not", async ({ server }) => {
  const table = await seatedTable(server, clans());
  for (const gold of range(1, 20)) await table.ask(1, { play: `1 set gold ${gold}` });
  const staying = await listen(server, table.code, { key: table.keys[1] });
  await Promise.all(range(2, 300).map(() => listen(server, table.code, { query: "?after=24" })));
  expect((await call(server, `tables/${table.code}/events`)).status).toBe(429);

  for (const after of [0, 22, 24]) {
    const once = await listen(server, table.code, { key: table.keys[2], query: `?once=true&after=${after}` });
    expect(await once.ended).toBe("cleanly");
    expect([idsOf(once), once.beats]).toEqual([range(after + 1, 24), [{ seq: 24, phones: [2] }]]);
  }
  expect(staying.beats.flatMap(({ phones }) => phones)).not.toContain(3);
});
