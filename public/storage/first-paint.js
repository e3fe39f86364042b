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
  if (store.hasStarted()) return store.keys().some((key) => key.startsWith(GAME_PREFIX));
  return preference(HAS_GAMES) === true || entriesOf("localStorage", GAME_PREFIX).length > 0;
}

function copyForFirstPaint() {
  try {
    for (const name of ["theme", "pen", "language"])
      localStorage[FIRST_PAINT + name] = JSON.stringify(preference(name));
    localStorage[FIRST_PAINT + HAS_GAMES] = hasStoredGames();
  } catch {
    // The page then puts itself right a moment after its first paint.
  }
}

for (const event of ["pipsheet-committed", "pipsheet-outdated"]) addEventListener(event, copyForFirstPaint);
store.started().then(copyForFirstPaint);
