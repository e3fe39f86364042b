// Runs without the wasm: if that fails to load or panics, the page says so and still hands over the stored games.
(() => {
  /** @returns {Promise<[string, string][]>} each stored game's id and text, with the versions that wait to be merged */
  async function storedGames() {
    await store.settled();
    const aside = await database.transact("readonly", commits.setAside).catch(() => []);
    const held = store.keys().map((key) => ({ key, text: store.get(key) ?? "" }));
    const games = held.concat(aside).filter(({ key }) => key.startsWith(GAME_PREFIX));
    return games.map(({ key, text }) => [key.slice(GAME_PREFIX.length), text]);
  }

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   * @returns {HTMLElementTagNameMap[Tag]}
   */
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

  /**
   * An installed iPhone app cannot download, so it shares.
   * @param {string} label
   * @param {File} file
   */
  function fileLink(label, file) {
    const link = element("a", { className: "button", href: URL.createObjectURL(file), download: file.name });
    link.textContent = label;
    if ("standalone" in navigator && navigator.standalone && navigator.canShare?.({ files: [file] })) {
      link.onclick = (event) => {
        event.preventDefault();
        navigator.share({ files: [file] }).catch(() => {});
      };
    }
    return link;
  }

  /**
   * @param {string} title
   * @param {string} advice
   */
  function giveUp(title, advice) {
    if (document.getElementById("failure")) return;
    const actions = element("div", { className: "actions lead" });
    actions.append(
      element("button", { className: "button", textContent: say("page-reload"), onclick: () => location.reload() }),
    );
    storedGames().then((games) => {
      for (const [index, [id, text]] of games.entries()) {
        const file = new File([text], `${id}.pipsheet.json`, { type: "application/json" });
        actions.append(fileLink(say("page-download-game", { number: index + 1 }), file));
      }
    });
    const body = element("main", { id: "failure", className: "page-body" });
    body.append(
      element("h1", { textContent: title }),
      element("p", { role: "alert", textContent: `${say("page-games-untouched")} ${advice}` }),
      actions,
    );
    const page = element("div", { className: "page" });
    page.append(body);
    document.body.replaceChildren(page);
  }

  /** @param {unknown} error */
  function onFailure(error) {
    if (document.getElementById("loading")) giveUp(say("page-could-not-load"), adviceOnLoading(error));
    else if (error instanceof WebAssembly.RuntimeError) giveUp(say("page-stopped"), say("page-reload-advice"));
  }

  /** @param {unknown} error */
  function adviceOnLoading(error) {
    const { tooOld } = document.documentElement.dataset;
    if (tooOld) return tooOld;
    return error instanceof WebAssembly.CompileError ? say("page-bad-file-advice") : say("page-reload-advice");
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
