// What a group is tested on: one server on SQLite or two on PostgreSQL, with a push service and a clock that can be moved.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { commandAfter } from "./databases.js";
import { skipWithout } from "./fixtures.js";
import { findProgram, scratchFolder, startPipsheet } from "./processes.js";
import { startPushService } from "./push-service.js";

export const hosting = {
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures wanted from this pattern
  pushService: async ({}, use) => {
    const service = await startPushService();
    await use(service);
    service.stop();
  },
  /** `at(N)` is the server of the Nth player. `passDays` starts them all again, that much later. */
  hosts: async ({ database, databaseKind, pushService }, use) => {
    const [folder, servers] = [scratchFolder(), []];
    const clock = join(folder.path, "clock.sh");
    writeFileSync(clock, "");
    const options = ["--site", "dist", "--push-service", pushService.url];
    const command = commandAfter(folder.path, `. '${clock}'`);
    while (servers.length < (databaseKind === "SQLite" ? 1 : 2))
      servers.push(await startPipsheet(database.url, options, command));

    let days = 0;
    const passDays = async (more) => {
      skipWithout("faketime");
      const library = execFileSync(findProgram("faketime"), ["-m", "-f", "+0", "printenv", "LD_PRELOAD"]);
      const settings = `LD_PRELOAD='${String(library).trim()}' FAKETIME=+${(days += more)}d DONT_FAKE_MONOTONIC=1`;
      writeFileSync(clock, `export ${settings}`);
      for (const server of servers) await server.stop();
      for (const server of servers) await server.restart();
    };
    const now = () => new Date(Date.now() + days * 86_400_000);
    await use({ at: (number) => servers[number % servers.length], passDays, now });
    for (const server of servers) await server.stop();
    folder.remove();
  },
};
