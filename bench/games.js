// Each game with the most seats, and a player for it that runs inside the page.
import { saveOf } from "../tests/browser/support/app.js";

/**
 * @typedef {object} BenchedGame
 * @property {string} id
 * @property {number} taps the most taps to play, for a game that does not end sooner
 * @property {(padding: number) => object} save a new game whose log starts with about this many idle moves
 * @property {string[][]} wishes what to tap, as lists of selectors to take in turn; the first that matches wins
 */

/** @param {number} count */
const seats = (count) => Array.from({ length: count }, (_, seat) => seat + 1);
/** @param {number} count */
const names = (count) => seats(count).map((seat) => `Player ${seat}`);
/** @param {string[]} moves @param {number} total */
const repeated = (moves, total) => Array.from({ length: Math.ceil(total / moves.length) }, () => moves).flat();

const CHOICE = "dialog .actions button";
const MAIN = '.dock .main[aria-disabled="false"]';
const OFFER = ".table .offered";

const LONG_ROAD = {
  title: "Bench",
  monsters: [{ name: "Troll", hp: 16, damage: "d6-5", trait: "regenerate 1", power: "troll" }],
  marks: Array.from({ length: 15 }, () => ({ type: "fight", monsters: [{ monster: "Troll", count: 8 }] })),
};

/** @type {BenchedGame[]} */
export const GAMES = [
  {
    id: "kingdom-dice",
    taps: 600,
    save: (padding) => {
      const quietRound = ["roll 1 2", ...seats(8).map((seat) => `${seat} done`)];
      const moves = [...seats(8).map((seat) => `${seat} start 6`), ...repeated(quietRound, padding)];
      return saveOf("kingdom-dice", moves, { players: names(8), seed: "bench" });
    },
    wishes: [
      [CHOICE, '[data-cell^="attacks"].offered', OFFER, MAIN],
      [CHOICE, OFFER, MAIN],
      [CHOICE, OFFER, MAIN],
    ],
  },
  {
    id: "drophammers",
    taps: 1200,
    save: (padding) =>
      saveOf("drophammers", ["1 lead", ...repeated(['1 name "A"'], padding)], {
        players: names(4),
        setup: { quest: LONG_ROAD },
      }),
    wishes: [".foe", ".foe", ".square"].map((target) =>
      [".pick", `${target}.offered`, ".foe.offered", ".hand-die.offered", MAIN].map((wish) =>
        wish.includes("foe") ? `.table:has(.hand-die) ${wish}` : wish,
      ),
    ),
  },
  {
    id: "monster-lands",
    taps: 600,
    save: (padding) => saveOf("monster-lands", repeated(["1 set gold 5"], padding), { players: names(5) }),
    wishes: [
      ['[aria-label="Gold: one more"]'],
      ['[aria-label="Glory: one more"]'],
      ['.seat-tab[aria-pressed="false"]'],
      ['[aria-label="Gold: one less"]'],
    ],
  },
];
