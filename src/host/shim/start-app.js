// Starts the app's wasm.
import init, { Figure, canChangeStep, install, mountPage, stepOf } from "./app.js";
import { download } from "./download.js";
import { importer } from "./importing.js";
import { storedAnswer } from "./stored-answers.js";

/** @typedef {Pick<typeof import("./app.js"), "Figure" | "canChangeStep" | "mountPage" | "stepOf">} App */
/** @typedef {Awaited<ReturnType<typeof import("./jobs.js").start>>} Jobs */

const loadEditor = importer("./editor.js", () => import("./editor.js"));
const loadRaster = importer("./raster.js", () => import("./raster.js"));

/** @param {ConstructorParameters<typeof import("./raster.js").Raster>} values */
const openRaster = async (...values) => new (await loadRaster()).Raster(...values);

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
  // These are the `Services` of ui/browser/services.rs.
  install({ openJob: () => openJob(loadJobs), reloadIfOutdated, loadEditor, openRaster });
  return { Figure, canChangeStep, mountPage, stepOf };
}
