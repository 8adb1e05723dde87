// What a job can do. The same code runs in the worker and, where none can start, on the page.
import { parsing } from "./parser.js";
import init, { Gif, answer, check, lap, moveAt, output, run, trace } from "./worker.js";

export { moveAt, output };

/** @param {WebAssembly.Module} module */
export const instantiate = async (module) => (await init({ module_or_path: module })).memory;

/** @param {string | Uint8Array | Blob} input */
const contents = async (input) => (input instanceof Blob ? new Uint8Array(await input.arrayBuffer()) : input);

/**
 * @param {(share: number) => void} progress
 * @param {import("./parser.js").Fetcher} fetchFile
 * @returns {Record<string, (...values: any[]) => unknown>}
 */
export function tasks(progress, fetchFile) {
  /** @type {Gif} */
  let gif;
  return {
    async answer(input, question) {
      const text = await contents(input);
      return parsing(fetchFile, (parse) => answer(text, question, parse, progress));
    },
    check: (input, n) => check(input, n, progress),
    run: (source, input, language) =>
      parsing(fetchFile, (parse) => run(source, input, language, parse, progress)),
    trace: (source, n, judge, language) =>
      parsing(fetchFile, (parse) => trace(source, n, judge, language, parse, progress)),
    lap,
    startGif: (width, height) => void (gif = new Gif(width, height)),
    addToGif: (pixels, millis) => gif.add(pixels, millis),
    finishGif: () => gif.finish(),
  };
}
