// Turns Trunk's output in target/site into the release in dist/.
import { build } from "esbuild";
import { createHash } from "node:crypto";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { shrink } from "./shrink.js";

const SITE = "target/site";

/**
 * @param {string} entry
 * @param {string} assets The source that replaces assets.js.
 * @param {import("esbuild").BuildOptions} options
 */
const bundle = (entry, assets, options) =>
  build({
    entryPoints: [`${SITE}/${entry}`],
    bundle: true,
    minify: true,
    format: "esm",
    target: ["es2022"],
    plugins: [
      {
        name: "assets",
        setup: (plugin) => plugin.onLoad({ filter: /assets\.js$/ }, () => ({ contents: assets })),
      },
    ],
    ...options,
  });

/**
 * @param {string} entry
 * @param {string} [assets]
 */
const bundleText = async (entry, assets = "") =>
  (await bundle(entry, assets, { write: false })).outputFiles?.[0].text ?? "";

/**
 * A hashed name keeps a cached script from meeting the wasm of another release.
 * @param {string} name
 */
async function releaseWasm(name) {
  const bytes = await shrink(`${SITE}/${name}_bg.wasm`);
  const file = `${name}-${createHash("sha256").update(bytes).digest("hex").slice(0, 10)}.wasm`;
  await writeFile(`dist/${file}`, bytes);
  // The glue names the unhashed file as its default, which a user's bundler would look for.
  const glue = await readFile(`${SITE}/${name}.js`, "utf8");
  await writeFile(
    `${SITE}/${name}.js`,
    glue.replace(/new URL\('\w+_bg\.wasm', import\.meta\.url\)/, "undefined"),
  );
  return { bytes, url: `new URL("./${file}", import.meta.url)` };
}

await rm("dist", { recursive: true, force: true });
await mkdir("dist");
const [small, whole] = await Promise.all([releaseWasm("small"), releaseWasm("whole")]);
const styles = `export const styles = ${JSON.stringify(await bundleText("style/widget.css"))};`;
const pageStyles = await bundleText("style/page.css");
const html = await readFile(`${SITE}/index.html`, "utf8");

const hosted = `${styles} export const hasSmall = true;
  export const wasm = (build) => fetch(build === "small" ? ${small.url} : ${whole.url});`;
for (const entry of ["page.js", "embed.js"]) await bundle(entry, hosted, { splitting: true, outdir: "dist" });
await writeFile("dist/page.css", pageStyles);
await writeFile("dist/index.html", html.replace("style/page.css", "page.css"));
await copyFile(`${SITE}/icon.svg`, "dist/icon.svg");

const inline = `${styles} export const hasSmall = false;
  export const wasm = () => Uint8Array.from(atob("${whole.bytes.toString("base64")}"), (byte) => byte.charCodeAt(0));`;
const script = await bundleText("page.js", inline);
const icon = await readFile(`${SITE}/icon.svg`, "base64");
const standalone = html
  .replace("<html", "<html data-standalone")
  .replace("icon.svg", `data:image/svg+xml;base64,${icon}`)
  .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${pageStyles}</style>`)
  .replace(/<script type="module"[^>]*>/, () => `<script type="module">${script}`);
await writeFile("dist/standalone.html", standalone);

const manifest = await readFile("Cargo.toml", "utf8");
/** @param {string} key */
const field = (key) => manifest.match(new RegExp(`^${key} = "(.*)"`, "m"))?.[1];
const description = {
  name: field("name"),
  version: field("version"),
  description: field("description"),
  type: "module",
  main: "embed.js",
  types: "embed.d.ts",
  exports: { ".": { types: "./embed.d.ts", default: "./embed.js" }, "./*": "./*" },
};
await writeFile("dist/package.json", JSON.stringify(description, null, 2));
await copyFile(`${SITE}/types.d.ts`, "dist/embed.d.ts");
await copyFile("docs/embedding.md", "dist/README.md");
