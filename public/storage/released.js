// Earlier releases kept everything in localStorage, and a tab of one may still be playing from there.
/* exported released */

const released = (() => {
  /** Before a key, for the digest of the text that was last merged from it. */
  const MERGED = "merged:";
  const entries = () => entriesOf("localStorage", "pipsheet:");

  /**
   * @param {Shelves} shelves
   * @returns {Promise<Write[]>} one for each key whose text is not what was last merged
   */
  async function unmerged(shelves) {
    const all = entries();
    const merged = all.length ? await shelves.startingWith(MERGED) : new Map();
    const writes = all.map(([key, text]) => ({ key, text, replaces: merged.get(MERGED + key) ?? "", number: 0 }));
    return writes.filter(({ text, replaces }) => digestOf(text) !== replaces);
  }

  return {
    unmerged,

    /** @returns {Write[]} for when the database cannot say what has been merged */
    all: () => entries().map(([key, text]) => ({ key, text, replaces: "", number: 0 })),

    /**
     * Notes a text as merged, and says whether it was not yet.
     * @param {Shelves} shelves
     * @param {Write} write
     */
    async claim(shelves, { key, text }) {
      const [before, digest] = [await shelves.get(MERGED + key), digestOf(text)];
      shelves.put(MERGED + key, digest);
      return before !== digest;
    },

    /** For once no other tab is open. Only what the database has had is removed. */
    async removeMerged() {
      const merged = await database.transact("readonly", (shelves) => shelves.startingWith(MERGED));
      for (const [key, text] of entries())
        if (merged.get(MERGED + key) === digestOf(text)) localStorage.removeItem(key);
    },

    areLeft: () => entries().length > 0,
  };
})();
