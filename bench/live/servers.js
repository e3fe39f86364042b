// The release build's server, on loopback.
import { join } from "node:path";
import { findProgram, scratchFolder, startPipsheet, startPostgres } from "../../tests/server/support/processes.js";

const COMMAND = join(process.env.CARGO_TARGET_DIR ?? "target", "release", "pipsheet");

/** @typedef {{url: string, process: import("node:child_process").ChildProcess, stop: () => Promise<unknown>}} Server */

/** On SQLite, and on PostgreSQL if it is installed. @param {(name: string, server: Server) => Promise<void>} measure */
export async function onEachDatabase(measure) {
  const on = async (/** @type {string} */ name, /** @type {string} */ database) => {
    const server = await startPipsheet(database, ["--limits-times", "100"], COMMAND);
    await measure(`Pipsheet on ${name}`, server).finally(server.stop);
  };
  const folder = scratchFolder();
  await on("SQLite", `sqlite:${join(folder.path, "tables.sqlite")}`).finally(folder.remove);
  if (findProgram("initdb")) {
    const postgres = await startPostgres();
    await on("PostgreSQL", postgres.url).finally(postgres.stop);
  }
}
