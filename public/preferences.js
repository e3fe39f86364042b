// Applies the settings that are only a matter of style, before anything is drawn. The app calls it again on a change.
/* exported showPreferences, feel */

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
let penSeat = 1;

/** Whether the browser darkens even a page that declines. Our own dark colours survive that, and the light do not. */
function isDarkForced() {
  const probe = document.documentElement.appendChild(document.createElement("i"));
  probe.style.cssText = "display: none; color-scheme: only light; color: canvas";
  const red = Number(getComputedStyle(probe).color.match(/\d+/));
  probe.remove();
  return red < 128 && !matchMedia("(forced-colors: active)").matches;
}

/** @param {number} ownSeat counted from 1. It gets the chosen pen, and whoever had that pen gets its own. */
function showPreferences(ownSeat) {
  const { dataset, style } = document.documentElement;
  const [theme, pen] = [preference("theme"), Number(preference("pen")) || ownSeat];
  const isDark = theme === "dark" || (theme !== "light" && prefersDark.matches) || isDarkForced();
  dataset.theme = isDark ? "dark" : "light";
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", isDark ? "#171310" : "#e9ddc2");
  for (let seat = 1; seat <= 8; seat++) {
    style.setProperty(`--ink-of-${seat}`, `var(--ink-${seat === ownSeat ? pen : seat === pen ? ownSeat : seat})`);
  }
  penSeat = ownSeat;
}

prefersDark.addEventListener("change", () => showPreferences(penSeat));
addEventListener("pipsheet-outdated", () => showPreferences(penSeat));
showPreferences(penSeat);
store.started().then(() => {
  showPreferences(penSeat);
  showLanguage(languageFor(preference("language")));
});

/**
 * Calls a function of public/feel. Nothing is lost if that cannot be fetched.
 * @param {"move" | "sound" | "countUp"} name
 * @param {unknown[]} given
 */
function feel(name, ...given) {
  import(new URL("feel/index.js", document.baseURI).href).then(
    (module) => module[name](...given),
    () => {},
  );
}
