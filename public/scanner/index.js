// Reads a PDF or a picture in a worker. Requests and answers are the JSON of src/scanning/wire.rs.

/** The build fills in these two. */
const WORKER = "../@SCANNER@/worker.js";
const MOST_BYTES = Number("@MOST_BYTES@");

/** @param {string} fault */
const refusal = (fault) => JSON.stringify({ Refused: fault });

export class Scanner {
  #file;
  /** @type {Worker | undefined} */
  #worker;
  /**
   * The worker is busy with the first.
   * @type {{ request: string, onStage: (stage: string) => void, settle: (answer: string) => void }[]}
   */
  #asks = [];
  /** @type {string | undefined} the answer to everything from now on */
  #lastWord;

  /** @param {Blob} file */
  constructor(file) {
    this.#file = file;
    if (file.size === 0) this.#lastWord = refusal("Empty");
    if (file.size > MOST_BYTES) this.#lastWord = refusal("TooManyBytes");
  }

  /**
   * It never rejects. Asks are answered in order.
   * @param {string} request
   * @param {(stage: string) => void} onStage
   * @returns {Promise<string>}
   */
  ask(request, onStage = () => {}) {
    return new Promise((settle) => {
      if (this.#lastWord) settle(this.#lastWord);
      else if (this.#asks.push({ request, onStage, settle }) === 1) this.#sendNext();
    });
  }

  /** Stops at once, even in a PDF that never finishes drawing. What is unanswered is refused as `TooSlow`. */
  close() {
    this.#lastWord = refusal("TooSlow");
    this.#worker?.terminate();
    for (const { settle } of this.#asks.splice(0)) settle(this.#lastWord);
  }

  #sendNext() {
    if (this.#asks.length === 0) return;
    try {
      this.#worker ??= this.#startWorker();
      this.#worker.postMessage({ file: this.#file, request: this.#asks[0].request });
    } catch {
      this.#giveUp("NotFetched");
    }
  }

  #startWorker() {
    const worker = new Worker(new URL(WORKER, import.meta.url), { type: "module" });
    worker.onerror = () => this.#giveUp("NotFetched");
    worker.onmessage = ({ data }) => {
      if (typeof data === "string") this.#asks[0]?.onStage(data);
      else if (data.fault) this.#giveUp(data.fault);
      else this.#answer(data.answer);
    };
    return worker;
  }

  /** @param {string} answer */
  #answer(answer) {
    this.#asks.shift()?.settle(answer);
    this.#sendNext();
  }

  /**
   * Wasm that has trapped cannot be used again, so the next ask gets a new worker.
   * @param {string} fault
   */
  #giveUp(fault) {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#answer(refusal(fault));
  }
}
