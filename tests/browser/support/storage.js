// What a browser has stored, read from its database and not from the page's memory.

/**
 * Runs in the page, once every write has been confirmed.
 * @returns {Promise<Record<string, string>>} the items whose keys start with the prefix
 */
export async function readItems(prefix = "") {
  await store.settled();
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

/** As Safari does after a week away. The page is left on a blank one. */
export async function eraseAllButCookies(page) {
  const { origin } = new URL(page.url());
  await page.goto("about:blank");
  const devtools = await page.context().newCDPSession(page);
  const storageTypes = "indexeddb,local_storage,service_workers,cache_storage";
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes });
}
