// What each commit writes beside the items: which keys it touched, for the other tabs, and what the server has yet to get.
/* exported commits */

/**
 * @typedef {object} Latest
 * @property {string} name random, so that a database which was erased and made again is noticed
 * @property {number} serial counts the commits
 * @property {string[][]} touched the keys of the last few
 * @property {[string, number][]} confirmed the last few tabs that wrote, each with the number of its last write
 */

const commits = (() => {
  const [COMMITS_REMEMBERED, TABS_REMEMBERED, MOST_KEYS_NAMED] = [20, 50, 20];
  /** `src/sync/books.rs` reads these two. */
  const [UNSENT, CLASH] = ["sync:unsent:", "sync:clash:"];
  const randomName = () => Math.random().toString(36).slice(2);

  /**
   * @param {Shelves} shelves
   * @returns {Promise<Latest>}
   */
  const latest = async (shelves) =>
    JSON.parse((await shelves.get("latest")) ?? "null") ?? { name: "", serial: 0, touched: [], confirmed: [] };

  /**
   * Chromium writes localStorage late, so after a crash the journal may hold writes that were confirmed long before.
   * @type {(latest: Latest, write: Write) => boolean}
   */
  const hasConfirmed = ({ confirmed }, write) =>
    confirmed.some(([tab, number]) => tab === write.tab && number >= write.number);

  /**
   * Writes over nothing but what the writer saw. Otherwise one of the two texts is set aside, for the wasm to merge.
   * @param {Shelves} shelves
   * @param {Write} write
   * @returns {Promise<boolean>} whether it clashed
   */
  async function apply(shelves, { key, text, replaces, base, tab }) {
    const [stored, unsent] = await Promise.all([shelves.get(key), shelves.get(UNSENT + key)]);
    const isItem = key.startsWith("pipsheet:");
    // If `makeRoom` has removed it, a digest stands in for its text.
    if (isItem && replaces && (text ?? stored ?? unsent) === undefined) shelves.put(UNSENT + key, replaces);
    if (stored === text) return false;
    const isAsSeen = !isItem || stored === undefined || stored === base || digestOf(stored) === replaces;
    // A released build goes on from its own text, so that one takes the key.
    const takesKey = isAsSeen || !tab;
    const aside = isAsSeen ? undefined : takesKey ? stored : text;
    // They are merged in the order of their names, and a tab's later text may undo a move of its earlier one.
    if (aside !== undefined) shelves.put(CLASH + Date.now() + randomName(), JSON.stringify({ key, base, text: aside }));
    if (takesKey) shelves.put(key, text);
    if (takesKey && isItem && unsent === undefined) shelves.put(UNSENT + key, stored ?? "");
    if (takesKey && text === undefined && unsent === "") shelves.put(UNSENT + key, undefined);
    return aside !== undefined;
  }

  /** @type {(shelves: Shelves, writes: Write[]) => Promise<boolean>} says whether any clashed */
  async function applyAll(shelves, writes) {
    /** @type {Map<string, Promise<boolean>>} each key's writes go in order, and the keys side by side */
    const clashes = new Map();
    for (const write of writes) {
      const next = async (hasClashed = false) => {
        const due = write.tab ? write : await released.claim(shelves, write);
        return (due && (await apply(shelves, due))) || hasClashed;
      };
      clashes.set(write.key, clashes.get(write.key)?.then(next) ?? next());
    }
    return (await Promise.all(clashes.values())).includes(true);
  }

  /**
   * A full database takes removals only with nothing beside them, so this does them ahead of their commit.
   * @type {(shelves: Shelves, writes: Write[]) => Promise<void>}
   */
  async function makeRoom(shelves, writes) {
    for (const { key, text, replaces } of writes)
      if (text === undefined && digestOf(await shelves.get(key)) === replaces) shelves.put(key, undefined);
  }

  /**
   * @param {Shelves} shelves
   * @param {Latest} before
   * @param {string[]} keys
   * @param {Write[]} writes
   * @returns {Latest}
   */
  function record(shelves, before, keys, writes) {
    const confirmed = new Map(before.confirmed);
    for (const { tab, number } of writes) {
      if (!tab) continue;
      const highest = Math.max(number, confirmed.get(tab) ?? 0);
      confirmed.delete(tab);
      confirmed.set(tab, highest);
    }
    const after = {
      name: before.name || randomName(),
      serial: before.serial + 1,
      touched: keys.length > MOST_KEYS_NAMED ? [] : [...before.touched, keys].slice(-COMMITS_REMEMBERED),
      confirmed: [...confirmed].slice(-TABS_REMEMBERED),
    };
    shelves.put("latest", JSON.stringify(after));
    return after;
  }

  /**
   * The keys that have been written between the two, unless that is no longer known.
   * @type {(known: Latest | undefined, now: Latest) => string[] | undefined}
   */
  function touchedSince(known, { name, serial, touched }) {
    const missed = known?.name === name ? serial - known.serial : -1;
    return missed >= 0 && missed <= touched.length ? touched.slice(touched.length - missed).flat() : undefined;
  }

  /** @type {(shelves: Shelves) => Promise<{ key: string, text: string }[]>} what has yet to be merged */
  const setAside = async (shelves) => [...(await shelves.startingWith(CLASH)).values()].map((each) => JSON.parse(each));

  return { latest, hasConfirmed, applyAll, makeRoom, record, touchedSince, setAside, randomName };
})();
