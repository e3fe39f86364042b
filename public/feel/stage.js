// What is laid over the page while it moves.

export const STILL = matchMedia("(prefers-reduced-motion: reduce)");

// Adding to the body, or removing from it, has the browser restyle the whole game.
const STAGE = Object.assign(document.createElement("div"), { className: "stage", ariaHidden: "true" });

const styles = Object.assign(document.createElement("link"), {
  rel: "stylesheet",
  href: new URL("stage.css", import.meta.url).href,
});
const isStyled = new Promise((resolve) => styles.addEventListener("load", resolve));
document.head.append(styles);

/** @type {(() => void)[]} */
const waiting = [];

/** @param {() => void} work it runs once the tap's own frame has been painted, in one task with all else of that tap */
export function afterPaint(work) {
  const doAll = () => waiting.splice(0).forEach((each) => each());
  if (waiting.push(work) === 1) requestAnimationFrame(() => setTimeout(doAll));
}

/**
 * Lays an element over a box for as long as it moves. It takes no taps, and is not read out.
 * @param {string} kind @param {DOMRect} box @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing
 */
export function flourish(kind, box, frames, timing) {
  const element = Object.assign(document.createElement("div"), { className: `flourish ${kind}` });
  element.style.cssText = `left:${box.x}px;top:${box.y}px;width:${box.width}px;height:${box.height}px`;
  if (!STAGE.isConnected) document.body.append(STAGE);
  const remove = () => element.remove();
  const { finished } = element.animate(frames, { fill: "both", ...timing });
  // It is added after this task's boxes have been measured, so the page is laid out once.
  isStyled.then(() => {
    STAGE.append(element);
    finished.then(remove, remove);
  });
  return element;
}
