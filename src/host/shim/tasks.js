// What a job can do. The same code runs in the worker and, where none can start, on the page.
import init, { Gif, answer, check, lap, moveAt, output, trace } from "./worker.js";

export { moveAt, output };

/** @param {WebAssembly.Module} module */
export const instantiate = async (module) => (await init({ module_or_path: module })).memory;

/** @param {string | Uint8Array | Blob} input */
const contents = async (input) => (input instanceof Blob ? new Uint8Array(await input.arrayBuffer()) : input);

/**
 * @param {(share: number) => void} progress
 * @returns {Record<string, (...values: any[]) => unknown>}
 */
export function tasks(progress) {
  /** @type {Gif} */
  let gif;
  return {
    answer: async (input, corrections) => answer(await contents(input), corrections, progress),
    check: (input, n) => check(input, n, progress),
    trace,
    lap,
    startGif: (width, height) => void (gif = new Gif(width, height)),
    addToGif: (pixels, millis) => gif.add(pixels, millis),
    finishGif: () => gif.finish(),
  };
}
