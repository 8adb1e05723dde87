// What a job can do. The same code runs in the worker and, where none can start, on the page.
import { exact } from "./exact.js";
import initFiles, { Gif, encoding, notebookCode } from "./files.js";
import { mayBeNotebook } from "./notebook.js";
import { parsing } from "./parser.js";
import initSolver, { lap, moveAt, moveAtNumbers, output } from "./solver.js";
import initWorker, { answer, check, renewIfOver, run, trace } from "./worker.js";

/** Gives a grammar's bytes, or one of our own wasm files compiled. @typedef {(name: string) => Promise<any>} Fetcher */

const DETECTED_BYTES = 1 << 20;
const STARTERS = { files: initFiles, solver: initSolver, worker: initWorker };
/** @type {Map<string, Promise<void>>} */
const started = new Map();
/** @type {Map<string, WebAssembly.Memory>} */
const memories = new Map();

export const usedBytes = () => [...memories.values()].reduce((sum, { buffer }) => sum + buffer.byteLength, 0);

/**
 * Where tasks run with no thread that could be ended, as in Node, this frees what a large one took.
 * @param {number} bytes
 */
export async function keepAtMost(bytes) {
  await started.get("worker")?.then(
    () => {
      // The second call is the one that makes the new instance.
      while (renewIfOver(bytes)) memories.delete("worker");
    },
    () => {},
  );
}

/**
 * Each wasm file is fetched when a task first needs it.
 * @param {keyof typeof STARTERS} name
 * @param {Fetcher} fetchFile
 */
async function need(name, fetchFile) {
  const start = async () => {
    const { memory } = await STARTERS[name]({ module_or_path: await fetchFile(`${name}_bg.wasm`) });
    memories.set(name, memory);
  };
  const starting =
    started.get(name) ?? start().catch((error) => (started.delete(name), Promise.reject(error)));
  started.set(name, starting);
  await starting;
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

/**
 * Plain numbers cross to the wasm as they are. Anything else goes as text, which it reads or refuses.
 * @param {unknown} n
 * @param {unknown} k
 */
function readMove(n, k) {
  const isByte = typeof n === "number" && n === (n & 255);
  const place = Number.isSafeInteger(k) ? BigInt(/** @type {number} */ (k)) : k;
  const isPlain = isByte && typeof place === "bigint" && place === BigInt.asUintN(64, place);
  const packed = (isPlain && moveAtNumbers(n, place)) || moveAt(exact("n", n), exact("k", k));
  return /** @type {import("./types.js").Move} */ ({
    disk: packed & 255,
    from: (packed >> 8) & 255,
    to: packed >> 16,
  });
}

/** For what is over too quickly to be worth a message. @param {Fetcher} fetchFile */
export const solvers = async (fetchFile) => (
  await need("solver", fetchFile),
  { moveAt: readMove, output, lap }
);

/**
 * @param {(share: number) => void} progress
 * @param {Fetcher} fetchFile
 * @returns {Record<string, (...values: any[]) => unknown>}
 */
export function tasks(progress, fetchFile) {
  /** @param {string} text */
  async function codeOf(text) {
    if (!mayBeNotebook(text)) return text;
    await need("files", fetchFile);
    return notebookCode(text) ?? text;
  }
  /** @param {string | Uint8Array | Blob} input */
  async function read(input) {
    const bytes = input instanceof Blob ? new Uint8Array(await input.arrayBuffer()) : input;
    if (!ArrayBuffer.isView(bytes)) return typeof bytes === "string" ? codeOf(bytes) : bytes;
    await need("files", fetchFile);
    return codeOf(new TextDecoder(encoding(bytes.subarray(0, DETECTED_BYTES))).decode(bytes));
  }
  /** @type {(input: string | Uint8Array | Blob, work: (text: string, parse: Function) => unknown) => Promise<unknown>} */
  const examine = async (input, work) => {
    const [text] = await Promise.all([read(input), need("worker", fetchFile)]);
    return parsing(fetchFile, (parse) => work(text, parse));
  };
  /** @type {Gif} */
  let gif;
  return {
    read: async (input) => new TextEncoder().encode(await read(input)),
    answer: (input, question) => examine(input, (text, parse) => answer(text, question, parse, progress)),
    check: (input, n) => examine(input, (text) => check(text, n, progress)),
    run: (source, input, language) =>
      examine(source, (text, parse) => run(text, input, language, parse, progress)),
    trace: (source, n, judge, language, input) =>
      examine(source, (text, parse) => trace(text, n, judge, language, input, parse, progress)),
    lap: async (n, solver) => (await solvers(fetchFile)).lap(n, solver),
    startGif: async (width, height) => void (await need("files", fetchFile), (gif = new Gif(width, height))),
    addToGif(pixels, firstRow, millis) {
      gif.add(pixels, firstRow, millis);
      discard(pixels.buffer);
    },
    finishGif: () => gif.finish(),
  };
}
