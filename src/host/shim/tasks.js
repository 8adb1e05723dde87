// What a job can do. The same code runs in the worker and, where none can start, on the page.
import initChecker, { answer as answerOutput, check, renewIfOver as renewChecker } from "./checker.js";
import initFiles, { Gif, encoding, notebookCode } from "./files.js";
import { link } from "./front-ends.js";
import { Instance } from "./instances.js";
import { mayBeNotebook } from "./notebook.js";
import { loadLanguage, parsing } from "./parser.js";
import { solver, solvers } from "./solvers.js";
import initWorker, { answer, renewIfOver as renewWorker, run, trace } from "./worker.js";

const DETECTED_BYTES = 1 << 20;
const checker = new Instance("checker_bg.wasm", initChecker, renewChecker);
const files = new Instance("files_bg.wasm", initFiles);
const worker = new Instance("worker_bg.wasm", initWorker, renewWorker);

export const usedBytes = () =>
  [checker, files, solver, worker].reduce((sum, { memory }) => sum + (memory?.buffer.byteLength ?? 0), 0);

/**
 * Where tasks run with no thread that could be ended, as in Node, this frees what a large one took.
 * @param {number} bytes
 */
export function keepAtMost(bytes) {
  checker.renewIfOver(bytes);
  worker.renewIfOver(bytes);
}

/** @type {MessageChannel | undefined} */
let drain;

/**
 * Frees a buffer now, by sending it to nobody. Left alone, dozens of frames would wait for a collection.
 * @param {ArrayBuffer} buffer
 */
function discard(buffer) {
  drain ??= new MessageChannel();
  drain.port2.close();
  drain.port1.postMessage(null, [buffer]);
}

/** @typedef {[rgba: Uint8Array<ArrayBuffer>, left: number, top: number, width: number]} Patch */

/**
 * @param {Gif} gif
 * @param {[millis: number, patches: Patch[]][]} frames
 */
function encode(gif, frames) {
  for (const [millis, patches] of frames) {
    for (const [rgba, left, top, width] of patches) {
      gif.paint(rgba, left, top, width);
      discard(rgba.buffer);
    }
    gif.endFrame(millis);
  }
}

/**
 * @param {(share: number) => void} progress
 * @param {import("./instances.js").Fetcher} fetchFile
 * @returns {Record<string, (...values: any[]) => unknown>}
 */
export function tasks(progress, fetchFile) {
  /** @param {string} text */
  async function codeOf(text) {
    if (!mayBeNotebook(text)) return text;
    await files.start(fetchFile);
    return notebookCode(text) ?? text;
  }
  /** @param {string | Uint8Array | Blob} input */
  async function read(input) {
    const bytes = input instanceof Blob ? new Uint8Array(await input.arrayBuffer()) : input;
    if (!ArrayBuffer.isView(bytes)) return typeof bytes === "string" ? codeOf(bytes) : bytes;
    await files.start(fetchFile);
    return codeOf(new TextDecoder(encoding(bytes.subarray(0, DETECTED_BYTES))).decode(bytes));
  }
  /**
   * @param {string | Uint8Array | Blob} input
   * @param {(text: string, parse: Function) => unknown} work
   * @param {string | null} [language] If it is known, its files come together with the worker.
   */
  async function examine(input, work, language) {
    const loading = language && loadLanguage(language, fetchFile);
    const [text, , loaded] = await Promise.all([read(input), worker.start(fetchFile), loading]);
    if (language && loaded) link(language, loaded.frontEnd);
    return parsing(fetchFile, (parse) => work(text, parse));
  }
  /** @param {string | Uint8Array | Blob} input */
  const readOutput = async (input) => (await Promise.all([read(input), checker.start(fetchFile)]))[0];
  /** @type {Gif} */
  let gif;
  let encoded = Promise.resolve();
  return {
    read: async (input) => new TextEncoder().encode(await read(input)),
    async answer(input, question, language) {
      const given = language ? input : await readOutput(input);
      const ofOutput = !language && answerOutput(given, question, progress);
      return ofOutput || examine(given, (text, parse) => answer(text, question, parse, progress), language);
    },
    check: async (input, n) => check(await readOutput(input), n, progress),
    run: (source, input, language) =>
      examine(source, (text, parse) => run(text, input, language, parse, progress)),
    trace: (source, n, judge, language, input) =>
      examine(source, (text, parse) => trace(text, n, judge, language, input, parse, progress)),
    lap: async (n, solver) => (await solvers(fetchFile)).lap(n, solver),
    startGif: async (width, height) => void (await files.start(fetchFile), (gif = new Gif(width, height))),
    // It answers before it encodes, so that the page draws the next frames meanwhile.
    async addToGif(...frames) {
      await encoded;
      encoded = new Promise((resolve) => setTimeout(resolve)).then(() => encode(gif, frames));
    },
    finishGif: () => encoded.then(() => gif.finish()),
  };
}
