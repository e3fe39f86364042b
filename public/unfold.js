// Opens out text that does not fit when it is tapped, until the next tap. The stylesheets say what `data-unfolded` does.
(() => {
  const FOLDABLE = ".dock-words, .table h1, .results th, dialog h2";

  /** @param {Element} element */
  const isCut = (element) =>
    getComputedStyle(element).overflowY === "hidden" &&
    (element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight + 2);

  window.addEventListener("click", ({ target }) => {
    const unfolded = document.querySelector("[data-unfolded]");
    const tapped = target instanceof Element ? target.closest(FOLDABLE) : null;
    unfolded?.removeAttribute("data-unfolded");
    if (tapped && tapped !== unfolded && [tapped, ...tapped.querySelectorAll("*")].some(isCut)) {
      tapped.setAttribute("data-unfolded", "");
    }
  });
})();
