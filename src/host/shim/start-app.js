// Starts the app's wasm.
import init, { Figure, install, mountPage, stepOf } from "./app.js";
import { Raster } from "./raster.js";
import { download, retrying } from "./download.js";
import { storedAnswer } from "./stored-answers.js";

/** @typedef {{ Figure: typeof Figure, mountPage: typeof mountPage, stepOf: typeof stepOf }} App */
/** @typedef {Awaited<ReturnType<typeof import("./jobs.js").start>>} Jobs */

/** @type {Promise<typeof import("./editor.js")> | undefined} */
let editor;
let tries = 0;
/** Under another name, so that no bundler takes an address that is made from it for a file. */
const base = import.meta.url;

/** A browser remembers an import that failed, so each further try has an address of its own. */
function loadEditor() {
  const url = () => new URL(`./editor.js?try=${tries}`, base).href;
  // webpack tries again by itself, and does not read the branch that this condition rules out.
  editor ??= retrying(() =>
    import.meta.webpack || !tries++ ? import("./editor.js") : import(/* @vite-ignore */ url()),
  );
  return editor.catch((error) => ((editor = undefined), Promise.reject(error)));
}

/**
 * A job that can be asked and closed while the worker's files are still on their way.
 * @param {() => Promise<Jobs>} loadJobs
 * @returns {import("./jobs.js").Job}
 */
function openJob(loadJobs) {
  /** @type {import("./jobs.js").Job | undefined} */
  let job;
  const closing = new AbortController();
  return {
    async call(...request) {
      const stored = request[0] === "answer" && (await storedAnswer(request[1]));
      if (stored) return stored;
      const jobs = await loadJobs();
      closing.signal.throwIfAborted();
      return (job ??= jobs.open()).call(...request);
    },
    close() {
      closing.abort();
      job?.close();
    },
  };
}

/**
 * @param {() => Promise<Jobs>} loadJobs
 * @param {() => Promise<void>} reloadIfOutdated
 * @param {Promise<Response | undefined>} [earlyWasm] Its download, if that has begun.
 * @returns {Promise<App>}
 */
export async function start(loadJobs, reloadIfOutdated, earlyWasm) {
  const wasm = (await earlyWasm) ?? download(new URL("./app_bg.wasm", import.meta.url));
  await init({ module_or_path: wasm });
  const openRaster = (/** @type {ConstructorParameters<typeof Raster>} */ ...values) => new Raster(...values);
  // These are the `Services` of ui/browser/services.rs.
  install({ openJob: () => openJob(loadJobs), reloadIfOutdated, loadEditor, openRaster });
  return { Figure, mountPage, stepOf };
}
