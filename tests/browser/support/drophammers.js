// Positions and a player for Dwarves and Drophammers.
import { button, cell, mainButton, saveOf } from "./app.js";

export const PARTY = ["Ada", "Bo", "Cy", "Dot"];

export function questOf(monster, count) {
  const fight = { type: "fight", monsters: [{ monster: monster.name, count }] };
  return { title: "Test pit", monsters: [monster], marks: [fight, { type: "rest" }] };
}

export const journey = (quest, moves, more) => saveOf("drophammers", moves, { setup: { quest }, ...more });

/** Four dwarves who have just rolled against eight monsters. */
export function bigFight() {
  const quest = questOf({ name: "Scorpion", hp: 14, damage: "d6-2", trait: "poison", power: "spider" }, 8);
  return journey(quest, ["1 lead", "march", "roll 5 2", "roll 3", "roll 4", "roll 6"], { players: PARTY });
}

const longName = (number) => `Horned Marsh Wanderer ${number + 10}`;
const wandering = [0, 1].map((number) => ({ monster: longName(number), count: [10, 20, 25, 30] }));

/** A quest at every limit. */
export const LARGEST_QUEST = {
  title: "A title that takes up all forty letters.",
  story: "A long story. ".repeat(17),
  monsters: Array.from({ length: 16 }, (_, number) => ({
    name: longName(number),
    hp: [996, 997, 998, 999],
    damage: "9d6+99",
    trait: "second head",
    power: "giant",
  })),
  marks: Array.from({ length: 30 }, (_, number) => ({
    type: "rest",
    name: longName(number),
    wandering: Object.fromEntries([1, 2, 3, 4, 5, 6].map((face) => [face, wandering])),
  })),
};

/** One tap by a player who attacks with most dice and fills squares with some. False once the results are up. */
export async function tapLikeADwarf(page, pick, press = (target) => target.click()) {
  const wishes = [
    ".results",
    "dialog .actions button",
    ".pick",
    ...pick([
      [".foe.offered"],
      [".foe.offered"],
      [".foe.offered"],
      [".square.offered", ".foe.offered"],
      ['[data-cell="aid"].offered', ".foe.offered"],
    ]),
    ".square.offered",
    ".hand-die.offered",
    ".dock .main",
  ];
  const wish = await page.evaluate((all) => all.find((selector) => document.querySelector(selector)), wishes);
  if (wish !== ".results") await press(page.locator(wish).first());
  return wish !== ".results";
}

/** Plays a move in notation by the taps that a player would make. Real dice are typed. */
export async function tapMove(page, move, players, press) {
  if (move.startsWith("roll")) return page.keyboard.type(move.replace(/\D/g, ""));
  const [action, dice] = move.split(" with ");
  const [seat, verb, first, second, third] = action.split(" ");
  const pickUp = async (faces) => {
    if ((await page.locator(".hand-die").count()) === 1) return;
    for (const pips of faces)
      await press(page.locator(`.hand-die[aria-pressed=false][aria-label$=", ${pips}"]`).first());
  };
  const tapThenChoose = async (name, choice) => {
    await press(cell(page, name));
    if (await page.getByRole("dialog", { name: "Choose one" }).count()) await press(button(page, new RegExp(choice)));
  };
  if (!verb || verb === "done") return press(mainButton(page));
  const isInAnyOrder = ["name", "level"].includes(verb) && players.length > 1;
  if (isInAnyOrder) await press(button(page, new RegExp(`^${players[seat - 1]}, `)));
  if (verb === "name") {
    await press(cell(page, "hammer"));
    await page.getByLabel("Name", { exact: true }).fill(JSON.parse(move.slice(move.indexOf('"'))));
    return press(button(page, "Save"));
  }
  if (verb === "lead") return press(button(page, players[seat - 1]));
  if (verb === "level") return press(button(page, first === "die" ? "One more die" : "5 more HP"));
  if (verb === "block") return tapThenChoose(`monster.${first}`, "^Repulse$");
  if (verb === "reflect") return tapThenChoose(`monster.${first}`, "^Mirror Attack$");
  if (first === "on") return tapThenChoose(`monster.${second}`, `^${players[seat - 1]} pays.* ${third}$`);

  await pickUp((dice ?? first).split(" "));
  if (verb === "hit") return press(cell(page, `monster.${first}`));
  if (verb === "fill") return press(cell(page, first));
  return tapThenChoose(
    verb,
    ["heal", "resurrect"].includes(verb) ? `^${players[first - 1]}, \\d+ of` : ` ${first}, \\d+ HP$`,
  );
}
