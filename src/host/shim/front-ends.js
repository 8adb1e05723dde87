// Links a language's part of the worker, which comes inside its grammar's file. `front_ends.rs` is the other side.
import { initSync, provideFrontEnd } from "./worker.js";

/** A language's modules by name, in the order of linking. @typedef {[string, WebAssembly.Module][]} FrontEnd */

/** @typedef {{ __indirect_function_table: WebAssembly.Table } & WebAssembly.ModuleImports} Exports */

/** Once it is started, this only gives the running instance's exports. */
const workerExports = /** @type {() => Exports} */ (/** @type {unknown} */ (initSync));
/** Languages share some modules, and an instance of the worker takes each once. @type {WeakMap<Exports, Set<string>>} */
const linked = new WeakMap();

/**
 * A build that is not split has no such modules.
 * @param {WebAssembly.Module} grammar
 * @returns {Promise<FrontEnd>}
 */
export async function frontEndIn(grammar) {
  const [names, parts] = ["part-name", "part"].map((name) =>
    WebAssembly.Module.customSections(grammar, name),
  );
  const modules = await Promise.all(parts.map((part) => WebAssembly.compile(part)));
  return modules.map((module, index) => [new TextDecoder().decode(names[index]), module]);
}

/**
 * Whether there was anything to do. There is again after the worker's instance has been renewed.
 * @param {string} language
 * @param {FrontEnd} frontEnd
 */
export function link(language, frontEnd) {
  const exports = workerExports();
  const names = linked.get(exports) ?? new Set();
  linked.set(exports, names);
  if (names.has(language)) return false;
  for (const [name, module] of frontEnd) {
    if (!names.has(name)) new WebAssembly.Instance(module, { __wasm_split: exports });
    names.add(name);
  }
  provideFrontEnd(language);
  names.add(language);
  return true;
}

/**
 * What the worker calls to load a part.
 * @param {number} callback
 * @param {number} data
 */
export function reportLinked(callback, data) {
  workerExports().__indirect_function_table.get(callback)(data, true);
}
