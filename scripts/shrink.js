// Makes a wasm module small with Binaryen.
import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";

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
  "--converge",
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
  execFileSync("wasm-metadce", [...FEATURES, "-g", path, "-f", graph, "-o", shrunk], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  execFileSync("wasm-opt", [...FEATURES, shrunk, ...PASSES, "-o", shrunk]);
  return readFile(shrunk);
}
