// Tables of Kingdom Dice on our server, each with four phones.
import { createParser } from "eventsource-parser";
import { Client } from "undici";
import { fixture } from "../../tests/browser/support/app.js";
import { seatedTable } from "../../tests/server/support/client.js";

const SEATS = [1, 2, 3, 4];
const SOLO = fixture("kingdom-long-reign");
/** Four seats play the same long game. Each move is judged by the rules. */
const MOVES = SOLO.moves.flatMap((move) => (/^\d/.test(move) ? SEATS.map((seat) => seat + move.slice(1)) : [move]));
/**
 * Resolves when the answer ends, and rejects on any status but 200. It is undici's lowest interface, since the phones
 * share the server's cores, and `node:http` takes nearly as much of them as the server does.
 * @param {Client} connection
 * @param {import("undici").Dispatcher.DispatchOptions} request
 * @param {{onOpen?: (hangUp: () => void) => void, onText?: (text: string) => void}} [stream]
 */
const send = (connection, request, { onOpen, onText } = {}) =>
  new Promise((onComplete, onError) => {
    let hangUp = () => {};
    connection.dispatch(request, {
      onConnect: (abort) => (hangUp = abort),
      onHeaders(status) {
        if (status !== 200) throw new Error(`${request.body ?? request.path}: ${status}`);
        return (onOpen?.(hangUp), true);
      },
      onData: (bytes) => (onText?.(bytes.toString()), true),
      onComplete,
      onError,
    });
  });

/** @param {{url: string}} server @returns {Promise<import("./load.js").Table>} */
export async function openTable(server) {
  const table = await seatedTable(server, { ...SOLO, players: SEATS.map(String), moves: [], real_dice: true });
  const connect = () => new Client(new URL(server.url).origin);
  const forCommands = connect();
  const call = (/** @type {string} */ path, /** @type {number} */ seat) => ({
    path: `/api/tables/${table.code}/${path}`,
    headers: { authorization: `Bearer ${table.keys[seat]}` },
  });
  let [{ seq }, played, arrive] = [await table.read(), 0, () => {}];

  /** @param {number} seat @returns {Promise<() => void>} */
  const listen = (seat) =>
    new Promise((onOpen, reject) => {
      const parser = createParser({ onEvent: (event) => event.id && arrive() });
      send(connect(), { ...call(`events?after=${seq}`, seat), method: "GET" }, { onOpen, onText: parser.feed }).catch(
        reject,
      );
    });
  const hangUps = await Promise.all(SEATS.map(listen));

  const play = () =>
    new Promise((resolve, reject) => {
      const move = MOVES[played++];
      let awaited = SEATS.length + 1;
      arrive = () => --awaited === 0 && resolve(undefined);
      const body = JSON.stringify({ id: `${played}`, after: seq++, play: move });
      send(forCommands, { ...call("commands", parseInt(move) || 0), method: "POST", body }).then(arrive, reject);
    });
  return { play, isOver: () => played === MOVES.length, close: () => hangUps.forEach((hangUp) => hangUp()) };
}
