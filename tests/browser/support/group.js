// Friends in a group, each with a phone of their own.
import { hosting } from "../../server/support/hosting.js";
import { button, expect, link, seededPicker } from "./app.js";
import { NAMES, tapFirstOf, test as base } from "./phones.js";

const MAIN = '.dock .main[aria-disabled="false"]';
const CHOICE = "dialog .actions button";
const CHANCES = Array.from({ length: 100 }, (_, hundredths) => hundredths / 100);

/** What a player in a hurry taps: the first of these that is there. */
export const RULER = [CHOICE, MAIN, ".table .offered"];
/** It fills no square, so it never has a reaction to decide. Nor does it plan out of turn. */
export const DWARF = [
  CHOICE,
  ".pick",
  ...[".foe.offered", ".hand-die.offered"].map((it) => `.table:has(.own-turn) ${it}`),
  MAIN,
];

export const test = base.extend({
  ...hosting,
  /** Ada makes a group, and each of the others opens its link. It gives their pages, which show the group. */
  gatherGroup: ({ hosts, newPhone }, use) =>
    use(async (count, options, groupName = "Friday") => {
      const phones = [];
      for (const [number, name] of NAMES.slice(0, count).entries()) {
        const phone = await newPhone(hosts.at(number).url, options);
        if (number === 0) {
          await phone.goto("#/");
          await link(phone, "Groups").click();
          await phone.getByLabel("The group's name").fill(groupName);
        } else await phone.goto(new URL(await phones[0].locator(".table-link").textContent()).hash);
        await phone.getByLabel("Your name").fill(name);
        await button(phone, number === 0 ? "Make the group" : "Join").click();
        await expect(phone.locator(".daily-board")).toBeVisible();
        phones.push(phone);
      }
      return phones;
    }),
});

/** Each taps in turn until `isEnough`, or until all see the results. */
export async function playOn(phones, wishes, isEnough = () => false) {
  const pick = seededPicker(phones.length);
  const tap = (phone) => phone.evaluate(`(${tapFirstOf})(${JSON.stringify(wishes)}, ${pick(CHANCES)})`);
  while (!(await isEnough()) && !(await Promise.all(phones.map(tap))).every(Boolean))
    await new Promise((resolve) => setTimeout(resolve, 25));
}

/** Closes a phone's page. It gives what opens another, on the day that it then is. */
export async function putAway(phone, hosts) {
  const context = phone.context();
  await phone.close();
  return async (address = "#/") => {
    await context.clock.setSystemTime(hosts.now());
    const page = await context.newPage();
    await page.goto(address);
    return page;
  };
}
