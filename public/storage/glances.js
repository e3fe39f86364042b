// What it takes to sort and choose among thousands of games. Copying every save into the wasm would hold up Home.
/* exported glanceAtGames */

const glanceAtGames = (() => {
  const PREFIX = "pipsheet:game:";
  /** @type {Map<string, { text: string, glance: unknown[] }>} */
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

  /** @type {(id: string, save: string) => unknown[]} the fields of `saves::Glance`, in order */
  function glanceAt(id, save) {
    const { game, updated, seed, standing, from_link, table, daily } = fieldsOf(save);
    // Half a surrogate pair is no text to the wasm.
    const texts = [id, game, updated, seed].map((text) => (typeof text === "string" ? text : ""));
    const whole = texts.map((text) => text.replace(/\p{Surrogate}/gu, "\ufffd"));
    return [...whole, standing?.over === false, from_link === true, Boolean(table || daily)];
  }

  return () => {
    const keys = store.keys().filter((key) => key.startsWith(PREFIX));
    for (const key of keys) {
      const text = store.get(key) ?? "";
      if (known.get(key)?.text !== text) known.set(key, { text, glance: glanceAt(key.slice(PREFIX.length), text) });
    }
    return JSON.stringify(keys.map((key) => known.get(key)?.glance));
  };
})();
