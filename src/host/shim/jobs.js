// Runs tasks in a worker, or on the page where none can start.
import { ADDRESSES } from "./addresses.js";
import { download } from "./download.js";
import { importer } from "./importing.js";
import { drawing } from "./pictures.js";
import { solvers } from "./solvers.js";

/** @typedef {(share: number) => void} Progress */
/** @typedef {{ call(task: string, values: unknown[], progress?: Progress): Promise<unknown>, close(): void }} Job */

/** A worker that is killed says nothing, and one at work reports far more often than this. */
const LONGEST_SILENCE = 15_000;
/** A wasm's memory never shrinks, so a worker that has grown past this is not kept. */
const MOST_KEPT_BYTES = 64 << 20;
/** Freeing that memory stalls the page, which by then has shown the result. */
const RETIRING_DELAY = 1000;

/** Further jobs wait for one of these to be free, and then take its worker. */
const MOST_JOBS = 3;

/** Only for where no worker can start. */
const loadTasks = importer("./tasks.js", () => import("./tasks.js"));

const stopped = () => new Error("The worker stopped before it was finished.");

/** Compiled once, however many workers come and go. @type {Map<string, WebAssembly.Module>} */
const compiled = new Map();

/** @type {import("./instances.js").Fetcher} */
async function fetchFile(name) {
  if (compiled.has(name)) return compiled.get(name);
  const bytes = new Uint8Array(await (await download(ADDRESSES[name]())).arrayBuffer());
  return name.endsWith("_bg.wasm") ? compiled.set(name, await WebAssembly.compile(bytes)).get(name) : bytes;
}

class Thread {
  #worker;
  /** @type {((error: unknown) => void) | undefined} */
  #reject;
  isReusable = true;

  /** @param {Worker} worker */
  constructor(worker) {
    this.#worker = worker;
  }

  /**
   * @param {object} message
   * @param {Progress} [progress]
   * @param {Transferable[]} [transfer]
   */
  ask(message, progress, transfer = []) {
    /** @type {ReturnType<typeof setTimeout>} */
    let watchdog;
    const keepWaiting = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => this.end(stopped()), LONGEST_SILENCE);
    };
    return new Promise((resolve, reject) => {
      this.#worker.postMessage(message, transfer);
      this.#reject = reject;
      this.#worker.onerror = (event) => (event.preventDefault(), this.end(stopped()));
      this.#worker.onmessageerror = () => this.end(stopped());
      this.#worker.onmessage = (/** @type {MessageEvent<import("./worker-main.js").Reply>} */ { data }) => {
        if ("progress" in data) return (keepWaiting(), progress?.(data.progress));
        if ("wants" in data) {
          // A slow network is not a silent worker.
          clearTimeout(watchdog);
          const give = (/** @type {unknown} */ content) => (
            keepWaiting(),
            this.#worker.postMessage({ file: data.wants, content })
          );
          return void fetchFile(data.wants).then(give, (error) => this.end(error));
        }
        if ("error" in data) return data.isFatal ? this.end(stopped()) : reject(new Error(data.error));
        this.isReusable &&= data.memory <= MOST_KEPT_BYTES;
        resolve(data.result);
      };
      keepWaiting();
    }).finally(() => {
      clearTimeout(watchdog);
      this.#reject = undefined;
    });
  }

  get isBusy() {
    return this.#reject !== undefined;
  }

  /** @param {unknown} [reason] For the task that is running, if one is. */
  end(reason) {
    this.isReusable = false;
    this.#worker.terminate();
    this.#reject?.(reason);
  }
}

/**
 * A worker's script must be of the page's own origin, so a post elsewhere starts it from a copy.
 * @returns {Promise<Thread | undefined>}
 */
async function startThread() {
  if (!globalThis.Worker) return;
  const script = new URL("./worker-main.js", import.meta.url);
  const direct = async () => new Worker(script, { type: "module" });
  const copied = async () => new Worker(URL.createObjectURL(await (await download(script)).blob()));
  for (const create of script.origin === self.origin && script.protocol !== "file:"
    ? [direct, copied]
    : [copied]) {
    try {
      const thread = new Thread(await create());
      await thread.ask({});
      return thread;
    } catch {
      // A policy or a sandbox forbids this way.
    }
  }
}

export async function start() {
  /** The last job's thread, or word that there can be none. @type {Promise<Thread | undefined> | undefined} */
  let spare;

  /** What lets each open job begin, the oldest first. The first few have begun. @type {(() => void)[]} */
  const queue = [];

  /** @returns {Job} */
  function open() {
    const closing = new AbortController();
    /** @type {ReturnType<typeof import("./tasks.js").tasks> | undefined} */
    let local;
    /** @type {Promise<Thread | undefined> | undefined} */
    let starting;
    /** @type {() => void} */
    let begin;
    /** @type {Promise<void>} */
    const turn = new Promise((resolve) => {
      begin = () => {
        if (!starting && !closing.signal.aborted) [starting, spare] = [spare ?? startThread(), undefined];
        resolve();
      };
      if (queue.push(begin) <= MOST_JOBS) begin();
    });
    /** @type {Thread | undefined} */
    let thread;
    return {
      async call(task, values, progress) {
        thread = await turn.then(() => starting);
        closing.signal.throwIfAborted();
        const pixels = values
          .flat(3)
          .flatMap((value) => (value instanceof Uint8ClampedArray ? [value.buffer] : []));
        if (thread) return thread.ask({ task, values }, progress, pixels);
        const { keepAtMost, tasks } = await loadTasks();
        local ??= tasks(() => {}, fetchFile);
        try {
          return await local[task](...values);
        } finally {
          keepAtMost(MOST_KEPT_BYTES);
        }
      },
      close() {
        if (closing.signal.aborted) return;
        closing.abort();
        if (thread?.isBusy) thread.end(closing.signal.reason);
        else if (thread?.isReusable === false) setTimeout(() => thread?.end(), RETIRING_DELAY);
        else if (spare) starting?.then((unneeded) => unneeded?.end());
        else spare = starting;
        queue.splice(queue.indexOf(begin), 1);
        for (const next of [begin, ...queue.slice(0, MOST_JOBS)]) next();
      },
    };
  }

  return { open, functions: () => solvers(fetchFile), drawing: () => drawing(fetchFile) };
}
