// Registers the service worker, and offers a new build once that has been fetched in full.
(() => {
  const workers = navigator.serviceWorker;
  if (!workers) return;

  /** The game that the address names gets this long to fetch its own parts first. */
  const HEAD_START_MS = 1000;
  const servedBy = workers.controller;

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
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  }

  // A private window may refuse a worker, and the app does not need one.
  addEventListener("TrunkApplicationStarted", () => setTimeout(() => register().catch(() => {}), HEAD_START_MS));
})();
