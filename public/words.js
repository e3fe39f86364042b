// Fetches the catalogues that scripts/write-words.sh has put beside the wasm.
/* exported fetchWords */

/** @type {Map<string, Promise<string>>} */
const fetchedWords = new Map();

/**
 * A file that failed is fetched again next time. `data-part-fault` on the page then says whose fault it was.
 * @param {string} language
 * @param {string} catalogue
 * @returns {Promise<string>}
 */
function fetchWords(language, catalogue) {
  const address = `${document.getElementById("page-messages")?.dataset.folder}/${language}/${catalogue}.txt`;
  const download = async () => {
    let fault = "connection";
    try {
      const response = await fetch(address);
      const text = await response.text();
      fault = "host";
      if (!response.ok) throw new Error(`${address} was answered with ${response.status}.`);
      return text;
    } catch (error) {
      document.documentElement.dataset.partFault = fault;
      throw error;
    }
  };
  const words = fetchedWords.get(address) ?? download();
  fetchedWords.set(address, words);
  words.catch(() => fetchedWords.delete(address));
  return words;
}

// The wasm will ask for these first.
fetchWords(document.documentElement.lang, "app");
