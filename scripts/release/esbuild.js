// Bundles one script or style sheet.
import { build } from "esbuild";
import { readFile } from "node:fs/promises";

export const SITE = "target/site";
/** Where a script has no address to find other files by. */
export const NOWHERE = { "import.meta.url": '"file:///"' };
/** The packages of which something has been bundled. @type {Set<string>} */
export const bundledPackages = new Set();

/**
 * tree-sitter is handed its files, so it needs neither its own way to read them in Node, nor to
 * evaluate a grammar's scripts.
 * @param {string} source
 */
const selfContained = (source) =>
  source
    .replaceAll("eval(func)", "undefined")
    .replace('new URL("web-tree-sitter.wasm", import.meta.url).href', '""')
    .replace(/var ENVIRONMENT_IS_NODE = .*/, "var ENVIRONMENT_IS_NODE = false;");

/**
 * @param {string} entry
 * @param {Record<string, string>} [swapped] Sources that take the place of modules, by file name.
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundle(entry, swapped = {}, options = {}) {
  /** @type {import("esbuild").Plugin} */
  const swap = {
    name: "swap",
    setup(plugin) {
      // tree-sitter imports these where it runs in Node.
      if (options.platform !== "node")
        plugin.onResolve({ filter: /^(node:)?(fs\/promises|module)$/ }, ({ path }) => ({
          path,
          namespace: "absent",
        }));
      plugin.onLoad({ filter: /./, namespace: "absent" }, () => ({
        contents: "export const createRequire = 0;",
      }));
      plugin.onLoad({ filter: /\.js$/ }, async ({ path }) => {
        const name = path.slice(path.lastIndexOf("/") + 1);
        if (name in swapped) return { contents: swapped[name] };
        if (name === "web-tree-sitter.js") return { contents: selfContained(await readFile(path, "utf8")) };
      });
    },
  };
  // wasm-bindgen names the splitter's loader once for each split point.
  const logOverride = /** @type {const} */ ({ "duplicate-object-key": "silent" });
  const settings = {
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    logOverride,
    target: ["es2022"],
    plugins: [swap],
  };
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    format: "esm",
    ...settings,
    ...options,
  });
  for (const path of Object.keys(metafile?.inputs ?? {})) {
    const name = path.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1];
    if (name) bundledPackages.add(name);
  }
  return outputFiles?.[0].text ?? "";
}
