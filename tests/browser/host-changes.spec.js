// What the service worker does when something else answers at its address.
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import sirv from "sirv";
import { launchOptions } from "../../scripts/find-chromium.js";
import { signOwnCertificate } from "../server/support/authority.js";
import {
  button,
  everythingStored,
  expect,
  fixture,
  importGame,
  link,
  mainButton,
  test as base,
} from "./support/app.js";

const PUBLIC_NAME = "pipsheet.test";
const OTHER_PAGE = "<h1>Another app</h1>";
const WHILE_A_BUILD_IS_STORED = { timeout: 60_000 };

const answer =
  (status, text, headers = {}) =>
  (_, response) =>
    response.writeHead(status, { "Content-Type": "text/html", ...headers }).end(text);
/** One handler for that address, and another for the rest. */
const at = (address, handler, other) => (request, response) =>
  (request.url === address ? handler : other)(request, response);

const staticHost = (request, response) => sirv("dist", { dev: true })(request, response);
const withServer = () =>
  at("/", answer(200, `${readFileSync("dist/index.html")}<meta name="pipsheet-server">`), staticHost);
const anotherApp = at("/", answer(200, OTHER_PAGE), answer(404));

/** Today's files under the worker of the last release, and under another version. */
function withReleasedWorker() {
  const today = readFileSync("dist/service-worker.js", "utf8");
  const [[, version], [, files]] = [/VERSION = "(.+)"/.exec(today), /FILES = "(.+?)"/.exec(today)];
  const template = readFileSync("tests/released/0e56228.service-worker.js", "utf8");
  const worker = template.replace("@VERSION@", "released").replace("@FILES@", files);
  const page = readFileSync("dist/index.html", "utf8").replace(`build-${version}`, "build-released");
  const script = answer(200, worker, { "Content-Type": "text/javascript" });
  return at("/service-worker.js", script, at("/", answer(200, page), staticHost));
}

function createPublicServer() {
  mkdirSync(test.info().outputDir, { recursive: true });
  const { certificate, key } = signOwnCertificate(test.info().outputDir);
  return createSecureServer({ cert: readFileSync(certificate), key: readFileSync(key) });
}

const test = base.extend({
  isPublic: [false, { option: true }],
  host: async ({ isPublic }, use) => {
    const server = isPublic ? createPublicServer() : createServer();
    await once(server.listen(0, "127.0.0.1"), "listening");
    const url = `${isPublic ? `https://${PUBLIC_NAME}` : "http://127.0.0.1"}:${server.address().port}/`;
    const host = { url, handler: staticHost, asked: [] };
    server.on("request", (request, response) => {
      host.asked.push(request.url);
      host.handler(request, response);
    });
    await use(host);
    server.closeAllConnections();
    server.close();
  },
  baseURL: ({ host }, use) => use(host.url),
});

const asIfPublic = [
  "--no-proxy-server",
  `--host-resolver-rules=MAP ${PUBLIC_NAME} 127.0.0.1`,
  "--ignore-certificate-errors",
];
test.use({
  serviceWorkers: "allow",
  launchOptions: { ...launchOptions, args: [...launchOptions.args, ...asIfPublic] },
});

async function visit(page) {
  await page.goto("./");
  const isActive = () => navigator.serviceWorker.controller?.state === "activated";
  await page.waitForFunction(isActive, null, WHILE_A_BUILD_IS_STORED);
}

/** The page may reload itself, before this is done or after. */
const reload = (page) =>
  page.reload({ waitUntil: "commit" }).catch(({ message }) => expect(message).toMatch(/ERR_ABORTED|interrupted/));

function expectTables(page, areOffered) {
  // Only a site with a server has tables, and devices.
  const [saved, offer] = [page.getByRole("region", { name: "Saved games" }), link(page, "Your devices")];
  return expect(saved.filter(areOffered ? { has: offer } : { hasNot: offer })).toBeVisible();
}

/** The page comes from the cache, and stays once the worker has heard the host. */
async function expectToOutlast(page, host, handlers) {
  await visit(page);
  await importGame(page, fixture("kingdom-solo", 6));
  for (const handler of handlers) {
    Object.assign(host, { handler, asked: [] });
    await page.reload();
    await expect(mainButton(page)).toBeVisible();
    await expect.poll(() => host.asked).toContain("/");
  }
  host.handler = answer(503);
  await page.reload();
  await expect(mainButton(page)).toBeVisible();
}

async function expectToGiveWay(page, host, app) {
  host.handler = staticHost;
  await visit(page);
  host.handler = app;
  await reload(page);
  await expect(page.getByRole("heading", { name: "Another app" })).toBeVisible();
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
}

test("a site that gains a server offers tables at the next visit, and one that loses it stops", async ({
  page,
  host,
}) => {
  await visit(page);
  await expectTables(page, false);
  for (const [handler, areOffered] of [
    [withServer(), true],
    [answer(502), true],
    [staticHost, false],
  ]) {
    host.handler = handler;
    await reload(page);
    await expectTables(page, areOffered);
  }
});

test("a page in use is not reloaded for that, and offers tables from its next screen", async ({ page, host }) => {
  await visit(page);
  await page.goto("#/new/kingdom-dice");
  const name = page.getByLabel("Player 1", { exact: true });
  await name.clear();
  await name.pressSequentially("Half a na");
  host.handler = withServer();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.locator("meta[name=pipsheet-server]")).toBeAttached();
  await expect(name).toHaveValue("Half a na");
  await page.goto("#/");
  await expectTables(page, true);
});

test("a visitor who has the released worker is mended by Update", async ({ page, host }) => {
  host.handler = withReleasedWorker();
  await visit(page);
  host.handler = withServer();
  await reload(page);
  await button(page, "Update").click(WHILE_A_BUILD_IS_STORED);
  await expectTables(page, true);
  host.handler = anotherApp;
  await reload(page);
  await expect(page.getByRole("heading", { name: "Another app" })).toBeVisible();
});

test("another app on this computer gets its port back, and the games wait for Pipsheet", async ({ page, host }) => {
  await importGame(page, fixture("kingdom-solo", 6));
  const [stored, game] = [await everythingStored(page), page.url()];
  const withLogin = at("/", answer(302, "", { Location: "/login" }), answer(200, OTHER_PAGE));
  for (const app of [anotherApp, answer(200, OTHER_PAGE), answer(404, OTHER_PAGE), withLogin]) {
    await expectToGiveWay(page, host, app);
  }
  host.handler = staticHost;
  await page.goto(game);
  await expect(mainButton(page)).toBeVisible();
  expect(await everythingStored(page)).toEqual(stored);
});

test("another app gets its port back when it is opened at another address", async ({ page, host }) => {
  await visit(page);
  host.handler = answer(200, OTHER_PAGE);
  await page.goto("admin");
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test("a host that fails, hangs or leads to a portal still opens Pipsheet", async ({ page, host }) => {
  const portal = answer(200, OTHER_PAGE, { "Access-Control-Allow-Origin": "*" });
  const redirect = answer(302, "", { Location: `${host.url.replace("127.0.0.1", "localhost")}portal` });
  const toPortal = at("/portal", portal, redirect);
  const [hangUp, neverAnswer] = [(request) => request.destroy(), () => {}];
  await expectToOutlast(page, host, [answer(500, OTHER_PAGE), answer(511, OTHER_PAGE), toPortal, hangUp, neverAnswer]);
});

test.describe("on a public host", () => {
  test.use({ isPublic: true });

  test("a page that answers for every address does not displace Pipsheet, and an app does", async ({ page, host }) => {
    await expectToOutlast(
      page,
      host,
      [200, 403, 404].map((status) => answer(status, OTHER_PAGE)),
    );
    await expectToGiveWay(page, host, anotherApp);
  });
});
