// What stands between a server and its database, or gets in its way.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { COMMAND } from "../../browser/support/app.js";
import { findProgram, freePort, scratchFolder, UNPRIVILEGED } from "./processes.js";

export const fileOf = (database) => database.url.replace("sqlite:", "");
const isSqlite = (database) => database.url.startsWith("sqlite:");
const run = (program, options) => execFileSync(findProgram(program), options, { maxBuffer: Infinity }).toString();

export const sql = (database, text) =>
  (isSqlite(database)
    ? run("sqlite3", ["-bail", "-cmd", ".timeout 60000", fileOf(database), text])
    : run("psql", [database.url, "-Atc", text])
  ).trim();

/** Every row of every table, as text. */
export const dumpOf = (database) =>
  isSqlite(database) ? sql(database, ".dump") : run("pg_dump", [database.url]).replaceAll(/^\\(un)?restrict .*/gm, "");

const atPort = (database, port) => Object.assign(new URL(database.url), { port }).href;

/** Keeps everyone else from writing to the journal, until the function that it gives is called. */
export async function lock(database) {
  const [shell, locking] = isSqlite(database)
    ? [spawn(findProgram("sqlite3"), ["-bail", "-cmd", ".timeout 60000", fileOf(database)]), "BEGIN IMMEDIATE"]
    : [spawn(findProgram("psql"), ["-Atq", database.url]), "BEGIN; LOCK journal IN EXCLUSIVE MODE"];
  shell.stdin.write(`${locking}; SELECT 'locked';\n`);
  await once(shell.stdout, "data");
  return () => Promise.all([once(shell, "exit"), shell.stdin.end()]);
}

/** A network to PostgreSQL whose connections can die without a word. New ones work unless it `isDown`. */
export async function startRelay(database) {
  const links = [];
  let trap;
  const listener = createServer((near) => {
    const far = connect(new URL(database.url).port, "127.0.0.1");
    const link = { near, far, isDead: relay.isDown };
    links.push(link);
    near.on("data", (bytes) => {
      if (trap && bytes.includes(trap.text)) {
        link.isDead = true;
        trap.spring(() => Promise.all([once(far, "data"), far.write(bytes)]));
        trap = undefined;
      }
      if (!link.isDead) far.write(bytes);
    });
    far.on("data", (bytes) => link.isDead || near.write(bytes));
    for (const socket of [near, far]) {
      socket.setNoDelay().on("error", () => {});
      socket.on("close", () => link.isDead || (near.end(), far.end()));
    }
  });
  const relay = {
    isDown: false,
    cutAll: () => links.forEach((link) => (link.isDead = true)),
    /** Cuts the connection that next sends this text. It gives a function that delivers that query after all. */
    cutAt: (text) => new Promise((spring) => (trap = { text, spring })),
    stop: () => (listener.close(), links.forEach(({ near, far }) => (near.destroy(), far.destroy()))),
  };
  await once(listener.listen(0, "127.0.0.1"), "listening");
  return Object.assign(relay, { url: atPort(database, listener.address().port) });
}

export async function startPgbouncer(database, settings) {
  const [folder, port] = [scratchFolder(), await freePort()];
  const file = join(folder.path, "pgbouncer.ini");
  chmodSync(folder.path, 0o755);
  const lines = [
    "[databases]",
    `postgres = host=127.0.0.1 port=${new URL(database.url).port} user=pipsheet`,
    "[pgbouncer]",
    ...["listen_addr = 127.0.0.1", `listen_port = ${port}`, "unix_socket_dir =", "auth_type = any", ...settings],
  ];
  writeFileSync(file, lines.join("\n"), { mode: 0o644 });
  const child = spawn(findProgram("pgbouncer"), [file], UNPRIVILEGED);
  const exited = once(child, "exit");
  await new Promise((resolve, reject) => {
    child.stderr.on("data", (text) => /process up/.test(text) && resolve());
    exited.then(() => reject(new Error("PgBouncer did not start.")));
  });
  return { url: atPort(database, port), stop: () => (child.kill("SIGKILL"), exited.then(folder.remove)) };
}

/** A script in this folder that runs Pipsheet after these shell commands. */
export function commandAfter(folder, commands) {
  const script = join(folder, "pipsheet.sh");
  writeFileSync(script, `#!/bin/sh\n${commands}\nexec '${COMMAND}' "$@"\n`, { mode: 0o755 });
  return script;
}
