// Earlier releases kept everything in localStorage, and a tab of one may still be playing from there.
/* exported released */

const released = (() => {
  /** Before a key, for the digest of the text that was last merged from it. */
  const MERGED = "merged:";
  const entries = () => entriesOf("localStorage", "pipsheet:");
  /** @returns {Write[]} */
  const all = () => entries().map(([key, text]) => ({ key, text, replaces: "", number: 0 }));

  /**
   * @param {Shelves} shelves
   * @returns {Promise<Write[]>} one for each key whose text is not what was last merged
   */
  async function unmerged(shelves) {
    const writes = all();
    const merged = writes.length ? await shelves.startingWith(MERGED) : new Map();
    return writes.filter(({ key, text }) => digestOf(text) !== merged.get(MERGED + key));
  }

  return {
    unmerged,

    /** For when the database cannot say what has been merged. */
    all,

    /**
     * Notes a text as merged. It follows the one merged last, which may be later than when it was read.
     * @param {Shelves} shelves
     * @param {Write} write
     * @returns {Promise<Write | undefined>} none if it has been merged already
     */
    async claim(shelves, write) {
      const [replaces = "", digest] = [await shelves.get(MERGED + write.key), digestOf(write.text)];
      shelves.put(MERGED + write.key, digest);
      return replaces === digest ? undefined : { ...write, replaces };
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
