// For tests that hold in every game: a game in play, and two different taps that each play a move in it.
import { button, cell, mainButton, saveOf } from "./app.js";
import { journey, questOf } from "./drophammers.js";

export { fillStorage } from "./storage.js";

export const GAMES = [
  {
    id: "kingdom-dice",
    save: saveOf("kingdom-dice", ["1 start 3", "roll 1 2"]),
    taps: [(page) => cell(page, "farm.1").click(), (page) => cell(page, "farm.2").click()],
    beforeRoll: saveOf("kingdom-dice", ["1 start 3"]),
  },
  {
    id: "drophammers",
    save: journey(questOf({ name: "Orc", hp: 30, damage: "d6" }, 2), ["march", "roll 5", "1 hit 1 with 1"]),
    taps: [(page) => cell(page, "monster.2").click(), (page) => mainButton(page).click()],
    beforeRoll: journey(questOf({ name: "Orc", hp: 30, damage: "d6" }, 2), ["march"]),
  },
  {
    id: "monster-lands",
    save: saveOf("monster-lands", ["draw W2"], { players: ["Ada", "Bo"] }),
    taps: [(page) => button(page, "Gold: one more").click(), (page) => button(page, "Glory: one more").click()],
    beforeRoll: saveOf("monster-lands", ["1 battle monster strength 1 magic 1 attack 3 kill 9"], {
      players: ["Ada", "Bo"],
    }),
  },
];

/** Makes a tab miss the news of other tabs, as a frozen one does. */
export function deafen() {
  Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} });
  for (const name of ["storage", "visibilitychange"])
    addEventListener(name, (event) => event.stopImmediatePropagation(), true);
}
