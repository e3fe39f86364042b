// Plays as someone who knows no rules would: by what the page highlights.
import { mainButton } from "./app.js";

/** One tap on a highlighted space, or on the main button. False once the results are up. */
export async function tapSomething(page, pick, press = (target) => target.click()) {
  const { over, choices, offers, faces, mainIsLive } = await page.evaluate(() => ({
    over: Boolean(document.querySelector(".results")),
    choices: document.querySelectorAll("dialog .actions button").length,
    offers: document.querySelectorAll(".table .offered").length,
    faces: document.querySelectorAll(".dock .due").length,
    mainIsLive: document.querySelector(".dock .main").ariaDisabled === "false",
  }));
  if (over) return false;
  const oneOf = (selector, count) => page.locator(selector).nth(pick([...Array(count).keys()]));
  if (choices) await press(oneOf("dialog .actions button", choices));
  else if (faces) await press(oneOf(".dock .due", faces));
  else if (offers && (!mainIsLive || pick([true, true, true, true, true, false])))
    await press(oneOf(".table .offered", offers));
  else await press(mainButton(page));
  return true;
}

export async function playToTheEnd(page, pick, press) {
  while (await tapSomething(page, pick, press));
}

/** Reaches a button with Tab and the arrow keys alone, and presses Enter on it. */
export async function pressByKeyboard(page, target) {
  const nextKey = (wanted) => {
    const focused = document.activeElement;
    if (focused === wanted) return "Enter";
    const group = wanted.closest("[role=group]");
    const isAhead = focused.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (wanted.tabIndex < 0 && group.contains(focused)) return isAhead ? "ArrowRight" : "ArrowLeft";
    return isAhead ? "Tab" : "Shift+Tab";
  };
  for (let presses = 0; presses < 150; presses++) {
    const key = await target.evaluate(nextKey);
    await page.keyboard.press(key);
    if (key === "Enter") return;
  }
  throw new Error(`The keyboard never reached ${target}`);
}
