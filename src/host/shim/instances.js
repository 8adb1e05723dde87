// Starts each of our wasm files once, when it is first needed.
import { onceItWorks } from "./once.js";

/** Gives a grammar's bytes, or one of our own wasm files compiled. @typedef {(name: string) => Promise<any>} Fetcher */

/** @typedef {{ module_or_path: WebAssembly.Module }} Source */

/** One wasm file, with the script that wasm-bindgen wrote for it. */
export class Instance {
  #renew;
  #isStarted = false;
  /** Once it has started. @type {WebAssembly.Memory | undefined} */
  memory;

  /**
   * @param {string} file
   * @param {(source: Source) => Promise<{ memory: WebAssembly.Memory }>} init
   * @param {(bytes: number) => boolean} [renew] Whether it has more memory than that, and so starts anew.
   */
  constructor(file, init, renew) {
    this.#renew = renew;
    this.start = onceItWorks(async (/** @type {Fetcher} */ fetchFile) => {
      this.memory = (await init({ module_or_path: await fetchFile(file) })).memory;
      this.#isStarted = true;
    });
  }

  /** @param {number} bytes */
  renewIfOver(bytes) {
    // The second call is the one that makes the new instance.
    while (this.#isStarted && this.#renew?.(bytes)) this.memory = undefined;
  }
}
