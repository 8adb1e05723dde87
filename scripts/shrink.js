// Makes a wasm module small with Binaryen.
import { execFile } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { promisify } from "node:util";

const run = promisify(execFile);

const FEATURES = [
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "reference-types",
  "multivalue",
  "mutable-globals",
].map((feature) => `--enable-${feature}`);

// Leptos depends on a streams library that exports classes to JavaScript. Nothing here uses them.
const UNUSED_EXPORT = /intounderlying/;

// gzip looks back only 32 kB, so it gains from like functions standing together and staying whole.
const PASSES = [
  "-Oz",
  "--traps-never-happen",
  "--low-memory-unused",
  "--one-caller-inline-max-function-size=10",
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
];

/**
 * @param {string} path
 * @returns {Promise<Buffer>}
 */
export async function shrink(path) {
  const module = new WebAssembly.Module(await readFile(path));
  const exported = WebAssembly.Module.exports(module).map(({ name }) => name);
  const roots = exported.filter((name) => !UNUSED_EXPORT.test(name));
  const [graph, shrunk] = [`${path}.graph.json`, `${path}.shrunk`];
  await writeFile(graph, JSON.stringify(roots.map((name) => ({ name, export: name, root: true }))));
  await run("wasm-metadce", [...FEATURES, "-g", path, "-f", graph, "-o", shrunk], { maxBuffer: 2 ** 26 });
  await run("wasm-opt", [...FEATURES, shrunk, ...PASSES, "-o", shrunk]);
  return readFile(shrunk);
}
