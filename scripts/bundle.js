// Turns the wasm and the scripts in target/site into the release in dist/.
import { build } from "esbuild";
import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { copyFile, cp, mkdir, readFile, readdir, rm, writeFile } from "node:fs/promises";

const SITE = "target/site";

/**
 * @param {string} entry
 * @param {Record<string, string>} [swapped] Sources that take the place of modules, by file name.
 * @param {import("esbuild").BuildOptions} [options]
 */
async function bundle(entry, swapped = {}, options = {}) {
  /** @type {import("esbuild").Plugin} */
  const swap = {
    name: "swap",
    setup(plugin) {
      // tree-sitter imports these where it runs in Node.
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
        // No grammar has scripts of its own for tree-sitter's loader to evaluate.
        if (name === "web-tree-sitter.js")
          return { contents: (await readFile(path, "utf8")).replaceAll("eval(func)", "undefined") };
      });
    },
  };
  // wasm-bindgen names the splitter's loader once for each split point.
  const logOverride = /** @type {const} */ ({ "duplicate-object-key": "silent" });
  const settings = {
    bundle: true,
    minify: true,
    write: false,
    logOverride,
    target: ["es2022"],
    plugins: [swap],
  };
  const { outputFiles } = await build({ entryPoints: [entry], format: "esm", ...settings, ...options });
  return outputFiles?.[0].text ?? "";
}

/** Where a script has no address to find other files by. */
const NOWHERE = { "import.meta.url": '"file:///"' };

/** The files that belong together, by name. @type {Map<string, string | Buffer>} */
const files = new Map();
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
const loader = {
  "__wasm_split.js": `import { download as fetch } from "./download.js";
import { unpack } from "./packed.js";
${splitLoader}`,
};
// A copy of the worker's script is started as a classic one.
files.set("worker-main.js", await bundle(`${SITE}/worker-main.js`, {}, { format: "iife", define: NOWHERE }));
const inlined = Object.fromEntries(
  [...files].map(([name, content]) => [name, gzipSync(content).toString("base64")]),
);
const MODULES = ["start-app.js", "jobs.js"];
for (const name of [...MODULES, "editor.js"])
  files.set(name, await bundle(`${SITE}/${name}`, loader, { external: ["./editor.js"] }));

const [styles, pageStyles] = await Promise.all([bundle("style/widget.css"), bundle("style/page.css")]);
const hash = [...files.values(), styles].reduce(
  (hash, content) => hash.update(content),
  createHash("sha256"),
);
const version = hash.digest("hex").slice(0, 10);
const release = { folder: `./assets/${version}/`, styles };

/**
 * In place of assets.js. Its addresses are literal, so that an author's bundler can follow them.
 * @param {string} folder
 */
const assets = (folder) => `export const own = ${JSON.stringify(release)};
  export const modules = { ${MODULES.map((name) => `"${name}": () => import("${folder}${name}")`)} };`;

await rm("dist", { recursive: true, force: true });
await mkdir(`dist/${release.folder}`, { recursive: true });
for (const [name, content] of files) await writeFile(`dist/${release.folder}${name}`, content);
for (const name of ["page.js", "embed.js"]) {
  const script = await bundle(
    `${SITE}/${name}`,
    { "assets.js": assets(release.folder) },
    { external: ["./assets/*"] },
  );
  await writeFile(`dist/${name}`, script);
}
await writeFile("dist/guard.js", await bundle(`${SITE}/guard.js`));
await writeFile("dist/release.json", JSON.stringify(release));
await writeFile("dist/page.css", pageStyles);
await copyFile("style/icon.svg", "dist/icon.svg");
for (const name of ["manifest.json", "preview-en.png", "preview-ko.png"])
  await copyFile(`style/${name}`, `dist/${name}`);
await cp("docs/tutorial", "dist/tutorial", { recursive: true });

const firstFrame = await readFile(`${SITE}/first-frame.html`, "utf8");
const html = (await readFile("index.html", "utf8"))
  .replace(/ *<link data-trunk.*\n/g, "")
  .replace("</body>", () => `${firstFrame}</body>`);
const preloads = `<link rel="modulepreload" href="${release.folder}start-app.js" />
    <link rel="preload" href="${release.folder}app_bg.wasm" as="fetch" crossorigin />`;
await writeFile(
  "dist/index.html",
  html
    .replace("style/page.css", "page.css")
    .replace('src="page.js"', `src="page.js?v=${version}"`)
    .replace("</title>", '</title>\n    <link rel="manifest" href="manifest.json" />')
    .replace("</head>", `  ${preloads}\n  </head>`),
);

const fromInside = `const files = ${JSON.stringify(inlined)};
  export const retrying = (load) => load(0);
  export async function download({ pathname }) {
    const type = pathname.endsWith(".js") ? "text/javascript" : "application/wasm";
    const bytes = Uint8Array.from(atob(files[pathname.slice(1)]), (byte) => byte.charCodeAt(0));
    const whole = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(await new Response(whole).arrayBuffer(), { headers: { "content-type": type } });
  }`;
const script = await bundle(
  `${SITE}/page.js`,
  { ...loader, "assets.js": assets("./"), "download.js": fromInside },
  { define: NOWHERE },
);
const icon = await readFile("style/icon.svg", "base64");
await writeFile(
  "dist/standalone.html",
  html
    .replace("<html", "<html data-standalone")
    .replace("icon.svg", `data:image/svg+xml;base64,${icon}`)
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${pageStyles}</style>`)
    .replace(/<script type="module".*<\/script>/s, () => `<script type="module">${script}</script>`),
);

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
for (const name of ["embedding.md", "hosts.md", "checking.md", "following.md"])
  await copyFile(`docs/${name}`, `dist/${name}`);

// What the page needs with no network. Any change to these files changes the worker too.
const assetPaths = [...files.keys()].map((name) => `assets/${version}/${name}`);
const tutorial = (await readdir("docs/tutorial")).map((name) => `tutorial/${name}`);
const entries = ["index.html", "page.js", "guard.js", "embed.js", "page.css", "icon.svg", "manifest.json"];
// A grammar is large, and is kept once it has been used.
const grammars = assetPaths.filter((path) => path.includes("/grammar-"));
const kept = [...entries, ...tutorial, ...assetPaths.filter((path) => !grammars.includes(path))];
const digest = createHash("sha256");
for (const path of kept) digest.update(await readFile(`dist/${path}`));
const define = {
  KEPT: JSON.stringify(kept),
  KEPT_ON_USE: JSON.stringify(grammars),
  VERSION: JSON.stringify(digest.digest("hex").slice(0, 10)),
};
await writeFile(
  "dist/offline.js",
  await bundle("src/host/offline/offline.js", {}, { format: "iife", define }),
);
