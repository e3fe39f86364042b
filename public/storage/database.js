// The IndexedDB database. `items` has each stored thing's text by its key, and `books` all that is only bookkeeping.
/* exported database */

/**
 * @typedef {object} Shelves both stores in one transaction. A key says which it belongs in
 * @property {(key: string) => Promise<string | undefined>} get
 * @property {(key: string, text: string | undefined) => void} put with no text, it removes the key
 * @property {(keys: string[]) => Promise<[string, string | undefined][]>} getEach
 * @property {(first: string, last: string) => Promise<Map<string, string>>} between
 * @property {(prefix: string) => Promise<Map<string, string>>} startingWith
 */

const database = (() => {
  const MILLISECONDS_TO_OPEN = 10_000;

  /** @type {Promise<IDBDatabase> | undefined} */
  let connection;

  /**
   * @template T
   * @param {IDBRequest<T>} request
   * @returns {Promise<T>}
   */
  const answerTo = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  /** @param {IDBTransaction} transaction */
  const endOf = (transaction) =>
    new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });

  /** @returns {Promise<IDBDatabase>} */
  const open = () =>
    new Promise((resolve, reject) => {
      const request = indexedDB.open("pipsheet", 1);
      request.onupgradeneeded = () => ["items", "books"].forEach((name) => request.result.createObjectStore(name));
      answerTo(request).then((opened) => {
        opened.onversionchange = () => opened.close();
        resolve(opened);
      }, reject);
      setTimeout(reject, MILLISECONDS_TO_OPEN);
    });

  /** @type {(transaction: IDBTransaction) => Shelves} */
  function shelvesOf(transaction) {
    /** @param {string} key */
    const shelf = (key) => transaction.objectStore(key.startsWith("pipsheet:") ? "items" : "books");
    /** @type {Shelves} */
    const shelves = {
      get: (key) => answerTo(shelf(key).get(key)),
      put: (key, text) => void (text === undefined ? shelf(key).delete(key) : shelf(key).put(text, key)),
      getEach: (keys) => Promise.all([...new Set(keys)].map(async (key) => [key, await shelves.get(key)])),
      async between(first, last) {
        const [from, range] = [shelf(first), IDBKeyRange.bound(first, last)];
        const [keys, texts] = await Promise.all([answerTo(from.getAllKeys(range)), answerTo(from.getAll(range))]);
        return new Map(keys.map((key, at) => [`${key}`, texts[at]]));
      },
      startingWith: (prefix) => shelves.between(prefix, `${prefix}\uffff`),
    };
    return shelves;
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(shelves: Shelves) => Promise<T>} work
   */
  async function attempt(mode, work) {
    const transaction = (await (connection ??= open())).transaction(["items", "books"], mode, { durability: "strict" });
    const committed = endOf(transaction);
    const working = work(shelvesOf(transaction));
    // Half of the work must not be committed. It throws if the transaction has ended already.
    working.catch(() => transaction.abort()).catch(() => {});
    // When one request finds no room those after it fail too, and only the transaction has the cause.
    await committed;
    return working;
  }

  return {
    answerTo,
    endOf,
    /**
     * Does all of the work or none, and answers once it is on the disk. Phones drop connections in the background, so
     * work that fails is done again on a new one.
     * @type {typeof attempt}
     */
    transact: (mode, work) =>
      attempt(mode, work).catch(() => {
        connection?.then((lost) => lost.close()).catch(() => {});
        connection = undefined;
        return attempt(mode, work);
      }),
  };
})();
