// The first paint cannot wait for the database, so localStorage has a copy of the little that it needs.
/* exported preference, hasStoredGames */

const [FIRST_PAINT, HAS_GAMES] = ["pipsheet-first-paint:", "has-games"];

/**
 * @param {string} name
 * @returns {unknown} null if it has not been set
 */
function preference(name) {
  const key = `pipsheet:preference:${name}`;
  try {
    const text = store.hasStarted() ? store.get(key) : (localStorage[FIRST_PAINT + name] ?? localStorage[key]);
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

function hasStoredGames() {
  if (store.hasStarted()) return store.hasAny(GAME_PREFIX);
  return preference(HAS_GAMES) === true || entriesOf("localStorage", GAME_PREFIX).length > 0;
}

/** What localStorage was last given. */
let copied = "";

function copyForFirstPaint() {
  const copy = ["theme", "pen", "language"].map((name) => [name, JSON.stringify(preference(name))]);
  copy.push([HAS_GAMES, `${hasStoredGames()}`]);
  if (`${copy}` === copied) return;
  copied = `${copy}`;
  try {
    for (const [name, text] of copy) localStorage[FIRST_PAINT + name] = text;
  } catch {
    // The page then puts itself right a moment after its first paint.
  }
}

for (const event of ["pipsheet-committed", "pipsheet-outdated"]) addEventListener(event, copyForFirstPaint);
store.started().then(copyForFirstPaint);
