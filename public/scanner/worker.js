// Answers index.js, one request at a time. It posts the name of each stage, and then an answer or a fault.

/** @typedef {{ answer(request: string): string }} OpenFile */

/** As far as src/scanning/reader/kinds.rs looks for the header of a PDF. */
const HEAD = 1028;

/** @type {OpenFile | undefined} */
let opened;

/**
 * @param {"pictures" | "pdf"} name
 * @returns {Promise<{ open(bytes: Uint8Array): OpenFile }>}
 */
async function fetchReader(name) {
  postMessage("Fetching");
  // As bytes, so that the type which the host gives the file does not matter.
  const code = fetch(new URL(`${name}_bg.wasm`, import.meta.url)).then((response) => response.arrayBuffer());
  const [reader, bytes] = await Promise.all([import(`./${name}.js`), code]);
  await reader.default({ module_or_path: bytes });
  return reader;
}

/**
 * @param {Blob} file
 * @param {string} request
 */
async function reply(file, request) {
  // What a failure would mean, step by step.
  let fault = "Damaged";
  try {
    if (!opened) {
      const bytes = new Uint8Array(await file.arrayBuffer());
      fault = "NotFetched";
      const reader = await fetchReader(
        String.fromCharCode(...bytes.subarray(0, HEAD)).includes("%PDF-") ? "pdf" : "pictures",
      );
      fault = "Crashed";
      postMessage("Reading");
      opened = reader.open(bytes);
    }
    fault = "Crashed";
    return { answer: opened.answer(request) };
  } catch {
    return { fault };
  }
}

addEventListener("message", async ({ data }) => postMessage(await reply(data.file, data.request)));
