// Starts each of our wasm files once, when it is first needed.

/** Gives a grammar's bytes, or one of our own wasm files compiled. @typedef {(name: string) => Promise<any>} Fetcher */

/** @typedef {{ module_or_path: WebAssembly.Module }} Source */

/** One wasm file, with the script that wasm-bindgen wrote for it. */
export class Instance {
  #file;
  #init;
  #renew;
  #isStarted = false;
  /** @type {Promise<void> | undefined} */
  #starting;
  /** Once it has started. @type {WebAssembly.Memory | undefined} */
  memory;

  /**
   * @param {string} file
   * @param {(source: Source) => Promise<{ memory: WebAssembly.Memory }>} init
   * @param {(bytes: number) => boolean} [renew] Whether it has more memory than that, and so starts anew.
   */
  constructor(file, init, renew) {
    this.#file = file;
    this.#init = init;
    this.#renew = renew;
  }

  /** After a failure it tries again. @param {Fetcher} fetchFile */
  start(fetchFile) {
    const start = async () => {
      this.memory = (await this.#init({ module_or_path: await fetchFile(this.#file) })).memory;
      this.#isStarted = true;
    };
    return (this.#starting ??= start().catch(
      (error) => ((this.#starting = undefined), Promise.reject(error)),
    ));
  }

  /** @param {number} bytes */
  renewIfOver(bytes) {
    // The second call is the one that makes the new instance.
    while (this.#isStarted && this.#renew?.(bytes)) this.memory = undefined;
  }
}
