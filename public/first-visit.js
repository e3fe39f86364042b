// What the page does while the wasm is on its way: it shows Home, and fetches what the address will need.
/* exported showHome, endLoading */

/** The markup that Home was last drawn from. */
let homeMarkup = "";

/**
 * The app calls this too. A Home with the same markup stays, and so do its focus, an open box and a tap under way.
 * @param {string} markup
 */
function showHome(markup) {
  const wanted = Object.assign(document.createElement("template"), { innerHTML: markup });
  const shown = document.getElementById("home-page");
  if (shown && wanted.innerHTML === homeMarkup) return;
  homeMarkup = wanted.innerHTML;
  shown?.remove();
  document.querySelector(".banners")?.after(wanted.content);
  requestAnimationFrame(() => /** @type {HTMLElement?} */ (document.querySelector("#home-page h1"))?.focus());
}

/** The app has started. Its first page may still wait for a part, and the screen is not left blank meanwhile. */
function endLoading() {
  const shell = document.getElementById("loading");
  shell?.removeAttribute("id");
  // The one heading is that page's.
  const heading = shell?.querySelector("h1");
  heading?.replaceWith(
    Object.assign(document.createElement("div"), { className: "name", textContent: heading.textContent }),
  );
  const leaveIfReplaced = () => {
    if (!document.querySelector("h1, .unfetched")) return;
    shell?.remove();
    observer.disconnect();
  };
  const observer = new MutationObserver(leaveIfReplaced);
  observer.observe(document.body, { childList: true, subtree: true });
  leaveIfReplaced();
}

(() => {
  /** @type {{ address: string, code: string[], words: string[] }[]} */
  const NEEDS = JSON.parse(siteFiles.content.textContent ?? "");
  const HOME = "#/";
  const hasServer = () => Boolean(document.querySelector("meta[name=pipsheet-server]"));

  function showNewcomersHome() {
    const homes = /** @type {HTMLTemplateElement} */ (document.getElementById("homes")).content;
    const home = homes.querySelector(`[lang="${document.documentElement.lang}"][data-has-server="${hasServer()}"]`);
    // Stored games change Home, and only the wasm can read them.
    if (home && !hasStoredGames()) showHome(home.innerHTML);
  }

  /** @param {string} hash */
  function fetchFor(hash) {
    for (const { code, words } of NEEDS.filter(({ address }) =>
      address === HOME ? hash === HOME : hash.startsWith(address),
    )) {
      code.forEach(fetchCode);
      words.forEach((catalogue) => fetchWords(document.documentElement.lang, catalogue));
    }
  }

  /** A table's link does not say which game it is, so the server is asked. The app reports any failure. */
  async function fetchForTable() {
    const code = /^#\/join\/([\w-]+)$/.exec(location.hash)?.[1];
    if (!code || !hasServer()) return;
    const { save } = await (await fetch(`api/tables/${code}`)).json();
    fetchFor(`#/${save.game}/`);
  }

  function followAddress() {
    const isHome = /^#?\/*$/.test(location.hash);
    if (!isHome) document.getElementById("home-page")?.remove();
    if (!document.getElementById("loading")) return;
    if (isHome) showNewcomersHome();
    fetchFor(isHome ? HOME : location.hash);
    fetchForTable().catch(() => {});
  }

  // The server's mark is at the very end of the page.
  document.addEventListener("readystatechange", followAddress, { once: true });
  addEventListener("hashchange", followAddress);

  document.addEventListener("click", ({ target }) => {
    const lid = target instanceof Element && target.closest(".box-more");
    if (lid) lid.setAttribute("aria-expanded", String(lid.closest(".box")?.classList.toggle("open")));
  });
})();
