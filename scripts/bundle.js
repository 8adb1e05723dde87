// Turns Trunk's output in target/site into the release in dist/.
import { build } from "esbuild";
import { createHash } from "node:crypto";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { shrink } from "./shrink.js";

const SITE = "target/site";

/**
 * @param {string} entry
 * @param {string} [assets] The source that replaces assets.js.
 * @returns {Promise<string>}
 */
async function bundle(entry, assets) {
  const { outputFiles } = await build({
    entryPoints: [`${SITE}/${entry}`],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    target: ["es2022"],
    plugins: [
      {
        name: "assets",
        setup: (plugin) => plugin.onLoad({ filter: /assets\.js$/ }, () => ({ contents: assets })),
      },
    ],
  });
  return outputFiles[0].text;
}

await rm("dist", { recursive: true, force: true });
await mkdir("dist");

// A hashed name keeps a cached script from meeting the wasm of another release.
const wasm = await shrink(`${SITE}/hanoi_bg.wasm`);
const wasmName = `hanoi-${createHash("sha256").update(wasm).digest("hex").slice(0, 10)}.wasm`;
await writeFile(`dist/${wasmName}`, wasm);

const assets = `
  export const styles = ${JSON.stringify(await bundle("style/widget.css"))};
  export const wasm = () => new URL("./${wasmName}", import.meta.url);`;
await writeFile("dist/page.js", await bundle("page.js", assets));
await writeFile("dist/page.css", await bundle("style/page.css"));
await copyFile(`${SITE}/icon.svg`, "dist/icon.svg");
const html = await readFile(`${SITE}/index.html`, "utf8");
await writeFile("dist/index.html", html.replace("style/page.css", "page.css"));
