// What it means for a game to be on one screen.

export const SCREENS = [
  [390, 664],
  [360, 640],
  [412, 780],
  [844, 390],
  [768, 1024],
  [1024, 768],
  [1366, 650],
  [1920, 1000],
].map(([width, height]) => ({ width, height }));

/** Runs in the page. It gives a line for each thing that is out of reach, covered or too small. */
export async function faultsOfFit(wanted = ".sheet") {
  // The sheet is laid out again in the frame after its room has changed.
  for (let frame = 0; frame < 2; frame++)
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const faults = [];
  for (const box of [document.documentElement, document.querySelector(".sheets"), document.querySelector(".dock")]) {
    const isDock = box.matches(".dock");
    if (box.scrollHeight > box.clientHeight + 1 || (!isDock && box.scrollWidth > box.clientWidth + 1)) {
      faults.push(`${box.className || "the page"} scrolls: ${box.scrollWidth} × ${box.scrollHeight}`);
    }
  }
  const buttons = [...document.querySelectorAll(".table :is(button, a)")].filter(
    (each) => each.offsetParent && !each.closest(".findings, [inert]"),
  );
  for (const button of buttons) {
    const { left, top, right, bottom, width, height } = button.getBoundingClientRect();
    const name = button.dataset.cell ?? button.getAttribute("aria-label") ?? button.textContent;
    // A row of six dice or eight tabs cannot be as wide as it is tall.
    const least = button.closest(".sheet") ? 24 : button.matches(".seat-tab, .real-die, .face-pad *") ? 34 : 44;
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)
      faults.push(`${name} is off the screen`);
    else if (!button.contains(document.elementFromPoint(left + width / 2, top + height / 2)))
      faults.push(`${name} is covered`);
    if (Math.min(width, height) < least - 0.5) faults.push(`${name} is ${Math.round(width)} × ${Math.round(height)}`);
  }
  return buttons.some((button) => button.closest(wanted)) ? faults : [`there is no ${wanted}`];
}
