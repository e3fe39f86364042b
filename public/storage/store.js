// Everything that is stored, held in memory and written through to the database. `src/browser/storage.rs` calls it.
// Its events: `pipsheet-outdated` when texts have changed from elsewhere, `pipsheet-committed` when this tab's writes
// have been confirmed or have failed, and `pipsheet-clash` when there is something to merge.
/* exported store */

const store = (() => {
  const [MILLISECONDS_FOR_A_FRAME, MILLISECONDS_TO_RETRY, MILLISECONDS_TO_SETTLE] = [50, 2000, 1000];
  const thisTab = commits.randomName();
  const otherTabs = openChannel();

  /** @type {Map<string, string>} as they will be once every write is confirmed */
  const texts = new Map();
  /** @type {Set<string>} the keys whose text came from this tab */
  const writtenHere = new Set();
  /** @type {Write[]} */
  let waiting = [];
  /** @type {Write[]} */
  let underWay = [];
  /** @type {Latest | undefined} the last commit that `texts` follows */
  let known;
  /** @type {"full" | "blocked" | undefined} */
  let trouble;
  /** @type {Promise<void> | undefined} */
  let loading;
  /** @type {Promise<unknown> | undefined} */
  let lastTask;
  let [writeCount, retry, isFlushDue, hasClash, hasStarted, isWhole] = [0, 0, false, false, false, false];

  /** @type {(name: string, detail?: unknown) => void} */
  const announce = (name, detail) => void dispatchEvent(new CustomEvent(`pipsheet-${name}`, { detail }));
  const unconfirmedKeys = () => new Set([...underWay, ...waiting].map(({ key }) => key));

  /** Firefox refuses one where storage is blocked, and a browser that is too old to play may have none. */
  function openChannel() {
    try {
      return Object.assign(new BroadcastChannel("pipsheet"), { onmessage: () => follow() });
    } catch {
      return undefined;
    }
  }

  /** @type {<T>(task: () => Promise<T>) => Promise<T>} */
  function inTurn(task) {
    const done = (lastTask ?? ready()).then(task);
    lastTask = done.catch(() => {});
    return done;
  }

  /** @param {Iterable<[string, string | undefined]>} news what the database has. A write that is to come stays on top */
  function learn(news) {
    const kept = unconfirmedKeys();
    const changes = [...news].filter(([key, text]) => !kept.has(key) && texts.get(key) !== text);
    for (const [key, text] of changes) {
      if (text === undefined) texts.delete(key);
      else texts.set(key, text);
      writtenHere.delete(key);
    }
    // A listener may write, and must not find a transaction half done.
    if (changes.length) setTimeout(announce, 0, "outdated");
  }

  /** @param {Shelves} shelves */
  async function catchUp(shelves) {
    const latest = await commits.latest(shelves);
    const keys = commits.touchedSince(known, latest);
    if (keys) learn(await shelves.getEach(keys));
    else {
      const [items, notes] = await Promise.all(["pipsheet:", "note:"].map(shelves.startingWith));
      const gone = [...texts.keys()].filter((key) => !items.has(key) && !notes.has(key));
      learn([...items, ...notes, ...gone.map((key) => /** @type {[string, undefined]} */ ([key, undefined]))]);
    }
    return (known = latest);
  }

  /** @param {Write[]} writes that another tab or build has made */
  function adopt(writes) {
    learn(new Map(writes.map(({ key, text }) => [key, text])));
    waiting.push(...writes);
    flushSoon();
  }

  /** @type {(latest: Latest, stored: Iterable<[string, string | undefined]>) => void} */
  function afterCommit(latest, stored) {
    known = latest;
    learn(stored);
    otherTabs?.postMessage(0);
    front.follow([...stored].map(([key]) => key));
  }

  /** All the writes of one tap go together, and after its frame. The journal has them meanwhile. */
  function flushSoon() {
    if (isFlushDue) return;
    isFlushDue = true;
    setTimeout(inTurn, document.hidden ? 0 : MILLISECONDS_FOR_A_FRAME, flush);
  }

  async function flush() {
    isFlushDue = false;
    if (!waiting.length) return;
    const writes = (underWay = waiting.splice(0));
    const keys = writes.map(({ key }) => key);
    try {
      const { latest, stored, hasClashed } = await database.transact("readwrite", async (shelves) => {
        const before = await catchUp(shelves);
        const due = writes.filter((write) => write.tab === thisTab || !commits.hasConfirmed(before, write));
        const hasClashed = await commits.applyAll(shelves, due);
        return {
          hasClashed,
          stored: await shelves.getEach(keys),
          latest: commits.record(shelves, before, keys, writes),
        };
      });
      [underWay, trouble] = [[], undefined];
      writes.filter(({ tab }) => tab).forEach(journal.remove);
      afterCommit(latest, stored);
      hasClash ||= hasClashed;
      if (hasClashed) announce("clash");
    } catch (error) {
      [waiting, underWay] = [[...writes, ...waiting], []];
      trouble = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
      const own = writes.filter(({ tab }) => tab === thisTab);
      if (trouble === "full") await database.transact("readwrite", (all) => commits.makeRoom(all, own)).catch(() => {});
      clearTimeout(retry);
      retry = setTimeout(flushSoon, MILLISECONDS_TO_RETRY);
    }
    announce("committed", keys);
  }

  async function load() {
    const left = journal.read().filter(({ tab }) => tab !== thisTab);
    try {
      const [latest, unmerged, aside] = await database.transact("readonly", (shelves) =>
        Promise.all([catchUp(shelves), released.unmerged(shelves), commits.setAside(shelves)]),
      );
      hasClash = aside.length > 0;
      if (hasClash) announce("clash");
      left.filter((write) => commits.hasConfirmed(latest, write)).forEach(journal.remove);
      adopt([...unmerged, ...left.filter((write) => !commits.hasConfirmed(latest, write))]);
    } catch {
      trouble = "blocked";
      adopt([...released.all(), ...left]);
    }
    [hasStarted, isWhole] = [true, true];
    setTimeout(front.renew, MILLISECONDS_TO_SETTLE);
  }

  /** The rest waits until it is asked for, so that it does not hold up Home. */
  async function loadFront() {
    learn(await database.transact("readonly", front.read));
    hasStarted = true;
    setTimeout(ready, MILLISECONDS_TO_SETTLE);
  }

  const follow = () => inTurn(() => database.transact("readonly", catchUp)).catch(() => {});
  const mergeReleased = () =>
    inTurn(() => database.transact("readonly", released.unmerged).then(adopt)).catch(() => {});
  const ready = () => (loading ??= load());
  const isAtHome = /^#?\/*$/.test(location.hash);
  // The front would lack what the journal has.
  const started = isAtHome && front.isNoted() && !journal.read().length ? loadFront().catch(ready) : ready();
  // A tab that was frozen has heard nothing.
  const wake = () => [follow, mergeReleased].forEach((task) => task());
  addEventListener("visibilitychange", wake);
  window.addEventListener("pageshow", ({ persisted }) => persisted && wake());
  window.addEventListener("storage", ({ key }) => key?.startsWith("pipsheet:") && mergeReleased());

  return {
    /** Nothing else may be called before this. Some games may then be missing, but none that Home shows. */
    started: () => started,
    hasStarted: () => hasStarted,
    /** Answers once it has everything. */
    ready,
    isWhole: () => isWhole,
    /** @param {string} key */
    get: (key) => texts.get(key),
    keys: () => [...texts.keys()],
    /** @param {string} prefix */
    hasAny(prefix) {
      for (const key of texts.keys()) if (key.startsWith(prefix)) return true;
      return false;
    },
    /** @param {string} key */
    isAsWritten: (key) => writtenHere.has(key),
    trouble: () => trouble,
    unconfirmedKeys: () => [...unconfirmedKeys()],
    hasClash: () => hasClash,
    /** Answers once every write so far has been confirmed, or has failed. */
    settled: () => inTurn(flush),

    /** @type {(key: string, text: string | undefined) => void} */
    set(key, text) {
      const before = texts.get(key);
      if (before === text) return;
      const overtaken = waiting.filter((write) => write.key === key && write.tab);
      const { base, replaces } = overtaken[0] ?? { base: before, replaces: digestOf(before) };
      const write = { key, text, base, replaces, tab: thisTab, number: ++writeCount };
      overtaken.forEach(journal.remove);
      journal.add(write);
      waiting = [...waiting.filter((earlier) => !overtaken.includes(earlier)), write];
      if (text === undefined) texts.delete(key);
      else texts.set(key, text);
      writtenHere.add(key);
      flushSoon();
    },

    /** @param {string[]} keys whose writes have failed, and are taken back */
    abandon: (keys) =>
      inTurn(async () => {
        waiting.filter(({ key }) => keys.includes(key)).forEach(journal.remove);
        waiting = waiting.filter(({ key }) => !keys.includes(key));
        [known, trouble] = [undefined, waiting.length ? trouble : undefined];
        await database.transact("readonly", catchUp).catch(() => {});
        announce("committed", []);
      }),

    /**
     * Lets the wasm read the books of syncing and change anything, in one transaction and with every write confirmed.
     * It may be called twice, and only the last call counts.
     * @param {(books: [string, string][]) => [string, string | undefined][]} revise gives each edit's key and text
     * @returns {Promise<boolean>} whether the edits have been committed
     */
    revise: (revise) =>
      inTurn(async () => {
        await flush();
        const done = await database.transact("readwrite", async (shelves) => {
          const [before, books] = await Promise.all([catchUp(shelves), shelves.startingWith("sync:")]);
          if (waiting.length) return undefined;
          const edits = revise([...books]);
          edits.forEach(([key, text]) => shelves.put(key, text));
          const stored = new Map(edits.filter(([key]) => !key.startsWith("sync:")));
          return { stored, latest: stored.size ? commits.record(shelves, before, [...stored.keys()], []) : before };
        });
        if (done?.stored.size) afterCommit(done.latest, done.stored);
        return Boolean(done);
      }).catch(() => false),
  };
})();
