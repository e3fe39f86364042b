// Linking devices by a code, unlinking them, and deleting a copy.
import { backUp } from "./support/backups.js";
import { clans, range } from "./support/client.js";
import { dumpOf } from "./support/databases.js";
import { Device, game, newPlayer } from "./support/device.js";
import { DATABASES, expect, NO_ROWS, refusal, test } from "./support/players.js";

const BAD_CODE = refusal(404, "bad-code");
const STRANGER = { status: 200, player: null, is_stranger: true, is_off: false };

async function expectShutOut(device) {
  const unknown = refusal(401, "unknown-device");
  expect(await device.call("player")).toEqual(STRANGER);
  expect(await device.write({ [game("back")]: "again" })).toEqual(unknown);
  expect(await device.call("player/devices")).toEqual(unknown);
  expect(await device.call("player/codes", { method: "POST" })).toEqual(unknown);
  expect(await device.unlink("0".repeat(32))).toEqual(unknown);
}

for (const databaseKind of DATABASES) {
  test.describe(databaseKind, () => {
    test.use({ databaseKind });

    test("a code says whose it is, and is good once and for ten minutes", async ({ ada, server, query }) => {
      const [laptop, late] = [new Device(server), new Device(server)];
      const [replaced, code] = [await ada.invite(), await ada.invite()];
      expect(await laptop.askWhose(code)).toEqual({ status: 200, name: null, games: 0, is_own: false });
      const things = { [game(1)]: "{}", [game(2)]: "{}", [game(3)]: null, "pipsheet:GAME:4": "{}" };
      await ada.write({ ...things, "pipsheet:preference:own-name": JSON.stringify('A"da') });
      expect(await ada.askWhose(code)).toEqual({ status: 200, name: 'A"da', games: 2, is_own: true });
      expect(await laptop.join(replaced)).toEqual(BAD_CODE);

      await laptop.wish("stop");
      const joined = await laptop.join(code.toLowerCase().replaceAll("-", " "), `\0${"é".repeat(70)}`);
      expect(joined).toEqual({ status: 200, player: ada.player, is_stranger: false, is_off: false });
      expect(laptop.secret).not.toBe(ada.secret);
      const own = (await laptop.devices()).find((device) => device.is_this_one);
      expect(own).toMatchObject({ name: `\0${"é".repeat(59)}`, last_seen: expect.stringMatching(/^\d{4}-.*Z$/) });
      for (const wrong of [code, "", "\0"]) expect(await late.join(wrong)).toEqual(BAD_CODE);

      const [next, age] = [
        await ada.invite(),
        (seconds) => query(`UPDATE link_codes SET expires = expires - ${seconds}`),
      ];
      age(7 * 60);
      expect((await late.askWhose(next)).status).toBe(200);
      age(3 * 60);
      expect([await late.askWhose(next), await late.join(next)]).toEqual([BAD_CODE, BAD_CODE]);

      const { secret } = laptop;
      expect((await laptop.join(await ada.invite())).player).toBe(ada.player);
      expect([laptop.secret, (await ada.devices()).length]).toEqual([secret, 2]);
    });

    test("the player whom a device leaves goes only if nothing of theirs is lost", async ({ ada, server, query }) => {
      const [spent, behind, shared] = await Promise.all(range(1, 3).map(() => newPlayer(server)));
      for (const device of [spent, behind, shared]) await device.write({ [game(1)]: "theirs" });
      await behind.offer({ batch: behind.batch({ [game(2)]: "unseen" }) });
      const staying = await shared.link();
      const kept = [behind.player, shared.player].sort();
      for (const device of [spent, behind, shared]) await ada.link(device);

      expect(query("SELECT DISTINCT player FROM items ORDER BY player").split("\n")).toEqual(kept);
      expect(query("SELECT COUNT(*) FROM players")).toBe("3");
      expect([(await ada.devices()).length, (await staying.devices()).length]).toEqual([4, 1]);
    });

    test("Delete leaves no row, and another device does not put it back", async ({ ada, database, rows }) => {
      const laptop = await ada.link();
      await ada.write(Object.fromEntries(range(1, 1200).map((id) => [game(id), "a game of Ada's"])));
      await ada.call("tables", { body: clans() });
      await laptop.invite();
      expect(rows()).toEqual({ players: 1, devices: 2, link_codes: 1, writers: 1, items: 1200, table_keys: 1 });

      expect(await ada.wish("delete")).toEqual({ status: 200, player: null, is_stranger: false, is_off: true });
      expect(ada.secret).toBeUndefined();
      await expectShutOut(laptop);
      expect(rows()).toEqual(NO_ROWS);
      expect(dumpOf(database)).not.toContain(ada.player);
    });
  });
}

test("an unlinked device is shut out with its code, until a backup brings it back", async ({ ada, server }) => {
  const laptop = await ada.link();
  const [code, restore] = [await laptop.invite(), await backUp(server)];
  expect((await ada.unlink(await laptop.id())).list).toMatchObject([{ name: "Phone", is_this_one: true }]);
  await expectShutOut(laptop);
  expect(await laptop.join(code)).toEqual(BAD_CODE);
  await restore();
  expect((await laptop.call("player")).player).toBe(ada.player);
});

test("a device can unlink itself, unless it is the last", async ({ ada }) => {
  const laptop = await ada.link();
  expect((await laptop.unlink(await laptop.id())).list).toMatchObject([{ name: "Phone", is_this_one: false }]);
  await expectShutOut(laptop);
  expect(await ada.unlink(await ada.id())).toEqual(refusal(403, "forbidden"));
  for (const id of ["%00", "%ff"]) expect((await ada.unlink(id)).list).toHaveLength(1);
  expect((await laptop.start()).player).not.toBe(ada.player);
});
