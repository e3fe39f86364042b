// Shows an Install button for as long as the browser is willing to install the app.
(() => {
  const offer = Object.assign(document.createElement("aside"), {
    className: "install-offer",
    ariaLabel: say("page-install"),
  });
  const button = Object.assign(document.createElement("button"), {
    className: "button",
    textContent: say("page-install-app"),
  });
  button.dataset.message = "page-install-app";
  offer.append(button);
  // An offer made while the app loads would otherwise come before the home page.
  const keepAfterHome = new MutationObserver(() => {
    if (document.querySelector(".install-offer ~ .home")) document.body.append(offer);
  });

  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner could come up over the dock.
    event.preventDefault();
    button.onclick = () => {
      // Each event can prompt only once.
      offer.remove();
      /** @type {Event & { prompt(): Promise<unknown> }} */ (event).prompt().catch(() => {});
    };
    document.body.append(offer);
    keepAfterHome.observe(document.body, { childList: true });
  });
  addEventListener("appinstalled", () => offer.remove());
})();
