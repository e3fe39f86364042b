// `pipsheet backup`.
import { execFile } from "node:child_process";
import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { COMMAND } from "../browser/support/app.js";
import { call, clans, range, seatedTable } from "./support/client.js";
import { commandAfter, fileOf } from "./support/databases.js";
import { newPlayer } from "./support/device.js";
import { expect, test } from "./support/storage.js";

const RELEASED = "tests/released/0e56228.tables.sqlite";

const backup = (options, { env, command = COMMAND } = {}) =>
  new Promise((resolve) => {
    const environment = { ...process.env, PIPSHEET_DATABASE: undefined, ...env };
    execFile(command, ["backup", ...options], { env: environment }, (failure, out, error) =>
      resolve({ status: failure?.code ?? 0, out, error }),
    );
  });

test("a copy made in mid-play has every move acknowledged before it, and can be played on", async ({
  server,
  database,
  folder,
  serveOn,
}) => {
  const [table, copy, played] = [await seatedTable(server, clans()), join(folder, "copy?.sqlite"), []];
  let isCopied = false;
  const playing = (async () => {
    while (!isCopied) {
      const play = `1 set gold ${1 + (played.length % 50)}`;
      if ((await table.ask(1, { play })).status === 200) played.push(play);
    }
  })();
  await expect.poll(() => played.length).toBeGreaterThan(10);
  const before = played.length;
  const { status, out } = await backup([copy, "--json"], { env: { PIPSHEET_DATABASE: database.url } });
  isCopied = true;
  await playing;

  expect(status).toBe(0);
  const contents = { tables: 1, players: 0, bytes: statSync(copy).size };
  expect(JSON.parse(out)).toEqual({ database: fileOf(database), output: copy, ...contents });
  expect(readdirSync(folder)).toEqual(["copy?.sqlite"]);
  for (const secret of [copy, fileOf(database)]) expect(statSync(secret).mode & 0o777).toBe(0o600);
  const restored = await serveOn(`sqlite:${copy}`);
  const { moves } = (await table.read(restored)).save;
  expect(moves).toEqual(played.slice(0, Math.max(before, moves.length)));
  expect((await table.ask(2, { play: "2 set gold 1" }, restored)).status).toBe(200);
});

test("with no flag it copies the database that a server keeps by default, even after a crash", async ({
  folder,
  serveOn,
}) => {
  const data = process.platform === "darwin" ? "Library/Application Support" : ".local/share";
  const server = await serveOn(`sqlite:${join(folder, data, "pipsheet", "tables.sqlite")}`);
  await Promise.all(range(1, 2).map(() => call(server, "tables", { body: clans() })));
  await newPlayer(server);
  await server.stop("SIGKILL");
  const { out } = await backup([join(folder, "copy")], { env: { HOME: folder, XDG_DATA_HOME: undefined } });
  expect(out).toContain("Copied 2 tables and 1 player ");
});

test("a disk that fills midway is left with no part of a copy", async ({ server, database, folder }) => {
  await call(server, "tables", { body: { ...clans(), padding: "x".repeat(1_000_000) } });
  const command = commandAfter(folder, "trap '' XFSZ; ulimit -f 500");
  const { status, error } = await backup([join(folder, "copy"), "--database", database.url], { command });
  expect([status, error]).toEqual([1, expect.stringMatching(/Cannot copy .*disk/)]);
  expect(readdirSync(folder)).toEqual(["pipsheet.sh"]);
});

test("it changes no file, and a failure names its cause and leaves nothing behind", async ({ folder }) => {
  const [source, good, next, link, text, empty] = ["source", "good", "next", "link", "text", "empty"].map((name) =>
    join(folder, name),
  );
  copyFileSync(RELEASED, source);
  symlinkSync(source, link);
  writeFileSync(text, "This is no database. ".repeat(100));
  writeFileSync(empty, "");
  expect((await backup([good, "--database", `sqlite:${source}`])).out).toContain("Copied 4 tables");
  expect(readFileSync(source).equals(readFileSync(RELEASED))).toBe(true);
  expect(existsSync(`${source}-wal`)).toBe(false);

  const contents = () => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "base64")]);
  const before = contents();
  for (const [file, database, cause] of [
    [next, `sqlite:${join(folder, "absent", "tables.sqlite")}`, /Cannot read .*absent.*No such file/],
    [next, "postgres://pipsheet:secret@127.0.0.1:1/none", /^error: [^:]*pg_dump\.\n$/],
    [next, source, /must be sqlite:PATH/],
    [next, `sqlite:${text}`, /not a database/],
    [next, `sqlite:${empty}`, /not Pipsheet's database/],
    [source, `sqlite:${source}`, /the database itself/],
    [link, `sqlite:${source}`, /the database itself/],
    [`${source}-wal`, `sqlite:${link}`, /the database itself/],
    [good, `sqlite:${source}`, /exists already/],
    [folder, `sqlite:${source}`, /it is a folder/],
    [join(folder, "absent", "next"), `sqlite:${source}`, /its folder cannot be opened/],
  ]) {
    const failure = { status: 1, out: "", error: expect.stringMatching(cause) };
    expect(await backup([file, "--database", database])).toEqual(failure);
    expect(contents()).toEqual(before);
  }
});
