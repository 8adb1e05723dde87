// Loads the modules of one release, each at most once however many widgets a page has.
//
// A redeploy removes the old release's folder, while a browser may still hold the old page.js or
// embed.js. These then ask release.json for the new folder. So what they use of start-app.js and
// jobs.js has to stay the same from one release to the next.
import { appAddress, builtIn, modules } from "./assets.js";
import { download, retrying } from "./download.js";
import { setStyles } from "./styles.js";

/** @typedef {{ folder: string, styles: string }} Release */
/** @typedef {{ "start-app.js": typeof import("./start-app.js"), "jobs.js": typeof import("./jobs.js") }} Modules */

const base = import.meta.url;
let release = builtIn;

setStyles(release.styles);

/** The deployed release, if that is another one. @returns {Promise<Release | undefined>} */
async function newer() {
  const deployed = await fetch(new URL("release.json", base), {
    cache: "no-store",
    signal: AbortSignal.timeout(4000),
  })
    .then((response) => response.json())
    .catch(() => undefined);
  return deployed?.folder && deployed.folder !== release.folder ? deployed : undefined;
}

/** @param {Release} deployed */
function adopt(deployed) {
  release = deployed;
  setStyles(release.styles);
}

let imports = 0;
/** @type {Set<string>} */
const asked = new Set();

/**
 * A browser remembers an import that failed, so each further try has an address of its own.
 * @template {keyof Modules} Name
 * @param {Name} name
 * @returns {Promise<Modules[Name]>}
 */
function importModule(name) {
  const isFirst = release === builtIn && !asked.has(name);
  asked.add(name);
  const url = () => new URL(`${release.folder}${name}?try=${++imports}`, base).href;
  // webpack tries again by itself, and does not read the branch that this condition rules out.
  const module = import.meta.webpack || isFirst ? modules[name]() : import(/* @vite-ignore */ url());
  return /** @type {Promise<Modules[Name]>} */ (module);
}

/**
 * @template {keyof Modules} Name
 * @template T
 * @param {Name} name
 * @param {(module: Modules[Name]) => Promise<T>} start
 * @returns {() => Promise<T>} It gives the same result each time, and after a failure tries again.
 */
function once(name, start) {
  /** @type {Modules[Name] | undefined} */
  let module;
  /** @type {Promise<T> | undefined} */
  let started;
  /** The release that those two are of. */
  let loaded = release;
  const load = async () => start((module ??= await retrying(() => importModule(name))));
  /** @param {unknown} error */
  const recover = async (error) => {
    const deployed = await newer();
    // A running app's parts fit only their own release, so it changes only as a whole, on Retry.
    if (!deployed || app) throw error;
    adopt(deployed);
    [loaded, module] = [release, undefined];
    return load();
  };
  return () => {
    if (loaded !== release) [loaded, module, started] = [release, undefined, undefined];
    started ??= load().catch(recover);
    started.catch(() => (started = undefined));
    return started;
  };
}

export const loadJobs = once("jobs.js", (module) => module.start());

/** What starts again after a redeploy: the page reloads, and a post makes its figures anew. */
export const options = { restart() {} };

/** @type {import("./start-app.js").App | undefined} */
export let app;

async function restartIfOutdated() {
  const deployed = await newer();
  if (!deployed) return;
  adopt(deployed);
  app = undefined;
  options.restart();
}

/** The wasm is asked for together with its script, and not after it. @type {Promise<Response | undefined> | undefined} */
let earlyWasm;
/** A response can be read once, so a further try downloads another. */
const NO_WASM = Promise.resolve(undefined);

const startApp = once("start-app.js", async (module) => {
  const wasm = release === builtIn ? earlyWasm : undefined;
  earlyWasm = NO_WASM;
  return (app = await module.start(loadJobs, restartIfOutdated, wasm));
});

/** @returns {Promise<import("./start-app.js").App>} */
export function loadApp() {
  earlyWasm ??= download(appAddress());
  earlyWasm.catch(() => {});
  const started = startApp();
  started.catch(() => (earlyWasm = NO_WASM));
  return started;
}
