// What `make package` hands out, away from the checkout. `make trial-package` makes it for these tests.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { button, link } from "../browser/support/app.js";
import { browserTest as test, expect } from "./support/fixtures.js";
import { scratchFolder, startPipsheet } from "./support/processes.js";

const PACKAGES = resolve(process.env.CARGO_TARGET_DIR ?? "target", "trial-package");
const packageEnding = (ending) =>
  join(
    PACKAGES,
    readdirSync(PACKAGES).findLast((name) => name.endsWith(ending)),
  );
const filesOfSite = () =>
  readdirSync("dist", { recursive: true }).filter((name) => statSync(join("dist", name)).isFile());

test("the program from the crate plays from any folder, and serves another site only if told to", async ({ page }) => {
  const { path, remove } = scratchFolder();
  execFileSync("tar", ["-xzf", packageEnding(".tar.gz"), "--strip-components=1", "-C", path]);
  mkdirSync(join(path, "dist"));
  writeFileSync(join(path, "dist/index.html"), "Another project's page");
  const start = (name, ...options) =>
    startPipsheet(`sqlite:${join(path, name)}`, options, join(path, "pipsheet"), path);
  const [server, other] = [await start("ours.sqlite"), await start("other.sqlite", "--site", "dist")];
  try {
    expect(await (await fetch(other.url)).text()).toContain("Another project's page");
    for (const name of filesOfSite().filter((name) => name !== "index.html")) {
      const answer = await fetch(server.url + name, { headers: { "Accept-Encoding": "identity" } });
      expect(Buffer.from(await answer.arrayBuffer()).equals(readFileSync(join("dist", name))), name).toBe(true);
    }
    for (const name of ["pipsheet", "fonts", "fonts/", "..%2fours.sqlite"]) {
      expect((await fetch(server.url + name)).status, name).toBe(404);
    }
    await page.goto(server.url);
    await link(page, "Play").first().click();
    await page.getByLabel(/^Several phones/).check();
    await page.getByLabel("Your name").fill("Ada");
    await button(page, "Start").click();
    await expect(page.locator(".table-code")).toBeVisible();
  } finally {
    await Promise.all([server.stop("SIGKILL"), other.stop("SIGKILL")]).then(remove);
  }
});

test("the site's archive holds all of dist, with the page at its top", () => {
  const listed = execFileSync("unzip", ["-Z1", packageEnding("-site.zip")], { encoding: "utf8" });
  expect(listed.trim().split("\n").sort()).toEqual(filesOfSite().sort());
});
