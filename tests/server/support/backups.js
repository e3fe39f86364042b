// Backing up and restoring a server's database, as docs/server.md has it.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { findProgram } from "./processes.js";

async function whileStopped(servers, work) {
  await Promise.all(servers.map((server) => server.stop()));
  const result = work();
  for (const server of servers) await server.restart();
  return result;
}

/** It gives a function that restores the backup, and starts the servers again. */
export async function backUp(...servers) {
  const [{ database }] = servers;
  if (!database.startsWith("sqlite:")) {
    const input = execFileSync(findProgram("pg_dump"), ["-Fc", database]);
    return () =>
      whileStopped(servers, () => execFileSync(findProgram("pg_restore"), ["--clean", "-d", database], { input }));
  }
  const file = database.replace("sqlite:", "");
  const copy = await whileStopped(servers, () => readFileSync(file));
  return () =>
    whileStopped(servers, () => {
      for (const ending of ["-wal", "-shm"]) rmSync(file + ending, { force: true });
      writeFileSync(file, copy);
    });
}
