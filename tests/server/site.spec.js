// The site as `pipsheet serve` serves it, and its options.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { COMMAND } from "../browser/support/app.js";
import { clans, listen, seatedTable } from "./support/client.js";
import { expect, test } from "./support/fixtures.js";
import { scratchFolder, startPipsheet } from "./support/processes.js";

test("files have their types, compression, caching and a content security policy", async ({ server }) => {
  const wasm = `${readdirSync("dist").find((name) => /^app-\d+$/.test(name))}/pipsheet_bg.wasm`;
  const [fresh, lasting] = ["no-cache", "max-age=31536000, immutable"];
  for (const [path, ...expected] of [
    ["", "text/html", "gzip", fresh],
    ["service-worker.js", "text/javascript", "gzip", fresh],
    ["app-icons/apple-touch.png", "image/png", null, fresh],
    ["fonts/asap-bold.woff2", "font/woff2", null, fresh],
    [wasm, "application/wasm", "gzip", lasting],
  ]) {
    const { headers } = await fetch(server.url + path, { headers: { "Accept-Encoding": "gzip" } });
    const type = headers.get("content-type").split(";")[0];
    expect([type, headers.get("content-encoding"), headers.get("cache-control")], path).toEqual(expected);
    expect(headers.get("content-security-policy")).toMatch(/script-src 'self' 'wasm-unsafe-eval'( 'sha256-\S+')*$/);
  }
  for (const path of ["app-0/gone.wasm", "..%2fCargo.toml"]) {
    const { status, headers } = await fetch(server.url + path);
    expect([status, headers.get("cache-control")]).toEqual([404, fresh]);
  }
});

test("a browser that takes Brotli gets the copy that the build made", async ({ server }) => {
  const wasm = `${readdirSync("dist").find((name) => /^app-\d+$/.test(name))}/pipsheet_bg.wasm`;
  const answer = await fetch(server.url + wasm, { headers: { "Accept-Encoding": "gzip, br" } });
  const sent = ["content-encoding", "content-length", "vary"].map((name) => answer.headers.get(name));
  expect(sent).toEqual(["br", String(statSync(`dist/${wasm}.br`).size), "accept-encoding"]);
  expect(Buffer.from(await answer.arrayBuffer()).equals(readFileSync(`dist/${wasm}`))).toBe(true);
});

test("the page's Brotli copy is sent only while the page is as it was built", async ({ database }) => {
  const folder = scratchFolder();
  const copy = readdirSync("dist").find((name) => name.startsWith("served-"));
  for (const name of ["index.html", copy]) copyFileSync(`dist/${name}`, `${folder.path}/${name}`);
  const server = await startPipsheet(database.url, ["--site", folder.path]);
  try {
    const page = (encodings) => fetch(server.url, { headers: { "Accept-Encoding": encodings } });
    const tight = await page("gzip, br");
    expect(tight.headers.get("content-length")).toBe(String(statSync(`dist/${copy}`).size));
    expect(await tight.text()).toBe(await (await page("gzip")).text());
    appendFileSync(`${folder.path}/index.html`, "<p>Edited</p>");
    expect(await (await page("gzip, br")).text()).toContain("Edited");
  } finally {
    await server.stop();
    folder.remove();
  }
});

test("behind nginx, a record arrives unbuffered and a heartbeat follows", async ({ server, nginx }) => {
  const front = await nginx(server);
  const table = await seatedTable(front, clans());
  const stream = await listen(front, table.code, { query: "?after=4" });
  await table.ask(1, { play: "1 set gold 1" });
  await expect.poll(() => [stream.records.length, stream.beats.length], { timeout: 30_000 }).toEqual([1, 2]);
});

test("options come from the environment too, and the data goes in the user's folder", async () => {
  const home = scratchFolder();
  const env = { HOME: home.path, PIPSHEET_LISTEN: "127.0.0.1:0,127.0.0.1:0", PIPSHEET_SITE: "dist" };
  const server = spawn(COMMAND, ["serve"], { env });
  try {
    const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
    for (const { value } of [await lines.next(), await lines.next()]) {
      expect((await fetch(`${/http:\S+/.exec(value)}api/health`)).status).toBe(200);
    }
    const data = process.platform === "darwin" ? "Library/Application Support" : ".local/share";
    expect(existsSync(join(home.path, data, "pipsheet/tables.sqlite"))).toBe(true);
  } finally {
    await Promise.all([once(server, "exit"), server.kill()]);
    home.remove();
  }
});

test("a server that cannot start says why", ({ server, database }, testInfo) => {
  const [cut, text] = ["cut.sqlite", "text.sqlite"].map((name) => testInfo.outputPath(name));
  writeFileSync(cut, readFileSync("tests/released/0e56228.tables.sqlite").subarray(0, 20_000));
  writeFileSync(text, "A shopping list");
  for (const [options, cause] of [
    [{ database: `sqlite:${cut}` }, "cut.sqlite is damaged"],
    [{ database: `sqlite:${text}` }, "text.sqlite is damaged"],
    [{ listen: "http://localhost:9000" }, "give only HOST:PORT"],
    [{ site: "no-such-folder" }, "no-such-folder is not a folder"],
    [{ listen: `127.0.0.1:${server.port}` }, "Cannot listen on 127.0.0.1"],
    [{ database: "tables.db" }, "must be sqlite:PATH or start with postgres://"],
  ]) {
    const flags = Object.entries({ listen: "127.0.0.1:0", database: database.url, ...options });
    const { status, stderr } = spawnSync(COMMAND, ["serve", ...flags.map(([name, value]) => `--${name}=${value}`)]);
    expect([status, stderr.toString()]).toEqual([1, expect.stringContaining(cause)]);
  }
});
