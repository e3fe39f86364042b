// A device's cookies, the header that guards them, and keeping secrets.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { COMMAND } from "../browser/support/app.js";
import { clans } from "./support/client.js";
import { dumpOf } from "./support/databases.js";
import { Device, game } from "./support/device.js";
import { browserTest } from "./support/fixtures.js";
import { DATABASES, expect, NO_ROWS, refusal, test } from "./support/players.js";

const START = { start: { device: "Phone" } };
const NOBODY = { status: 200, player: null, is_stranger: false, is_off: false };
const LASTING = ["HttpOnly", `Max-Age=${400 * 86_400}`, "SameSite=Strict"];

const attributesOf = (answer) => answer.headers.getSetCookie().map((line) => line.split("; ").slice(1).sort());

test("a visit and Stop make nothing, and Start makes one player", async ({ server, rows }) => {
  const device = new Device(server);
  expect([await device.call("player"), device.cookies.size]).toEqual([NOBODY, 0]);
  await device.wish("stop");
  expect(await device.call("player")).toEqual({ ...NOBODY, is_off: true });
  expect(rows()).toEqual(NO_ROWS);

  const known = await device.start();
  expect(known).toEqual({ ...NOBODY, player: expect.any(String) });
  expect(await device.wish("stop")).toEqual({ ...known, is_off: true, has_no_copy: true });
  expect([await device.start(), await device.call("player")]).toEqual([known, known]);
  expect(rows()).toEqual({ ...NO_ROWS, players: 1, devices: 1 });
});

test("scripts and other sites get no cookie, and each visit renews them", async ({ server, query }) => {
  const device = new Device(server);
  expect(attributesOf(await device.fetch("player", { body: START }))).toEqual([LASTING]);
  await device.wish("stop");
  const secure = [...LASTING, "Secure"];
  const headers = { "Pipsheet-Device": "https", Cookie: `other=caf\xe9; ${device.headers.Cookie}` };
  expect(attributesOf(await device.fetch("player", { headers }))).toEqual([secure, secure]);
  expect(attributesOf(await device.fetch("player/devices"))).toEqual([]);

  const seenAfterVisit = async (age) => {
    const time = Math.floor(Date.now() / 1000) - age;
    query(`UPDATE devices SET seen = ${time}; UPDATE players SET seen = ${time}`);
    await device.call("player");
    return query(`SELECT devices.seen > ${time}, players.seen > ${time} FROM devices, players`);
  };
  expect([await seenAfterVisit(600), await seenAfterVisit(4000)]).toEqual(["0|0", "1|1"]);
});

test("two databases on one host keep their cookies apart", async ({ ada, server, serveOn, folder }) => {
  const there = new Device(await serveOn(`sqlite:${join(folder, "other")}`), ada.cookies);
  expect(await there.call("player")).toEqual(NOBODY);
  await there.start();
  await there.wish("delete");
  await server.stop();
  await server.restart();
  expect(await ada.call("player")).toEqual({ ...NOBODY, player: ada.player });
});

test("a call without the header changes nothing, and no preflight is granted", async ({ ada, database, rows }) => {
  const laptop = await ada.link();
  const code = await ada.invite();
  const before = dumpOf(database);
  for (const [path, body] of [
    ["player"],
    ["player", "delete"],
    ["player", START],
    ["player/sync", { player: ada.player, seen: {}, batch: ada.batch({ [game(1)]: "" }) }],
    ["player/devices"],
    [`player/devices/${await laptop.id()}/unlink`, {}],
    ["player/codes", {}],
    ["player/inviter", { code }],
  ]) {
    for (const value of [null, "yes"]) {
      const answer = await ada.fetch(path, { body, headers: { "Pipsheet-Device": value } });
      expect({ status: answer.status, ...(await answer.json()) }).toEqual(refusal(403, "forbidden"));
      expect(attributesOf(answer)).toEqual([]);
    }
    const asking = { "Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "pipsheet-device" };
    const headers = { ...asking, Origin: "http://127.0.0.1:1", "Pipsheet-Device": null };
    const preflight = await ada.fetch(path, { method: "OPTIONS", headers });
    expect([preflight.ok, preflight.headers.get("access-control-allow-origin")]).toEqual([false, null]);
  }
  expect(dumpOf(database)).toBe(before);
  await ada.call("tables", { body: clans(), headers: { "Pipsheet-Device": null } });
  expect(rows().table_keys).toBe(0);
});

for (const databaseKind of DATABASES) {
  test.describe(databaseKind, () => {
    test.use({ databaseKind });

    test("no secret is in the log, the database or a backup", async ({ ada, server, database, folder, query }) => {
      const [laptop, used] = [new Device(server), await ada.invite()];
      await laptop.join(used);
      const [{ key }, brought, code] = [
        await ada.call("tables", { body: clans() }),
        "k".repeat(32),
        await ada.invite(),
      ];
      await ada.sync({ batch: ada.batch({ [game(1)]: "in the clear" }), table_keys: [brought] });

      const stored = [dumpOf(database)];
      if (databaseKind === "SQLite") {
        execFileSync(COMMAND, ["backup", join(folder, "copy"), "--database", database.url]);
        stored.push(readFileSync(join(folder, "copy"), "latin1"));
      }
      for (const text of stored) expect(text).toContain("in the clear");

      // Only a failure is logged.
      query("DROP TABLE link_codes; DROP TABLE table_keys");
      expect(await laptop.join(code)).toEqual(refusal(503, "unavailable"));
      expect(await ada.sync({ table_keys: [brought] })).toEqual(refusal(503, "unavailable"));
      await expect.poll(() => server.log).toMatch(/link_codes.*table_keys/s);

      const codes = [used, code].flatMap((code) => [code, code.replaceAll("-", "")]);
      const secrets = [ada.secret, laptop.secret, key, brought, ...codes];
      for (const text of [...stored, server.log]) expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
    });
  });
}

browserTest(
  "behind nginx, a browser's cookie reaches every call under the sub-path",
  async ({ serve, nginx, page }) => {
    const proxy = await nginx(await serve("--behind-proxy"));
    // A page of that origin, with no app to make calls of its own.
    await page.route(proxy.url, (route) => route.fulfill({ contentType: "text/html", body: "<title>Blank</title>" }));
    await page.goto(proxy.url);
    const call = (path, body) =>
      page.evaluate(
        async ([path, body]) => {
          const options = { method: body ? "POST" : "GET", headers: { "Pipsheet-Device": "http" }, body };
          return (await fetch(`api/${path}`, options)).json();
        },
        [path, JSON.stringify(body)],
      );
    const { player } = await call("player", START);
    expect(await page.context().cookies()).toMatchObject([{ path: "/pipsheet/api", httpOnly: true }]);
    const batch = { stamp: { writer: "w", number: 1 }, changes: [{ key: game(1), text: '"'.repeat(3 << 20) }] };
    expect((await call("player/sync", { player, seen: {}, batch })).head).toEqual({ w: 1 });
    const { code } = await call("tables", clans());
    expect((await call(`tables/${code}`)).yours).toEqual([1]);
  },
);
