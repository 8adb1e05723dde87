// Makes a wasm module and its glue small, with Binaryen.
import { execFile } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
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

// In a release a panic is a trap with no message, so the code that composes the message can go.
const PANIC = /::(panic\w*|\w+_fail(ed|_rt)?|capacity_overflow|handle_alloc_error)(::<.*>|::h\w+)? /;
const DEBUG = /fmt::Debug>::fmt\b/;
// So can the names of source files, which would also tell where the module was built.
const CARGO_HOME = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
const SOURCE_PATH = new RegExp(
  `(/rustc/|/rust/deps/|${CARGO_HOME.replace(/\W/g, "\\$&")})[\\w/.+-]+\\.rs`,
  "g",
);
// Leptos depends on a streams library that exports classes to JavaScript. Nothing here uses them.
const STREAMS = /^ \(func \$js_sys::futures::future_to_promise::/;
const STREAM_EXPORTS = /^ \(export "\w*intounderlying.*\n/gm;
const STREAM_CLASSES =
  /^export class IntoUnderlying[^]*?^}\n.*Symbol\.dispose.*$|^const IntoUnderlying[^]*?;$(?!\n {4})/gm;

// The names that join the module to its glue end in a hash, which does not compress.
const HASHED_NAME = /(?<=^ \((?:import "[^"]+"|export) ")\w+[0-9a-f]{16}\w*(?=")/gm;

// gzip looks back only 32 kB, so it gains from like functions standing together and staying whole.
const PASSES = [
  "-Oz",
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
  "--skip-pass=merge-similar-functions",
  "--low-memory-unused",
  "--one-caller-inline-max-function-size=10",
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
];

/**
 * Shrinks the module `name_bg.wasm`, and rewrites `name.js` without the imports that it lost.
 * @param {string} name A path without its ending.
 * @returns {Promise<Buffer>}
 */
export async function shrink(name) {
  const [text, shrunk] = [`${name}.wat`, `${name}.shrunk.wasm`];
  await run("wasm-dis", [...FEATURES, `${name}_bg.wasm`, "-o", text]);
  /** @type {Map<string, string>} */
  const shortNames = new Map();
  /** @param {string} long */
  const shorten = (long) => {
    if (!shortNames.has(long)) shortNames.set(long, `__wb${shortNames.size}`);
    return shortNames.get(long) ?? long;
  };
  const cut = (await readFile(text, "latin1"))
    .replace(/^( \(func .*)\n[^]*?^ \)$/gm, (whole, head) => {
      const neverReturns = PANIC.test(`${head} `) && whole.endsWith("(unreachable)\n )");
      return neverReturns || DEBUG.test(head) || STREAMS.test(head) ? `${head}\n(unreachable))` : whole;
    })
    .replace(STREAM_EXPORTS, "")
    .replace(HASHED_NAME, shorten)
    .replace(SOURCE_PATH, (path) => "\\00".repeat(path.length));
  await writeFile(text, cut, "latin1");
  await run("wasm-opt", [...FEATURES, text, ...PASSES, "-o", shrunk]);

  const bytes = await readFile(shrunk);
  const imported = new Set(
    WebAssembly.Module.imports(new WebAssembly.Module(bytes)).map((entry) => entry.name),
  );
  const glue = (await readFile(`${name}.js`, "utf8"))
    .replace(/\w+/g, (word) => shortNames.get(word) ?? word)
    .replace(/^ {8}(__wb\w+): function[^]*?^ {8}}.*,$/gm, (whole, entry) =>
      imported.has(entry) ? whole : "",
    )
    .replace(STREAM_CLASSES, "")
    // The glue names the unhashed file as its default, which a user's bundler would look for.
    .replace(/new URL\('\w+_bg\.wasm', import\.meta\.url\)/, "undefined");
  await writeFile(`${name}.js`, glue);
  return bytes;
}
