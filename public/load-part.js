// scripts/split-wasm.sh adds this to the loader of the wasm's parts, in place of `WebAssembly.instantiateStreaming`.

/**
 * Starts a part whatever type the host gives it. If it fails, `data-part-fault` on the page says whose fault that is.
 * @param {Promise<Response>} request
 * @param {WebAssembly.Imports} imports
 */
export async function instantiatePart(request, imports) {
  let fault = "connection";
  try {
    const response = await request;
    if (response.ok && response.headers.get("Content-Type") === "application/wasm") {
      return await WebAssembly.instantiateStreaming(response, imports);
    }
    const bytes = await response.arrayBuffer();
    fault = "host";
    return await WebAssembly.instantiate(bytes, imports);
  } catch (error) {
    const isBadFile = error instanceof WebAssembly.CompileError || error instanceof WebAssembly.LinkError;
    document.documentElement.dataset.partFault = isBadFile ? "host" : fault;
    throw error;
  }
}

/** @type {Map<string, Promise<ArrayBuffer>>} */
const packs = new Map();

/**
 * One chunk out of a file that `scripts/pack-chunks.sh` has made. A file that failed is fetched again next time.
 * @param {string} name
 * @param {number} start
 * @param {number} end
 */
export async function fromPack(name, start, end) {
  const pack = packs.get(name) ?? fetch(new URL(name, import.meta.url)).then((response) => response.arrayBuffer());
  packs.set(name, pack);
  const forget = () => void packs.delete(name);
  pack.catch(forget);
  const chunk = (await pack).slice(start, end);
  if (!WebAssembly.validate(chunk)) forget();
  return new Response(chunk);
}
