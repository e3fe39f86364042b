// What a browser has stored, read from its database and not from the page's memory.

/**
 * Runs in the page, once every write has been confirmed. Firefox's driver cannot see the store, so it has to poll.
 * @returns {Promise<Record<string, string>>} the items whose keys start with the prefix
 */
export async function readItems(prefix = "") {
  if (typeof store === "object") await store.settled();
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answer(indexedDB.open("pipsheet"));
  const [items, range] = [database.transaction("items").objectStore("items"), IDBKeyRange.bound(prefix, `${prefix}~`)];
  const [keys, texts] = await Promise.all([items.getAllKeys(range), items.getAll(range)].map(answer));
  database.close();
  return Object.fromEntries(keys.map((key, at) => [key, texts[at]]));
}

/** Runs in the page, and stores texts as the app does. */
export async function writeItems(texts) {
  await store.ready();
  for (const [key, text] of Object.entries(texts)) store.set(key, text);
  await store.settled();
}

export const everythingStored = (page, prefix = "") => page.evaluate(readItems, prefix);
export const storedItem = async (page, key) => (await everythingStored(page, key))[key] ?? null;
export const storedKeys = async (page, prefix = "") => Object.keys(await everythingStored(page, prefix));
export const storeItems = (page, texts) => page.evaluate(writeItems, texts);

/**
 * Runs in the page, and leaves the database no room for more than the items that it has. As in Chromium, what a
 * transaction removes makes no room for what it writes. A quota that DevTools sets would not bite at once.
 */
export async function fillStorage() {
  await store.settled();
  const sizeOf = (texts) => texts.join("").length;
  const keys = store.keys().filter((key) => key.startsWith("pipsheet:"));
  const [room, removed] = [sizeOf(keys.map(store.get)), new Map()];
  const { put, delete: remove } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.delete = function (key) {
    const texts = removed.get(this.transaction) ?? [];
    removed.set(this.transaction, texts);
    if (this.name === "items") this.get(key).onsuccess = ({ target }) => texts.push(target.result);
    return remove.call(this, key);
  };
  IDBObjectStore.prototype.put = function (text, key) {
    const { transaction } = this;
    const items = transaction.objectStore("items");
    items.count().onsuccess = () => {
      items.getAll().onsuccess = ({ target }) => {
        if (sizeOf([...target.result, ...(removed.get(transaction) ?? [])]) <= room) return;
        Object.defineProperty(transaction, "error", { value: new DOMException("", "QuotaExceededError") });
        transaction.abort();
      };
    };
    return put.call(this, text, key);
  };
}

/** Runs in the page before it loads, as in a browser that is set to block a site's data. */
export function blockStorage() {
  const deny = () => {
    throw new DOMException("denied", "SecurityError");
  };
  for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get: deny });
  IDBFactory.prototype.open = deny;
}

/** As Safari does after a week away. The page is left on a blank one. */
export async function eraseAllButCookies(page) {
  const { origin } = new URL(page.url());
  await page.goto("about:blank");
  const devtools = await page.context().newCDPSession(page);
  const storageTypes = "indexeddb,local_storage,service_workers,cache_storage";
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes });
}

/** Runs in the page. After so many more transactions the database stalls, until `resumeDatabase` or a reload. */
export function stallDatabase(allowed = 0) {
  const { transaction } = IDBDatabase.prototype;
  let isStalled = true;
  window.resumeDatabase = () => (isStalled = false);
  IDBDatabase.prototype.transaction = function (...wishes) {
    if (allowed-- === 0) {
      const books = transaction.call(this, ["items", "books"], "readwrite").objectStore("books");
      const keepBusy = () => isStalled && (books.get("").onsuccess = keepBusy);
      keepBusy();
    }
    return transaction.apply(this, wishes);
  };
}

/** A release's storage, as the database has it once the app has started. */
export const underTodaysKeys = ({ "pipsheet:preference:score-pad": pad, ...others }) => ({
  ...others,
  "pipsheet:score-pad": pad,
});

/** What localStorage has under the keys of the releases. */
export const releasedKeys = (page) =>
  page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("pipsheet:"))));

/** A tab of the same origin that runs none of the app. `write` stores texts as a released build does. */
export async function openOldTab(context, texts) {
  const tab = await context.newPage();
  const write = (all) => tab.evaluate((all) => void Object.assign(localStorage, all), all);
  await tab.goto("favicon.svg");
  await write(texts);
  return { tab, write };
}
