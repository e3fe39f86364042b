// Measures the release build's server beside boardgame.io's, on loopback, and prints the table of docs/speed.md.
import { flatOut, openTables, steadily, usage } from "./load.js";
import * as peer from "./peer.js";
import * as ours from "./pipsheet.js";
import { onEachDatabase } from "./servers.js";

const STEADY = { tables: 1000, aSecond: 500, seconds: 30 };
const FLAT_OUT = { tables: 200, seconds: 10 };

/** @param {string} name @param {import("./servers.js").Server} server @param {typeof ours} client */
async function measure(name, server, client) {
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
}

console.log(
  "| Server | Median | 99th percentile | Peak memory | Most commands a second | Its CPU for each | The phones' CPU |",
);
console.log("|---|---|---|---|---|---|---|");
await onEachDatabase((name, server) => measure(name, server, ours));
const peerServer = await peer.startPeer();
await measure("boardgame.io, in memory", peerServer, peer).finally(peerServer.stop);
