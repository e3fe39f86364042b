// The fixtures for tests of the database, with two players.
import { sql } from "./databases.js";
import { newPlayer } from "./device.js";
import { expect, test as base, skipWithout } from "./storage.js";

export { DATABASES, expect } from "./storage.js";

const TABLES = ["players", "devices", "link_codes", "writers", "items", "table_keys"];

export const NO_ROWS = Object.fromEntries(TABLES.map((table) => [table, 0]));
export const refusal = (status, error) => ({ status, error, message: expect.any(String) });

export const test = base.extend({
  ada: async ({ server }, use) => use(await newPlayer(server)),
  bo: async ({ server }, use) => use(await newPlayer(server)),
  /** Runs SQL beside the server. */
  query: ({ database, databaseKind }, use) => {
    if (databaseKind === "SQLite") skipWithout("sqlite3");
    return use((text) => sql(database, text));
  },
  /** Counts those of each of the players' tables. */
  rows: ({ query }, use) =>
    use(() => {
      const counts = query(`SELECT ${TABLES.map((table) => `(SELECT COUNT(*) FROM ${table})`)}`).split("|");
      return Object.fromEntries(TABLES.map((table, index) => [table, Number(counts[index])]));
    }),
});
