// Registers the service worker, and passes on its news: a new build, or a host that has changed.
/* exported notices */

/**
 * Calls a function of public/notices.js.
 * @param {"permission" | "askPermission" | "subscribe" | "unsubscribe"} name
 * @param {string} key
 */
function notices(name, key) {
  return import(new URL("notices.js", document.baseURI).href).then((module) => module[name](key));
}

(() => {
  const workers = navigator.serviceWorker;
  if (!workers) return;

  const SERVER_MARK = "pipsheet-server";
  const servedBy = workers.controller;

  let isInUse = false;
  for (const use of ["pointerdown", "keydown"]) addEventListener(use, () => (isInUse = true), { capture: true });

  /** @param {boolean} hasServer */
  function followServer(hasServer) {
    const mark = document.querySelector(`meta[name=${SERVER_MARK}]`);
    if (hasServer === Boolean(mark)) return;
    // A reload would lose what is half done, so a page that is in use shows the change on its next screen.
    if (!isInUse) location.reload();
    else if (mark) mark.remove();
    else document.head.append(Object.assign(document.createElement("meta"), { name: SERVER_MARK }));
  }
  workers.addEventListener("message", ({ data }) => {
    if (data.hasLeft) location.reload();
    else if (data.isOnlyTab)
      store
        .settled()
        .then(released.removeMerged)
        .catch(() => {});
    else followServer(data.hasServer);
  });
  servedBy?.postMessage("opened");

  /** @param {ServiceWorkerRegistration} registration */
  function switchBuilds({ waiting }) {
    // Another tab may have switched already.
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
    waiting.postMessage("take-over");
  }

  /** @param {ServiceWorkerRegistration} registration */
  function offerUpdate(registration) {
    if (document.querySelector(".update-offer")) return;
    const offer = Object.assign(document.createElement("aside"), {
      className: "update-offer",
      ariaLabel: say("page-update"),
    });
    const onclick = () => switchBuilds(registration);
    offer.append(
      Object.assign(document.createElement("p"), { textContent: say("page-update-ready") }),
      Object.assign(document.createElement("button"), {
        className: "button",
        textContent: say("page-update"),
        onclick,
      }),
    );
    document.body.prepend(offer);
  }

  async function register() {
    servedBy?.postMessage("tidy");
    const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
    // Only a worker can count tabs, and one of an earlier release may still be playing from localStorage.
    if (released.areLeft()) workers.ready.then(({ active }) => active?.postMessage("count-tabs"));
    const watchInstall = () => {
      const { installing, active } = registration;
      // With no active worker this is the first build, not a new one.
      if (!active) return;
      installing?.addEventListener("statechange", () => installing.state === "installed" && offerUpdate(registration));
    };
    if (registration.waiting && registration.active) offerUpdate(registration);
    watchInstall();
    registration.addEventListener("updatefound", watchInstall);
    // An installed app can stay open for weeks without a navigation.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      registration.active?.postMessage("back-in-view");
      registration.update().catch(() => {});
    });
  }

  // A private window may refuse a worker, and the app does not need one.
  addEventListener("pipsheet-settled", () => register().catch(() => {}));
})();
