// boardgame.io's server, with its default store in memory, and a like game: four sheets, marked at the same time.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");

/** About as many as a sheet of Kingdom Dice has marks that can change. */
const SPACES = 60;

/** @param {{G: {sheets: number[][]}, playerID: string}} context @param {number} space */
function mark({ G, playerID }, space) {
  if (!(space in G.sheets[playerID])) return INVALID_MOVE;
  G.sheets[playerID][space]++;
}

const game = {
  name: "sheets",
  setup: () => ({ sheets: Array.from({ length: 4 }, () => Array(SPACES).fill(0)) }),
  moves: { mark },
  turn: { activePlayers: ActivePlayers.ALL },
  // Otherwise every update would carry every earlier state.
  disableUndo: true,
};
const { appServer } = await Server({ games: [game], origins: [Origins.LOCALHOST] }).run({
  port: { port: 0, host: "127.0.0.1" },
});
process.send(appServer.address().port);
process.on("disconnect", () => process.exit());
