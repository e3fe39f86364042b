// Brings a file of pictures into the page, for the sheets. Each new `use` of a file outside the page would have
// Chromium build every other one again.
/* exported bringPictures, askScans, namedPictures */

const broughtPictures = new Set();

/** @param {string} file its address. Each symbol's id becomes that, a slash, and its own. */
async function bringPictures(file) {
  if (broughtPictures.has(file)) return;
  broughtPictures.add(file);
  try {
    const answer = await fetch(file, { priority: "low" });
    const symbols = new DOMParser().parseFromString(await answer.text(), "image/svg+xml").querySelectorAll("symbol");
    for (const symbol of symbols) symbol.id = `${file}/${symbol.id}`;
    document.getElementById("icons")?.append(...symbols);
  } catch {
    // The next picture that is drawn asks again.
    broughtPictures.delete(file);
  }
}

/**
 * Calls a function of `scans.js`, which is fetched when a player's own picture is first needed.
 * @param {string} name
 * @param {unknown[]} given
 */
function askScans(name, given) {
  return import(new URL("scans.js", document.baseURI).href).then((module) => module[name](...given));
}

/** @type {Map<string, { text: string, ids: string[] }>} */
const searchedForPictures = new Map();

/** The ids of the players' own pictures that anything in the store names. */
function namedPictures() {
  const idsAt = (/** @type {string} */ key) => {
    const [text, known] = [store.get(key) ?? "", searchedForPictures.get(key)];
    const ids = known?.text === text ? known.ids : (text.match(/sha256-[0-9a-f]{64}/g) ?? []);
    searchedForPictures.set(key, { text, ids });
    return ids;
  };
  return [...new Set(store.keys().flatMap(idsAt))].sort();
}

addEventListener("pipsheet-settled", async () => {
  await store.ready();
  if (store.get("note:has-pictures")) askScans("sweep", []).catch(() => {});
});
