// Tables of Kingdom Dice on our server, each with four phones.
import { Agent, request } from "node:http";
import { createParser } from "eventsource-parser";
import { fixture } from "../../tests/browser/support/app.js";
import { seatedTable } from "../../tests/server/support/client.js";

const SEATS = [1, 2, 3, 4];
const SOLO = fixture("kingdom-long-reign");
/** Four seats play the same long game. Each move is judged by the rules. */
const MOVES = SOLO.moves.flatMap((move) => (/^\d/.test(move) ? SEATS.map((seat) => seat + move.slice(1)) : [move]));
const agent = new Agent({ keepAlive: true });

/** @param {{url: string}} server @returns {Promise<import("./load.js").Table>} */
export async function openTable(server) {
  const table = await seatedTable(server, { ...SOLO, players: SEATS.map(String), moves: [], real_dice: true });
  const call = (/** @type {string} */ path, /** @type {number} */ seat, options = {}) =>
    request(`${server.url}api/tables/${table.code}/${path}`, {
      headers: { authorization: `Bearer ${table.keys[seat]}` },
      ...options,
    });
  let [{ seq }, played, arrive] = [await table.read(), 0, () => {}];

  const listen = (/** @type {number} */ seat) =>
    new Promise((resolve, reject) => {
      const parser = createParser({ onEvent: (event) => event.id && arrive() });
      const stream = call(`events?after=${seq}`, seat, { agent: false });
      stream
        .on("response", (response) => resolve(response.setEncoding("utf8").on("data", parser.feed)))
        .on("error", reject)
        .end();
    });
  const streams = await Promise.all(SEATS.map(listen));

  const play = () =>
    new Promise((resolve, reject) => {
      const move = MOVES[played++];
      let awaited = SEATS.length + 1;
      arrive = () => --awaited === 0 && resolve(undefined);
      call("commands", parseInt(move) || 0, { agent, method: "POST" })
        .on("response", (response) =>
          response.resume().statusCode === 200 ? arrive() : reject(new Error(`${move}: ${response.statusCode}`)),
        )
        .on("error", reject)
        .end(JSON.stringify({ id: `${played}`, after: seq++, play: move }));
    });
  return { play, isOver: () => played === MOVES.length, close: () => streams.forEach((stream) => stream.destroy()) };
}
