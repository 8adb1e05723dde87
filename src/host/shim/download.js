import { LINE_LOCK } from "./line-lock.js";

const PAUSES = [250, 750];

/** How long all downloads may be silent. It grows, since a module's arrival shows no progress on a slow line. */
let patience = 10_000;
/** One file may only be waiting for its turn, so what arrives for any counts for all. */
let lastProgress = 0;

/** @param {unknown} cause */
const networkError = (cause) =>
  Object.assign(new Error(`A file could not be downloaded. ${cause}`, { cause }), { name: "NetworkError" });

/**
 * Tries up to three times, and gives up at once on a stall. It fails with a `NetworkError`.
 * @template T
 * @param {(attempt: number, signal: AbortSignal) => Promise<T>} load
 * @returns {Promise<T>}
 */
export function retrying(load) {
  const [stall, allowed] = [new AbortController(), patience];
  /** @type {(attempt: number) => Promise<T>} */
  const tryFrom = (attempt) =>
    load(attempt, stall.signal).catch(async (cause) => {
      if (attempt === PAUSES.length || stall.signal.aborted) throw cause;
      await new Promise((resolve) => setTimeout(resolve, PAUSES[attempt]));
      return tryFrom(attempt + 1);
    });
  /** @type {ReturnType<typeof setTimeout>} */
  let timer;
  /** @type {Promise<never>} */
  const stalled = new Promise((_, reject) => {
    const watch = () => {
      const left = lastProgress + allowed - performance.now();
      if (left > 0) return void (timer = setTimeout(watch, left));
      patience = 2 * allowed;
      reject(new Error("It stalled."));
      stall.abort();
    };
    timer = setTimeout(watch, allowed);
  });
  const loading = Promise.race([tryFrom(0), stalled])
    .catch((cause) => Promise.reject(networkError(cause)))
    .finally(() => clearTimeout(timer));
  globalThis.navigator?.locks?.request(LINE_LOCK, { mode: "shared" }, () => loading).catch(() => {});
  return loading;
}

/** @type {(url: URL, attempt: number, signal: AbortSignal) => Promise<BodyInit>} */
async function read(url, attempt, signal) {
  // Node's `fetch` does not read files.
  const files = url.protocol === "file:" && globalThis.process?.getBuiltinModule("node:fs/promises");
  if (files) return new Uint8Array(await files.readFile(url));
  const response = await globalThis.fetch(url, { cache: attempt ? "reload" : "default", signal });
  // Some hosts answer any address that they lack with a page.
  if (!response.ok || response.headers.get("content-type")?.includes("html"))
    throw new Error(`${url} gave ${response.status}, and not the file.`);
  const noting = new TransformStream({
    transform: (piece, rest) => ((lastProgress = performance.now()), rest.enqueue(piece)),
  });
  return new Response(response.body?.pipeThrough(noting)).arrayBuffer();
}

/**
 * `fetch`, tried again unless the whole file arrives.
 * @param {URL} url
 */
export const download = (url) =>
  retrying(async (attempt, signal) => {
    // With a type of our own, a host that does not know wasm works too.
    const type = url.pathname.endsWith(".js") ? "text/javascript" : "application/wasm";
    return new Response(await read(url, attempt, signal), { headers: { "content-type": type } });
  });
