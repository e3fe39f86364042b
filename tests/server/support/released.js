// The database of a release, which is served from a copy since a server writes to it.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./processes.js";

/** By each table's code: its `host_key`, `seq` and `moves`. */
export const TABLES = JSON.parse(readFileSync("tests/released/0e56228.tables.json", "utf8"));
/** The localStorage of Bo's phone, which has a seat at each. */
export const STORAGE = JSON.parse(readFileSync("tests/released/0e56228.storage.json", "utf8"));
export const UNKNOWN_TABLE = "2WEKA-SS3GH";

/** The tables were last played at in December 2026, and must not be deleted as idle. */
const A_CENTURY = ["--keep-days", "36500"];

/** Fixtures to put in place of the usual ones. */
export const releasedServer = {
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures wanted from this pattern
  database: async ({}, use) => {
    const folder = scratchFolder();
    const copy = join(folder.path, "tables.sqlite");
    copyFileSync("tests/released/0e56228.tables.sqlite", copy);
    await use({ url: `sqlite:${copy}` });
    folder.remove();
  },
  server: async ({ serve }, use) => use(await serve(...A_CENTURY)),
};
