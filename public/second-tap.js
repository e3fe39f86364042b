// Drops the second of two quick taps, and the repeats of a held key, before the app sees them.
//
// One tap often changes what lies under the finger: Roll becomes Done, or a dialog closes. A control that is meant to be
// tapped in a row, such as a stepper, opts out with `data-repeats`. On a `data-surface`, each place counts as a control.
(() => {
  /** As long as desktops allow for a double click. It is counted from when the first tap's result is drawn. */
  const QUICK_MS = 500;
  /** How far a finger strays between the two. No two spaces have their middles this close. */
  const STRAY_PX = 24;
  const CONTROLS = "button, a, label, summary, input, select, textarea";
  const MOVING_KEYS = /^(Arrow|Page|Tab$|Home$|End$)/;

  /** @typedef {{ target: Element, control: Element, point?: [number, number], time: number }} Tap */
  /** @type {Tap | undefined} */
  let last;

  /**
   * @param {MouseEvent} event
   * @returns {Tap}
   */
  function tapOf(event) {
    const target = /** @type {Element} */ (event.target);
    const control = target.closest("label") ?? target.closest(CONTROLS) ?? target;
    // A click that comes from a key has no count and no place.
    return { target, control, point: event.detail ? [event.clientX, event.clientY] : undefined, time: event.timeStamp };
  }

  /** @type {(first: Tap, second: Tap) => boolean} */
  const areNear = ({ point: [x, y] = [0, 0] }, { point: [otherX, otherY] = [0, 0] }) =>
    Math.hypot(otherX - x, otherY - y) < STRAY_PX;

  /**
   * Whether the second tap is where the first was, and something else has come to lie there.
   * @param {Tap} first
   * @param {Tap} second
   */
  function hitsNewcomer(first, second) {
    // Keys that move the focus forget the first tap, so here the app has moved it.
    if (!first.point || !second.point) return !first.point && !second.point;
    return areNear(first, second) && !first.control.contains(document.elementFromPoint(...first.point));
  }

  /** @param {Event} event */
  function drop(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    const tap = tapOf(event);
    if (last && tap.time - last.time < QUICK_MS) {
      const isHandedOnByLabel = tap.target !== last.target && tap.target.matches("input, select, textarea");
      const isElsewhere = tap.control.matches("[data-surface], [data-surface] div") && !areNear(last, tap);
      const mayRepeat = isHandedOnByLabel || isElsewhere || tap.control.hasAttribute("data-repeats");
      if (tap.control === last.control ? !mayRepeat : hitsNewcomer(last, tap)) return drop(event);
      if (tap.control === last.control) tap.point ??= last.point;
    }
    last = tap;
    tap.time = performance.now();
    requestAnimationFrame(() => (tap.time = performance.now()));
  }

  /**
   * A field takes the focus, and a menu opens, before there is any click.
   * @param {MouseEvent} event
   */
  function onPress(event) {
    const tap = tapOf(event);
    if (last && tap.time - last.time < QUICK_MS && tap.control !== last.control && hitsNewcomer(last, tap)) drop(event);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isPress = event.key === "Enter" || event.key === " ";
    const writesText = /** @type {Element} */ (event.target).matches(
      event.key === "Enter" ? "textarea" : "input, textarea",
    );
    if (!event.repeat) {
      if (!isPress) last = undefined;
    } else if (!writesText && !MOVING_KEYS.test(event.key)) {
      // The browser's own shortcuts, such as zooming, go on repeating.
      if (event.key === "Enter") event.preventDefault();
      event.stopImmediatePropagation();
    }
  }

  // Only a person slips. Clicks that a script makes are all meant.
  window.addEventListener("click", (event) => event.isTrusted && onClick(event), true);
  window.addEventListener("mousedown", (event) => event.isTrusted && onPress(event), true);
  window.addEventListener("keydown", (event) => event.target instanceof Element && onKey(event), true);
})();
