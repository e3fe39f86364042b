// Serves one whole build from a cache, for as long as its host has Pipsheet. The build fills in the three constants.
const VERSION = "@VERSION@";
/** Each file but the page, as its address, an equals sign and its SHA-256. */
const FILES = "@FILES@".split(" ");
/** The same for those that are stored only once they have been asked for. */
const WHEN_USED = "@WHEN_USED@".split(" ");
// Some hosts redirect index.html to its folder, and a browser refuses a cached redirect as a page.
const PAGE = "./";
/** Every build's page has this. */
const STAMP = "pipsheet-build";
/** `pipsheet serve` adds this to the page, which then offers live tables. */
const SERVER_MARK = /<meta name="pipsheet-server"[^>]*>/;
/** An update cannot take over while the host is being asked. */
const MILLISECONDS_TO_ANSWER = 10_000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const IS_ON_THIS_COMPUTER = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(scope).hostname);
// Caches belong to the whole origin, so each copy of the app names its own after its path.
const CACHE_PREFIX = `pipsheet ${scope} `;
const CACHE = CACHE_PREFIX + VERSION;

/** @param {string} listed */
function requestFor(listed) {
  const [address, sum] = listed.split("=");
  const digest = btoa(sum.replace(/../g, (byte) => String.fromCharCode(parseInt(byte, 16))));
  return new Request(address, { cache: "no-cache", integrity: `sha256-${digest}` });
}

/** All files or none. While a host is halfway through a release this fails, and the browser tries again later. */
async function storeBuild() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(`build-${VERSION}`)) throw new Error("The page is of another build.");
  const cache = await caches.open(CACHE);
  try {
    // One at a time, so that a game which is opened meanwhile does not queue behind them all.
    for (const listed of FILES) await cache.add(requestFor(listed));
  } catch (error) {
    if (!(await cache.match(PAGE))) await caches.delete(CACHE);
    throw error;
  }
  await cache.put(PAGE, page);
}

async function otherBuilds() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/** @param {Request} request */
const addressOf = (request) => request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");

/** @param {string} listed */
async function storeOnFirstUse(listed) {
  const request = requestFor(listed);
  // An earlier build may have had the very same file.
  const response = (await caches.match(request, { ignoreVary: true })) ?? (await fetch(request));
  // A full disk should not keep the file from being used.
  if (response.ok) await (await caches.open(CACHE)).put(request, response.clone()).catch(() => {});
  return response;
}

/** @param {Request} request */
async function respond(request) {
  const address = addressOf(request);
  const current = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  if (current) return current;
  const listed = WHEN_USED.find((listed) => listed.startsWith(`./${address.slice(scope.length)}=`));
  if (listed) return storeOnFirstUse(listed);
  // A tab that is still on an older build asks for that build's parts, which the host may no longer have.
  for (const cacheName of await otherBuilds()) {
    const older = await caches.match(address, { cacheName, ignoreVary: true });
    if (older) return older;
  }
  return fetch(request);
}

/** Asked for by a tab on this build. If it is the only tab, nobody needs the older ones. */
async function dropOlderBuilds() {
  const [others, tabs] = await Promise.all([otherBuilds(), worker.clients.matchAll()]);
  const { installing, waiting } = worker.registration;
  if (tabs.length > 1 || installing || waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * Gives nothing if the host is down or slow, or if the answer leads to another origin, as a captive portal's does.
 * @param {string} address
 */
async function askHost(address) {
  try {
    const signal = AbortSignal.timeout(MILLISECONDS_TO_ANSWER);
    const answer = await fetch(address, { cache: "no-cache", mode: "same-origin", signal });
    return answer.status < 500 ? { ok: answer.ok, status: answer.status, text: await answer.text() } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A site can gain or lose its server with no new build, so the stored page and the open ones follow the host's.
 * @param {string} hostsPage
 */
async function copyServerMark(hostsPage) {
  const mark = SERVER_MARK.exec(hostsPage)?.[0] ?? "";
  const cache = await caches.open(CACHE);
  const stored = await cache.match(PAGE, { ignoreVary: true });
  const page = (await stored?.text()) ?? "";
  if (stored && SERVER_MARK.test(page) !== Boolean(mark)) {
    await cache.put(PAGE, new Response(page.replace(SERVER_MARK, "") + mark, { headers: stored.headers }));
  }
  for (const tab of await worker.clients.matchAll()) tab.postMessage({ hasServer: Boolean(mark) });
}

/**
 * On this computer nothing stands between the browser and the port, so any other answer is another app's.
 * Elsewhere a portal or a parked site gives one answer to everything, and the games should stay in reach.
 * @param {{ ok: boolean }} page what the host has in place of ours
 */
async function hasAnotherApp(page) {
  return IS_ON_THIS_COMPUTER || (page.ok && (await askHost(worker.location.href))?.status === 404);
}

/** Stored games are not touched, and are there when Pipsheet comes back. */
async function leave() {
  await worker.registration.unregister();
  // Another tab may be in mid-game, and need its parts.
  if ((await worker.clients.matchAll()).length > 1) return;
  await Promise.all([CACHE, ...(await otherBuilds())].map((name) => caches.delete(name)));
}

/**
 * For a tab that has just opened. It has its page by now, so no host can hold it up.
 * @param {Pick<Client, "postMessage">?} tab
 */
async function followHost(tab) {
  const page = await askHost(PAGE);
  if (page?.text.includes(STAMP)) return copyServerMark(page.text);
  if (!page || !(await hasAnotherApp(page))) return;
  await leave();
  tab?.postMessage({ hasLeft: true });
}

/** A tab that has been open for a while stays with Pipsheet, whatever has its address now. */
async function followServerMark() {
  const page = await askHost(PAGE);
  if (page?.text.includes(STAMP)) await copyServerMark(page.text);
}

/**
 * Every page of the origin counts, since they all share its storage.
 * @param {Pick<Client, "postMessage">?} tab
 */
async function tellIfOnlyTab(tab) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.length === 1) tab?.postMessage({ isOnlyTab: true });
}

/**
 * A later notice of the same table takes this one's place.
 * @param {{ title: string, body: string, language: string, code: string, page: string }} notice
 */
function showNotice({ title, body, language, code, page }) {
  const options = { body, lang: language, tag: code, renotify: true, icon: "app-icons/192.png", data: { code, page } };
  return worker.registration.showNotification(title, options);
}

/**
 * Goes to a tab that has the game, and otherwise opens one. A tab that shows anything else is left as it is.
 * @param {{ code: string, page: string }} table
 */
async function openTable({ code, page }) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const own = tabs.find(({ url }) => url.startsWith(scope) && url.endsWith(code));
  await (own?.focus() ?? worker.clients.openWindow(scope + page));
}

worker.addEventListener("push", (event) => event.waitUntil(showNotice(event.data?.json())));

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data));
});

worker.addEventListener("install", (event) => event.waitUntil(storeBuild()));

// The tab of the first visit can then go offline without a reload.
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
  if (event.data === "tidy") event.waitUntil(dropOlderBuilds());
  if (event.data === "count-tabs") event.waitUntil(tellIfOnlyTab(event.source));
  if (event.data === "opened") event.waitUntil(followHost(event.source));
  if (event.data === "back-in-view") event.waitUntil(followServerMark());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope) && !request.url.startsWith(`${scope}api/`)) {
    event.respondWith(respond(request).catch(() => fetch(request)));
    // Our own page says when it has opened, and another app's cannot.
    if (request.mode === "navigate" && addressOf(request) !== scope) event.waitUntil(followHost(null));
  }
});
