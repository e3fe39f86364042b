// Whether the server's memory grows with the number of players who are not connected.
// Usage: node bench/players.js PROGRAM [PLAYERS]
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { game, newPlayer } from "../tests/server/support/device.js";
import { scratchFolder, startPipsheet } from "../tests/server/support/processes.js";

/** @typedef {{ url: string, process: import("node:child_process").ChildProcess }} Server */

const FIRST_PLAYERS = 100;
const AT_ONCE = 4;
const GAMES_EACH = 10;
const BYTES_OF_A_GAME = 2000;

/**
 * A new player stores games and a table's key, reads them back as a new device would, and never calls again.
 * @param {Server} server
 */
async function visit(server) {
  const device = await newPlayer(server);
  const games = Array.from({ length: GAMES_EACH }, (_, id) => [game(id), device.player.padEnd(BYTES_OF_A_GAME, ".")]);
  const stored = await device.sync({ batch: device.batch(Object.fromEntries(games)), table_keys: [device.writer] });
  const { news } = await device.offer({ seen: {} });
  if (news?.[0]?.changes.length !== GAMES_EACH) throw new Error(`A copy was not kept: ${stored.message}`);
}

/**
 * Gives the server's resident MiB once so many more players have come and gone.
 * @param {Server} server
 * @param {number} players
 */
async function mebibytesAfter(server, players) {
  let left = players;
  const visitors = Array.from({ length: AT_ONCE }, async () => {
    while (left-- > 0) await visit(server);
  });
  await Promise.all(visitors);
  return Number(execFileSync("ps", ["-o", "rss=", "-p", `${server.process.pid}`])) / 1024;
}

const [program, wanted = "5000"] = process.argv.slice(2);
const players = Number(wanted);
if (!program || !(players > FIRST_PLAYERS)) {
  console.error(`Usage: node bench/players.js PROGRAM [PLAYERS], with more than ${FIRST_PLAYERS} players`);
  process.exit(2);
}

const folder = scratchFolder();
const server = await startPipsheet(`sqlite:${join(folder.path, "bench.sqlite")}`, ["--limits-times", wanted], program);
try {
  const few = await mebibytesAfter(server, FIRST_PLAYERS);
  const many = await mebibytesAfter(server, players - FIRST_PLAYERS);
  console.log(`After ${FIRST_PLAYERS} players: ${few.toFixed(1)} MiB`);
  console.log(`After ${players} players: ${many.toFixed(1)} MiB`);
  console.log(`Ratio: ${(many / few).toFixed(2)}`);
} finally {
  await server.stop();
  folder.remove();
}
