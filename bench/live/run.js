// Measures the release build's server beside boardgame.io's, on loopback, and prints the table of docs/speed.md.
import { join } from "node:path";
import { findProgram, scratchFolder, startPipsheet, startPostgres } from "../../tests/server/support/processes.js";
import { flatOut, openTables, steadily, usage } from "./load.js";
import * as peer from "./peer.js";
import * as ours from "./pipsheet.js";

const COMMAND = join(process.env.CARGO_TARGET_DIR ?? "target", "release", "pipsheet");
const STEADY = { tables: 1000, aSecond: 500, seconds: 30 };
const FLAT_OUT = { tables: 200, seconds: 10 };

/** @typedef {{url: string, process: import("node:child_process").ChildProcess, stop: () => Promise<unknown>}} Server */

/** @param {string} database */
const serve = (database) => startPipsheet(database, ["--limits-times", "100"], COMMAND);

/** @param {string} name @param {Server} server @param {typeof ours} client */
async function measure(name, server, client) {
  try {
    const tables = await openTables(STEADY.tables, () => client.openTable(server));
    const times = await steadily(tables, STEADY.aSecond, STEADY.seconds);
    const [before, own] = [usage(server.process.pid), usage(process.pid)];
    const { commands, aSecond } = await flatOut(tables.slice(0, FLAT_OUT.tables), FLAT_OUT.seconds);
    const spent = [
      usage(server.process.pid).cpuSeconds - before.cpuSeconds,
      usage(process.pid).cpuSeconds - own.cpuSeconds,
    ];
    const cpu = spent.map((seconds) => `${Math.round((seconds * 1e6) / commands)} µs`);
    tables.forEach((table) => table.close());
    const [median, slow] = [0.5, 0.99].map((share) => `${times[Math.ceil(times.length * share) - 1].toFixed(1)} ms`);
    const memory = `${Math.round(before.peakMegabytes)} MB`;
    console.log(`| ${[name, median, slow, memory, Math.round(aSecond), ...cpu].join(" | ")} |`);
  } finally {
    await server.stop();
  }
}

console.log(
  "| Server | Median | 99th percentile | Peak memory | Most commands a second | Its CPU for each | The phones' CPU |",
);
console.log("|---|---|---|---|---|---|---|");
const folder = scratchFolder();
await measure("Pipsheet on SQLite", await serve(`sqlite:${join(folder.path, "tables.sqlite")}`), ours).finally(
  folder.remove,
);
if (findProgram("initdb")) {
  const postgres = await startPostgres();
  await measure("Pipsheet on PostgreSQL", await serve(postgres.url), ours).finally(postgres.stop);
}
await measure("boardgame.io, in memory", await peer.startPeer(), peer);
