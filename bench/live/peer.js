// Tables on boardgame.io's server, each with four phones.
import { fork } from "node:child_process";
import { once } from "node:events";
import { io } from "socket.io-client";

const SEATS = ["0", "1", "2", "3"];

export async function startPeer() {
  const child = fork(new URL("peer-server.js", import.meta.url), { env: { NODE_ENV: "production" } });
  const [port] = await once(child, "message");
  return {
    url: `http://127.0.0.1:${port}/`,
    process: child,
    stop: () => Promise.all([once(child, "exit"), child.kill()]),
  };
}

/** @param {{url: string}} server @returns {Promise<import("./load.js").Table>} */
export async function openTable(server) {
  const post = async (/** @type {string} */ path, /** @type {object} */ body) => {
    const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    return (await fetch(`${server.url}games/sheets/${path}`, options)).json();
  };
  const { matchID } = await post("create", { numPlayers: SEATS.length });
  let [played, arrive] = [0, () => {}];
  const phones = [];
  for (const playerID of SEATS) {
    const { playerCredentials: credentials } = await post(`${matchID}/join`, { playerID, playerName: playerID });
    const socket = io(`${server.url}sheets`, { transports: ["websocket"], forceNew: true }).on("update", () =>
      arrive(),
    );
    await new Promise((resolve) =>
      socket.once("sync", resolve).emit("sync", matchID, playerID, credentials, SEATS.length),
    );
    phones.push({ socket, playerID, credentials });
  }

  const play = () =>
    new Promise((resolve) => {
      const { socket, playerID, credentials } = phones[played % SEATS.length];
      let awaited = SEATS.length;
      arrive = () => --awaited === 0 && resolve(undefined);
      const payload = { type: "mark", args: [played % 60], playerID, credentials };
      socket.emit("update", { type: "MAKE_MOVE", payload }, played++, matchID, playerID);
    });
  return { play, isOver: () => false, close: () => phones.forEach(({ socket }) => socket.close()) };
}
