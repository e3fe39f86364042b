// Runs without the wasm: if that fails to load or panics, the page says so and still hands over the stored games.
(() => {
  const PREFIX = "pipsheet:game:";

  /** @returns {[string, string][]} each stored game's id and text */
  function storedGames() {
    try {
      return Object.entries(localStorage)
        .filter(([key]) => key.startsWith(PREFIX))
        .map(([key, text]) => [key.slice(PREFIX.length), text]);
    } catch {
      return [];
    }
  }

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   * @returns {HTMLElementTagNameMap[Tag]}
   */
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

  /** @param {string} title */
  function giveUp(title) {
    if (document.getElementById("failure")) return;
    const actions = element("div", { className: "actions lead" });
    actions.append(element("button", { className: "button", textContent: "Reload", onclick: () => location.reload() }));
    for (const [index, [id, text]] of storedGames().entries()) {
      const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
      const textContent = `Download game ${index + 1}`;
      actions.append(element("a", { className: "button", href, download: `${id}.pipsheet.json`, textContent }));
    }
    const leaf = element("main", { id: "failure", className: "leaf" });
    leaf.append(
      element("h1", { textContent: title }),
      element("p", { role: "alert", textContent: "Your stored games are untouched. Reload to carry on." }),
      actions,
    );
    const page = element("div", { className: "page" });
    page.append(leaf);
    document.body.replaceChildren(page);
  }

  /** @param {unknown} error */
  function onFailure(error) {
    if (document.getElementById("loading")) giveUp("Pipsheet could not load");
    else if (error instanceof WebAssembly.RuntimeError) giveUp("Pipsheet has stopped");
  }

  // Capturing also catches a script that fails to download.
  addEventListener(
    "error",
    (event) => {
      if (event.target === window || event.target instanceof HTMLScriptElement) onFailure(event.error);
    },
    true,
  );
  addEventListener("unhandledrejection", (event) => onFailure(event.reason));
})();
