// The pictures that players have brought, each stored once under its hash as a `data:` address. They have a database of
// their own, since the store holds all that it has in memory. `src/browser/scans.rs` calls this.

/** Until then an undo, or a tab that has yet to store its game, may still name a picture. */
const MILLISECONDS_UNNAMED = 24 * 3600_000;
const MILLISECONDS_TO_SEND = 120_000;
/** The least and the most between two tries at an exchange, and the time that a finished one holds for. */
const [FIRST_WAIT, LONGEST_WAIT, WAIT_WHEN_DONE] = [500, 15_000, 600_000];

/** @type {Promise<IDBDatabase> | undefined} */
let connection;
/** @type {Map<string, string>} those that the database has refused */
const unstored = new Map();
/** @type {Map<string, Promise<string | undefined>>} the object URL of each that has been shown */
const shown = new Map();
/** @type {Map<string, { question: string, outcome: string, wait: number, due: number }>} by path */
const exchanges = new Map();

/** @returns {Promise<IDBDatabase>} */
function open() {
  const request = indexedDB.open("pipsheet-pictures", 1);
  request.onupgradeneeded = () => ["pictures", "unnamed"].forEach((name) => request.result.createObjectStore(name));
  return database.answerTo(request);
}

/**
 * Answers once the work is on the disk. `unnamed` has the time since when nothing has named a picture.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(pictures: IDBObjectStore, unnamed: IDBObjectStore) => T} work
 */
function transact(mode, work) {
  const attempt = async () => {
    const transaction = (await (connection ??= open())).transaction(["pictures", "unnamed"], mode);
    const working = work(transaction.objectStore("pictures"), transaction.objectStore("unnamed"));
    return (await Promise.all([working, database.endOf(transaction)]))[0];
  };
  // Phones drop connections in the background.
  return attempt().catch(() => ((connection = undefined), attempt()));
}

/**
 * Says whether it is on the disk. If not, it lasts as long as this tab, and goes with the next one.
 * @param {string} id
 * @param {string} address
 */
export async function put(id, address) {
  store.set("note:has-pictures", "yes");
  const batch = [...unstored.set(id, address)];
  shown.delete(id);
  show();
  try {
    await transact("readwrite", (pictures, unnamed) =>
      batch.forEach(([id, address]) => [pictures.put(address, id), unnamed.delete(id)]),
    );
    batch.forEach(([id]) => unstored.delete(id));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} id
 * @returns {Promise<string | undefined>}
 */
export async function get(id) {
  return unstored.get(id) ?? transact("readonly", (all) => database.answerTo(all.get(id))).catch(() => undefined);
}

/** @param {string} id */
export async function blobOf(id) {
  const [head, digits] = (await get(id))?.split(";base64,") ?? [];
  if (!digits) return undefined;
  // The page's policy lets it fetch no `data:` address.
  const letters = atob(digits);
  const bytes = new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
  return new Blob([bytes], { type: head.slice("data:".length) });
}

/** Fills each `image` that names a picture, or marks it as missing. */
export function show() {
  const fill = async (/** @type {Element} */ image) => {
    const id = image.getAttribute("data-scan") ?? "";
    const loading = shown.get(id) ?? blobOf(id).then((blob) => blob && URL.createObjectURL(blob));
    shown.set(id, loading);
    const address = await loading;
    if (address) image.setAttribute("href", address);
    else if (shown.get(id) === loading) shown.delete(id);
    image.toggleAttribute("data-missing", !image.hasAttribute("href"));
  };
  requestAnimationFrame(() => document.querySelectorAll("image[data-scan]:not([href])").forEach(fill));
}

/** @param {Blob} file */
export const scannerOf = async (file) => new (await import("./scanner/index.js")).Scanner(file);

/** Deletes the pictures that nothing has named for a day. */
export async function sweep() {
  await store.settled();
  if (store.trouble()) return;
  await transact("readwrite", async (pictures, unnamed) => {
    const named = new Set(namedPictures());
    for (const id of await database.answerTo(pictures.getAllKeys())) {
      const since = await database.answerTo(unnamed.get(id));
      if (named.has(`${id}`)) unnamed.delete(id);
      else if (!since) unnamed.put(Date.now(), id);
      else if (Date.now() - since > MILLISECONDS_UNNAMED) [pictures, unnamed].forEach((shelf) => shelf.delete(id));
    }
  });
}

/**
 * @param {string} path
 * @param {string | undefined} authorization
 * @param {Blob} [body]
 */
async function call(path, authorization, body) {
  const headers = { "pipsheet-device": location.protocol.slice(0, -1), ...(authorization && { authorization }) };
  const signal = AbortSignal.timeout(MILLISECONDS_TO_SEND);
  const answer = await fetch(path, { method: body ? "POST" : "GET", cache: "no-store", headers, body, signal });
  if (answer.ok) return answer;
  throw await answer.json();
}

/** @type {(blob: Blob) => Promise<string>} */
const addressOf = (blob) =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(`${reader.result}`), onerror: reject });
    reader.readAsDataURL(blob);
  });

/** @type {(path: string, ids: string[], authorization?: string) => Promise<string>} */
async function exchangeNow(path, ids, authorization) {
  const held = await transact("readonly", (all) => database.answerTo(all.getAllKeys())).catch(() => []);
  const here = new Set([...held, ...unstored.keys()]);
  const there = new Set(await (await call(path, authorization)).json());
  // What is fetched comes first, since a full server would stop the rest.
  for (const id of ids.filter((id) => there.has(id) && !here.has(id))) {
    await put(id, await addressOf(await (await call(`${path}/${id}`, authorization)).blob()));
  }
  for (const id of ids.filter((id) => here.has(id) && !there.has(id))) {
    await call(`${path}/${id}`, authorization, await blobOf(id));
  }
  // Another tab may have fetched some.
  show();
  return ids.every((id) => here.has(id) || there.has(id)) ? "done" : "waiting";
}

/**
 * Sends those that the server lacks, and fetches those that this device lacks. It may be asked as often as suits: it
 * calls the server less and less often while the question stays the same.
 * @param {string} path
 * @param {string[]} ids
 * @param {string | undefined} authorization
 * @param {string} asker whose they are
 * @returns {Promise<string>} `done`, `waiting` for one that neither has, or the word of the server's error
 */
export async function exchange(path, ids, authorization, asker) {
  const [question, last] = [`${[asker, authorization, ids]}`, exchanges.get(path)];
  const same = last?.question === question ? last : undefined;
  if (same && Date.now() < same.due) return same.outcome;
  const outcome = await exchangeNow(path, ids, authorization).catch((failure) => failure?.error ?? "unavailable");
  const wait = outcome === "done" ? WAIT_WHEN_DONE : Math.min(same ? 1.5 * same.wait : FIRST_WAIT, LONGEST_WAIT);
  exchanges.set(path, { question, outcome, wait, due: Date.now() + wait });
  return outcome;
}
