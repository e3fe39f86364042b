// Keeps the screen on while the app marks the page as playing.
(() => {
  if (!navigator.wakeLock) return;
  const root = document.documentElement;

  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let settled = Promise.resolve();

  async function matchThePage() {
    const isWanted = root.hasAttribute("data-playing") && document.visibilityState === "visible";
    const isHeld = lock?.released === false;
    if (isWanted && !isHeld) lock = await navigator.wakeLock.request("screen");
    else if (isHeld && !isWanted) await lock?.release();
  }

  // One at a time, so that a lock granted after the game was left is still released. A low battery may refuse one.
  const update = () => void (settled = settled.then(matchThePage).catch(() => {}));

  new MutationObserver(update).observe(root, { attributeFilter: ["data-playing"] });
  // The browser drops the lock whenever the page is hidden.
  document.addEventListener("visibilitychange", update);
  // Safari may grant it only after a tap, whose frame need not wait for the asking.
  addEventListener("click", () => setTimeout(update));
})();
