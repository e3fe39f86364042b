// Opens out text that does not fit when it is tapped, until the next tap. The stylesheets say what `data-unfolded` does.
(() => {
  const FOLDABLE = ".dock-words, .table h1, .results th, .ending h2, dialog h2";

  /**
   * Tall letters stick out of their line a little, which cuts nothing.
   * @param {Element} element
   */
  function isCut(element) {
    const { overflowY, fontSize } = getComputedStyle(element);
    const hidesLines = element.scrollHeight - element.clientHeight > parseFloat(fontSize) / 2;
    return overflowY === "hidden" && (hidesLines || element.scrollWidth > element.clientWidth);
  }

  window.addEventListener("click", ({ target }) => {
    const unfolded = document.querySelector("[data-unfolded]");
    const tapped = target instanceof Element ? target.closest(FOLDABLE) : null;
    unfolded?.removeAttribute("data-unfolded");
    if (tapped && tapped !== unfolded && [tapped, ...tapped.querySelectorAll("*")].some(isCut)) {
      tapped.setAttribute("data-unfolded", "");
    }
  });
})();
