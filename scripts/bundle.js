// Turns Trunk's output in target/site into the release in dist/.
import { build } from "esbuild";
import { createHash } from "node:crypto";
import { copyFile, cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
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
 * A hashed name keeps a cached script from meeting the files of another release.
 * @param {string} name
 * @param {string} ending
 * @param {Buffer | string} content
 * @returns {Promise<string>} Code that fetches the file.
 */
async function release(name, ending, content) {
  const file = `${name}-${createHash("sha256").update(content).digest("hex").slice(0, 10)}.${ending}`;
  await writeFile(`dist/${file}`, content);
  return `fetch(new URL("./${file}", import.meta.url))`;
}

await rm("dist", { recursive: true, force: true });
await mkdir("dist");
const [small, whole] = await Promise.all([shrink(`${SITE}/small`), shrink(`${SITE}/whole`)]);
const styles = `export const smallStyles = ${JSON.stringify(await bundleText("style/small.css"))};`;
const wholeStyles = await bundleText("style/whole.css");
const pageStyles = await bundleText("style/page.css");
const html = await readFile(`${SITE}/index.html`, "utf8");

const hosted = `${styles} export const hasSmall = true;
  export const wasm = (build) => build === "small" ? ${await release("small", "wasm", small)} : ${await release("whole", "wasm", whole)};
  export const wholeStyles = async () => (await ${await release("whole", "css", wholeStyles)}).text();`;
for (const entry of ["page.js", "embed.js"]) await bundle(entry, hosted, { splitting: true, outdir: "dist" });
await writeFile("dist/page.css", pageStyles);
await writeFile("dist/index.html", html.replace("style/page.css", "page.css"));
await copyFile(`${SITE}/icon.svg`, "dist/icon.svg");

await cp(`${SITE}/tutorial`, "dist/tutorial", { recursive: true });

const inline = `${styles} export const hasSmall = false;
  export const wholeStyles = () => ${JSON.stringify(wholeStyles)};
  export const wasm = () => Uint8Array.from(atob("${whole.toString("base64")}"), (byte) => byte.charCodeAt(0));`;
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
