// Writes that IndexedDB has yet to confirm. A reload can abort those, so each is also put in localStorage at once.
/* exported journal, digestOf, entriesOf */

/**
 * @typedef {object} Write
 * @property {string} key
 * @property {string | undefined} text none for a removal
 * @property {string} replaces the digest of the text that its writer saw there
 * @property {string} [base] that text, while it is at hand
 * @property {string} [tab] its writer, unless that is a released build
 * @property {number} number counts that tab's writes
 */

/**
 * FNV-1a with the length. `crypto.subtle` cannot answer at once, and plain HTTP lacks it.
 * @param {string | undefined} text
 */
function digestOf(text) {
  if (text === undefined) return "";
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length} ${hash}`;
}

/**
 * Even looking at storage throws where the user has blocked it.
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} prefix
 * @returns {[string, string][]}
 */
function entriesOf(area, prefix) {
  try {
    const keys = Object.keys(window[area]).filter((key) => key.startsWith(prefix));
    return keys.map((key) => [key, window[area].getItem(key) ?? ""]);
  } catch {
    return [];
  }
}

const journal = (() => {
  const PREFIX = "pipsheet-unconfirmed:";
  /** An earlier release may have filled the first. The second still outlasts a reload. */
  const AREAS = /** @type {const} */ (["localStorage", "sessionStorage"]);

  /** @param {Write} write */
  const nameOf = ({ tab, number, replaces, key }) => `${PREFIX}${tab}:${number}:${replaces}:${key}`;

  /**
   * @param {(area: Storage) => void} use
   * @returns {(area: (typeof AREAS)[number]) => boolean}
   */
  const trying = (use) => (area) => {
    try {
      use(window[area]);
      return true;
    } catch {
      return false;
    }
  };

  return {
    /** @param {Write} write */
    add: (write) => AREAS.some(trying((area) => area.setItem(nameOf(write), write.text ?? ""))),

    /** @param {Write} write */
    remove: (write) => AREAS.forEach(trying((area) => area.removeItem(nameOf(write)))),

    /** @returns {Write[]} those that any tab has left, each tab's in order */
    read() {
      const writes = AREAS.flatMap((area) => entriesOf(area, PREFIX)).map(([name, text]) => {
        const [, tab, number, replaces, ...key] = name.split(":");
        return { tab, number: Number(number), replaces, key: key.join(":"), text: text || undefined };
      });
      return writes.sort((one, other) => one.number - other.number);
    },
  };
})();
