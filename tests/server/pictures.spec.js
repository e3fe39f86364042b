// The pictures of a table and of a player, on both databases.
import { FLAT, gridGame, idOf } from "../browser/support/sheets.js";
import { call, seatedTable } from "./support/client.js";
import { DATABASES, expect, test } from "./support/players.js";

const ID = idOf(FLAT);
const PAGE = Buffer.from("<svg xmlns='http://www.w3.org/2000/svg' onload='alert(1)'/>");
const withoutPicture = () => gridGame(2, [], { pictures: undefined });
const send = (server, path, body, headers) =>
  fetch(`${server.url}api/${path}`, { method: body ? "POST" : "GET", body, headers });

for (const databaseKind of DATABASES) {
  test.describe(databaseKind, () => {
    test.use({ databaseKind });

    test("a table's picture is fetched by its code alone, and never as a page", async ({ server }) => {
      const [{ code }, other] = [await seatedTable(server, gridGame(2)), await seatedTable(server, withoutPicture())];
      const answer = await send(server, `tables/${code}/pictures/${ID}`);
      expect(Buffer.from(await answer.arrayBuffer())).toEqual(FLAT);
      expect(Object.fromEntries(answer.headers)).toMatchObject({
        "content-type": "image/png",
        "content-disposition": "attachment",
        "content-security-policy": "default-src 'none'; sandbox",
        "x-content-type-options": "nosniff",
      });
      expect((await send(server, `tables/${other.code}/pictures/${ID}`)).status).toBe(404);
      expect(JSON.stringify(await call(server, `tables/${code}`))).not.toContain("base64");
    });

    test("a table takes only the picture that its game names, from its players", async ({ server }) => {
      const { code, keys } = await seatedTable(server, withoutPicture());
      const bring = async (id, body, headers = { authorization: `Bearer ${keys[1]}` }) =>
        (await send(server, `tables/${code}/pictures/${id}`, body, headers)).status;
      const other = Buffer.concat([FLAT, Buffer.of(0)]);
      expect([
        await bring(ID, FLAT, {}),
        await bring(ID, other),
        await bring(idOf(other), other),
        await bring(idOf(PAGE), PAGE),
      ]).toEqual([401, 400, 404, 400]);
      expect(await bring(ID, Buffer.concat([FLAT, Buffer.alloc(3 << 20)]))).toBe(413);
      expect([await bring(ID, FLAT), await bring(ID, FLAT)]).toEqual([200, 200]);
      expect(await (await send(server, `tables/${code}/pictures`)).json()).toEqual([ID]);
    });

    test("a player's picture reaches their devices and nobody else", async ({ ada, bo }) => {
      const path = `player/pictures/${ID}`;
      expect((await ada.fetch(path, { body: FLAT })).status).toBe(200);
      expect((await ada.fetch(`player/pictures/${idOf(PAGE)}`, { body: PAGE })).status).toBe(400);
      expect(Buffer.from(await (await (await ada.link()).fetch(path)).arrayBuffer())).toEqual(FLAT);
      expect((await bo.fetch(path)).status).toBe(404);
    });
  });
}
