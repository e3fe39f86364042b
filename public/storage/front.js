// Reading thousands of games takes a while, and Home shows a few. So a large library notes which, to read those first.
/* exported front */

const front = (() => {
  const KEY = "pipsheet-first-paint:front";
  const [LARGE_LIBRARY, LATEST, MOST] = [300, 30, 60];

  /** @returns {string[]} none for a library that is quick to read whole */
  const keys = () => entriesOf("localStorage", KEY).flatMap(([, text]) => text.split("\n"));

  /** @param {string[]} keys */
  function keep(keys) {
    try {
      if (keys.length) localStorage[KEY] = [...new Set(keys)].slice(0, MOST).join("\n");
      else localStorage.removeItem(KEY);
    } catch {
      // Home then waits for all of them.
    }
  }

  return {
    /**
     * All that is no game, and the games that were noted.
     * @param {Shelves} shelves
     * @returns {Promise<[string, string | undefined][]>}
     */
    async read(shelves) {
      /** @type {Promise<Iterable<[string, string | undefined]>>[]} */
      const parts = [
        shelves.startingWith("note:"),
        shelves.between("pipsheet:", GAME_PREFIX),
        shelves.between(`${GAME_PREFIX}\uffff`, "pipsheet:\uffff"),
        shelves.getEach(keys()),
      ];
      return (await Promise.all(parts)).flatMap((part) => [...part]);
    },

    isNoted: () => keys().length > 0,

    /** Notes the latest games, the one to continue, and one of each kind that has been played. */
    renew() {
      if (store.keys().length < LARGE_LIBRARY) return keep([]);
      const games = glancesAtGames().sort(([one, , oneTime], [other, , otherTime]) =>
        (oneTime === otherTime ? one < other : oneTime > otherTime) ? -1 : 1,
      );
      const own = games.filter(([, , , , , isReceived]) => !isReceived);
      const ofEachKind = new Map(own.map((glance) => [glance[1], glance])).values();
      const toContinue = own.filter(([, , , , isUnderWay]) => isUnderWay).slice(0, 1);
      keep([...toContinue, ...ofEachKind, ...games.slice(0, LATEST)].map(([id]) => GAME_PREFIX + id));
    },

    /**
     * Renewing is too much work for each tap, and the game that has just been written is the latest.
     * @param {string[]} written
     */
    follow(written) {
      const [noted, games] = [keys(), written.filter((key) => key.startsWith(GAME_PREFIX))];
      if (games.length > LATEST) front.renew();
      else if (noted.length && games.some((key) => !noted.includes(key))) keep([...games, ...noted]);
    },
  };
})();
