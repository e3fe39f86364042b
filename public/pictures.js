// Brings a file of pictures into the page, for the sheets. Each new `use` of a file outside the page would have
// Chromium build every other one again.
/* exported bringPictures */

const broughtPictures = new Set();

/** @param {string} file its address. Each symbol's id becomes that, a slash, and its own. */
async function bringPictures(file) {
  if (broughtPictures.has(file)) return;
  broughtPictures.add(file);
  try {
    const answer = await fetch(file, { priority: "low" });
    const symbols = new DOMParser().parseFromString(await answer.text(), "image/svg+xml").querySelectorAll("symbol");
    for (const symbol of symbols) symbol.id = `${file}/${symbol.id}`;
    document.getElementById("icons")?.append(...symbols);
  } catch {
    // The next picture that is drawn asks again.
    broughtPictures.delete(file);
  }
}
