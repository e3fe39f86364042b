// Starts the parts of the wasm and adds their styles, from the files that xtask/src/packs.rs makes.
// That adds a call of this for each part.

/** @typedef {() => WebAssembly.Exports} Core */

/**
 * Several files may hold the same module, which is started once.
 * @type {Map<number, Promise<unknown>>}
 */
const started = new Map();

/**
 * @param {Core} core
 * @param {Uint8Array<ArrayBuffer>} pack a line of JSON with each module's id and size, and then the modules
 */
async function startModules(core, pack) {
  let end = pack.indexOf(0x0a) + 1;
  /** @type {[id: number, size: number][]} */
  const index = JSON.parse(new TextDecoder().decode(pack.subarray(0, end)));
  const starts = index.map(([id, size]) => {
    const module = pack.subarray(end, (end += size));
    const start = started.get(id) ?? WebAssembly.instantiate(module, { __wasm_split: core() });
    started.set(id, start);
    start.catch(() => started.delete(id));
    return start;
  });
  await Promise.all(starts);
}

/**
 * Several parts may need the same styles, which are added once.
 * @param {string} file
 * @param {Uint8Array} bytes
 */
function addStyles(file, bytes) {
  const text = new TextDecoder().decode(bytes);
  // Some hosts answer with their front page for a file that they lack.
  if (text.trimStart().startsWith("<")) throw new TypeError(`${file} is no stylesheet.`);
  const style = Object.assign(document.createElement("style"), { id: file, textContent: text });
  if (!document.getElementById(file)) document.getElementById("end-of-part-styles")?.before(style);
}

/**
 * The function that the core calls to have a part. It answers through a function of the core's table.
 * @param {Core} core
 * @param {string[]} files
 * @returns {(callback: number, data: number) => Promise<void>}
 */
export function loaderOf(core, files) {
  const load = async (/** @type {string} */ file) => {
    const bytes = new Uint8Array(await fetchCode(file));
    try {
      await (file.endsWith(".css") ? addStyles(file, bytes) : startModules(core, bytes));
    } catch (error) {
      refuseCode(file);
      throw error;
    }
  };
  return async (callback, data) => {
    const hasCome = await Promise.all(files.map(load)).then(() => true, console.error);
    /** @type {WebAssembly.Table} */ (core().__indirect_function_table).get(callback)(data, Boolean(hasCome));
  };
}
