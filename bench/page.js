// Functions that Playwright runs inside the page.

/**
 * Taps, and times each tap until the DOM is updated and the move stored, and then until the page is laid out.
 *
 * @param {{wishes: string[][], taps: number, from?: number, hurry?: boolean}} plan
 * @returns {Promise<{updated: number, laidOut: number}[]>} milliseconds for each tap; fewer than asked if the game ends
 */
export async function timeTaps({ wishes, taps, from = 0, hurry = false }) {
  const MICROTASK_DEPTH = 50;
  const times = [];
  for (let tap = from; tap < from + taps && !document.querySelector(".results"); tap++) {
    const targets = wishes[tap % wishes.length]
      .map((wish) => document.querySelectorAll(wish))
      .find((all) => all.length);
    const target = targets[(tap * 7) % targets.length];
    if (!hurry) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = performance.now();
    target.click();
    // Effects run as microtasks, and each may queue more.
    for (let depth = 0; depth < MICROTASK_DEPTH; depth++) await Promise.resolve();
    const updated = performance.now() - start;
    document.body.getBoundingClientRect();
    times.push({ updated, laidOut: performance.now() - start });
  }
  return times;
}

/** Adds the least that a tap can cost: a button that toggles a class of its own. */
export function addBareButton() {
  const button = Object.assign(document.createElement("button"), {
    id: "bare",
    className: "button",
    textContent: "Bare",
  });
  button.style.position = "fixed";
  button.onclick = () => button.classList.toggle("primary");
  document.body.append(button);
}

/** Notes when the core wasm is ready to start, and where its memory is. */
export function watchWasm() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...parts) => {
    const result = await instantiate(...parts);
    window.wasm ??= { startedAt: performance.now(), memory: result.instance.exports.memory };
    return result;
  };
  new MutationObserver(() => {
    if (window.homeDrawnAt || !document.querySelector(".rows li")) return;
    document.body.getBoundingClientRect();
    window.homeDrawnAt = performance.now();
  }).observe(document, { childList: true, subtree: true });
}

/**
 * Plays a table of bots to the end, and times each task in which one of them decides.
 *
 * @param {number} most the most decisions to time
 * @returns {Promise<{updated: number, laidOut: number}[]>}
 */
export async function timeDecisions(most) {
  const [times, later] = [[], window.setTimeout];
  let scheduled = 0;
  // A decision is the one task that schedules another by itself: the playing of its move.
  window.setTimeout = (task, wait) => {
    scheduled++;
    return later(() => {
      const [before, start] = [scheduled, performance.now()];
      task();
      const time = performance.now() - start;
      if (scheduled > before) times.push({ updated: time, laidOut: time });
    }, wait);
  };
  while (times.length < most && !document.querySelector(".results")) {
    document.querySelector(".pick[data-cell^=lead], .dock .main").click();
    do await new Promise((resolve) => later(resolve, 60));
    while (document.querySelector(".dock .main").textContent === "Hurry");
  }
  return times;
}
