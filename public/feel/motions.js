// What flies, shakes, strikes and walks over a sheet.
import { afterPaint, flourish, STILL } from "./stage.js";

const FLIGHT_MS = 520;
const STRIKE_MS = 640;
const POP = [
  { opacity: 0, transform: "scale(0.4)" },
  { opacity: 1, transform: "scale(1.08)", offset: 0.12 },
  { opacity: 1, transform: "none", offset: 0.2 },
  { opacity: 1, transform: "none", offset: 0.85 },
  { opacity: 0, transform: "none" },
];

/** @param {string} selector @returns {DOMRect | undefined} the box around all that match */
function boxOf(selector) {
  const boxes = [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
  const [left, top] = [Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top))];
  const [right, bottom] = [Math.max(...boxes.map((box) => box.right)), Math.max(...boxes.map((box) => box.bottom))];
  return right > left ? new DOMRect(left, top, right - left, bottom - top) : undefined;
}

/**
 * A drawing with only these of its shapes, to lie in a box where the drawing does.
 * @param {Element} drawing @param {Element[]} shapes @param {DOMRect} box
 */
function copyOf(drawing, shapes, box) {
  const [copy, place] = [/** @type {SVGElement} */ (drawing.cloneNode()), drawing.getBoundingClientRect()];
  copy.append(...shapes.map((each) => each.cloneNode(true)));
  copy.style.cssText = `left:${place.x - box.x}px;top:${place.y - box.y}px;width:${place.width}px;height:${place.height}px`;
  return copy;
}

/** @param {DOMRect} box @returns a copy of what the sheet has drawn inside it */
function copiesIn(box) {
  const isInside = (/** @type {Element} */ shape) => {
    const { left, top, right, bottom } = shape.getBoundingClientRect();
    return left > box.left - 6 && top > box.top - 6 && right < box.right + 6 && bottom < box.bottom + 6;
  };
  return [...document.querySelectorAll(".sheets .drawing:not(.put-away)")].map((drawing) => {
    const shapes = drawing.querySelectorAll(":scope > :not(g), :scope > [data-icon], :scope > g:not([data-icon]) > *");
    return copyOf(drawing, [...shapes].filter(isInside), box);
  });
}

/** @param {DOMRect} from @param {DOMRect} to @returns {[across: number, down: number]} between their middles */
const wayBetween = (from, to) => [
  to.x + to.width / 2 - from.x - from.width / 2,
  to.y + to.height / 2 - from.y - from.height / 2,
];

/**
 * Moves copies of the sheet's figures that stand in a box, and hides the figures meanwhile.
 * @param {DOMRect} box @param {string} file of their pictures @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
function moveFigures(box, file, frames, timing) {
  for (const figure of document.querySelectorAll(`.sheets .drawing:not(.put-away) use[href*="/${file}"]`)) {
    const { x, y, width, height } = figure.getBoundingClientRect();
    const [across, down] = [x + width / 2, y + height / 2];
    if (across < box.left - 8 || across > box.right || down < box.top || down > box.bottom) continue;
    const drawing = /** @type {SVGElement} */ (/** @type {SVGElement} */ (figure).ownerSVGElement);
    flourish("figure", box, frames, timing).append(copyOf(drawing, [figure], box));
    queueMicrotask(() => figure.animate({ opacity: [0, 0] }, { ...timing, fill: "backwards" }));
  }
}

/** @type {Record<string, (box: DOMRect, detail: string, order: number) => void>} */
const MOTIONS = {
  /** The detail is an icon's id, a space, and where it flies to. */
  fly(from, detail, order) {
    const [icon, ...destination] = detail.split(" ");
    const to = boxOf(destination.join(" "));
    if (!to) return;
    const [across, down] = wayBetween(from, to);
    const frames = [
      { opacity: 0, transform: "scale(0.5)" },
      { opacity: 1, transform: "scale(1.5)", offset: 0.2 },
      { opacity: 1, offset: 0.9 },
      { opacity: 0, transform: `translate(${across}px, ${down}px)` },
    ];
    const good = flourish(`flying ${icon}`, from, frames, {
      duration: FLIGHT_MS,
      delay: order * 70,
      easing: "ease-in",
    });
    good.innerHTML = `<svg class="icon"><use href="#${icon}"/></svg>`;
  },
  shake(box) {
    const copies = copiesIn(box);
    const frames = [0, -7, 6, -5, 4, -2, 0].map((across) => ({ transform: `translateX(${across}px)` }));
    flourish("shaken", box, frames, { duration: 480 }).append(...copies);
  },
  /** The detail is the text that floats off. It bursts out as the blows before it land. */
  float(box, text, order) {
    const frames = [
      { opacity: 0, transform: "scale(0.3)" },
      { opacity: 1, transform: "scale(1.15)", offset: 0.12 },
      { opacity: 1, transform: "none", offset: 0.65 },
      { opacity: 0, transform: "translateY(-30px)" },
    ];
    const burst = Object.assign(document.createElement("b"), { textContent: text });
    flourish("floating", box, frames, { duration: 1000, delay: order > 0 ? STRIKE_MS / 2 : 0 }).append(burst);
  },
  /** The detail is the selector of the target. */
  strike(box, target, order) {
    const [across, down] = wayBetween(box, boxOf(target) ?? box);
    const frames = [
      { transform: "none", easing: "ease-out" },
      { transform: `translate(${-across / 12}px, ${-down / 12}px) scale(1.2)`, offset: 0.25, easing: "ease-in" },
      { transform: `translate(${across * 0.85}px, ${down * 0.85}px) rotate(-14deg)`, offset: 0.5, easing: "ease-out" },
      { transform: "none" },
    ];
    moveFigures(box, "monsters", frames, { duration: STRIKE_MS, delay: Math.min(order, 5) * 70 });
  },
  /** The detail is the selector of where they set out from, if that is known. */
  walk(box, origin) {
    const from = origin && boxOf(origin);
    const [across, down] = from ? wayBetween(box, from) : [-Math.min(40, box.width / 24), 0];
    const frames = [8, 7, 6, 5, 4, 3, 2, 1, 0].map((left) => ({
      transform: `translate(${(across * left) / 8}px, ${(down * left) / 8 - (left % 2) * 4}px)`,
    }));
    moveFigures(box, "dwarves", frames, { duration: 900 });
  },
  /** The detail is an icon's id, a space, and the words. */
  cheer(box, detail) {
    const [icon, ...words] = detail.split(" ");
    const glow = [{ opacity: 0 }, { opacity: 1, offset: 0.2 }, { opacity: 0, transform: "scale(1.35)" }];
    flourish("glowing", box, glow, { duration: 700, iterations: 2 });
    // Its words stay on the screen, however near the edge the place is.
    const left = Math.max(0, Math.min(box.x + box.width / 2 - 90, innerWidth - 180));
    const above = new DOMRect(left, box.y > 60 ? box.y - 40 : box.bottom + 4, 180, 36);
    const badge = document.createElement("b");
    badge.innerHTML = `<svg class="icon"><use href="#${icon}"/></svg>`;
    badge.append(words.join(" "));
    flourish("cheering", above, POP, { duration: 1600, delay: 200 }).append(badge);
  },
  /** The detail is the picture's address. */
  tableau(box, address) {
    flourish("tableau", box, POP, { duration: 1400 }).innerHTML = `<svg class="picture"><use href="${address}"/></svg>`;
  },
};

/** @param {string} motion @param {string} selector @param {string} detail @param {number} order among those of one tap */
export function move(motion, selector, detail, order) {
  if (STILL.matches) return;
  afterPaint(() => {
    const box = boxOf(selector);
    if (box) MOTIONS[motion](box, detail, order);
  });
}
