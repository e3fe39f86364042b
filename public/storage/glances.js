// What it takes to sort and choose among thousands of games. Copying every save into the wasm would hold up Home.
/* exported GAME_PREFIX, glancesAtGames */

const GAME_PREFIX = "pipsheet:game:";

/**
 * The fields of `saves::Glance`, in order.
 * @typedef {[id: string, game: string, updated: string, seed: string, isUnderWay: boolean, isReceived: boolean, hasSharedDice: boolean]} Glance
 */

const glancesAtGames = (() => {
  /** @type {Map<string, { save: string, glance: Glance }>} */
  const known = new Map();

  /** @param {string} text */
  function parse(text) {
    try {
      return JSON.parse(text) ?? {};
    } catch {
      return {};
    }
  }

  /**
   * The app writes the moves last, and they are most of a save.
   * @param {string} save
   */
  function fieldsOf(save) {
    const beforeMoves = parse(`${save.slice(0, save.indexOf(',"moves":['))}}`);
    return beforeMoves.standing && beforeMoves.updated ? beforeMoves : parse(save);
  }

  /**
   * Half a surrogate pair is no text to the wasm.
   * @param {unknown} value
   */
  const asText = (value) => (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : "");

  /** @type {(key: string) => Glance} */
  function glanceAt(key) {
    const [save, last] = [store.get(key) ?? "", known.get(key)];
    if (last?.save === save) return last.glance;
    const { game, updated, seed, standing, from_link, table, daily } = fieldsOf(save);
    const texts = /** @type {const} */ ([
      asText(key.slice(GAME_PREFIX.length)),
      asText(game),
      asText(updated),
      asText(seed),
    ]);
    /** @type {Glance} */
    const glance = [...texts, standing?.over === false, from_link === true, Boolean(table || daily)];
    known.set(key, { save, glance });
    return glance;
  }

  return () =>
    store
      .keys()
      .filter((key) => key.startsWith(GAME_PREFIX))
      .map(glanceAt);
})();
