// The files that belong together, in a folder that is named by their content.
import { createHash } from "node:crypto";
import { readFile, readdir } from "node:fs/promises";
import { NOWHERE, SITE, bundle } from "./esbuild.js";
import { splitsOf } from "./splits.js";

/** The files that belong together, by name. @type {Map<string, string | Buffer>} */
export const files = new Map();
for (const name of (await readdir(SITE)).sort())
  if (name.endsWith(".wasm")) files.set(name, await readFile(`${SITE}/${name}`));
const SMALL_CHUNK_BYTES = 8000;
let splitLoader = await readFile(`${SITE}/__wasm_split.js`, "utf8");
let pack = Buffer.alloc(0);
for (const [name, content] of files) {
  if (!name.startsWith("chunk_") || content.length > SMALL_CHUNK_BYTES) continue;
  splitLoader = splitLoader.replace(
    `fetch(new URL("./${name}", import.meta.url))`,
    `unpack(${pack.length}, ${pack.length + content.length})`,
  );
  pack = Buffer.concat([pack, Buffer.from(content)]);
  files.delete(name);
}
files.set("chunks.wasm", pack);
export const loader = {
  "__wasm_split.js": `import { download as fetch } from "./download.js";
import { unpack } from "./packed.js";
${splitLoader}`,
};
// A copy of the worker's script is started as a classic one.
files.set("worker-main.js", await bundle(`${SITE}/worker-main.js`, {}, { format: "iife", define: NOWHERE }));
const MODULES = ["start-app.js", "jobs.js"];
const IMPORTED_BY_THOSE = ["editor.js", "raster.js", "tasks.js"];
const external = IMPORTED_BY_THOSE.map((name) => `./${name}`);
for (const name of [...MODULES, ...IMPORTED_BY_THOSE])
  files.set(name, await bundle(`${SITE}/${name}`, loader, { external }));

/** @param {string} chunk */
const fileOf = (chunk) => (files.has(`${chunk}.wasm`) ? `${chunk}.wasm` : "chunks.wasm");
/** For each part of the app that loads on demand, the files that it asks for. */
export const splits = Object.fromEntries(
  [...splitsOf(splitLoader)].map(([part, chunks]) => [part, [...new Set(chunks.map(fileOf))]]),
);

const styles = await bundle("style/widget.css");
const hash = [...files.values(), styles].reduce(
  (hash, content) => hash.update(content),
  createHash("sha256"),
);
export const version = hash.digest("hex").slice(0, 10);
export const release = { folder: `./assets/${version}/`, styles };

/**
 * In place of assets.js. Its addresses are literal, so that an author's bundler can follow them.
 * @param {string} folder
 * @param {Record<string, string[]>} [parts] Only where the files have addresses that can be asked for early.
 */
export const assetsModule = (folder, parts) => `export const builtIn = ${JSON.stringify(release)};
  export const splits = ${JSON.stringify(parts)};
  export const appAddress = () => new URL("${folder}app_bg.wasm", import.meta.url);
  export const modules = { ${MODULES.map((name) => `"${name}": () => import("${folder}${name}")`)} };`;
