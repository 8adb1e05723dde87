// The service worker, with the list of what the page needs with no network.
import { createHash } from "node:crypto";
import { readFile, readdir, writeFile } from "node:fs/promises";
import { files, version } from "./assets.js";
import { bundle } from "./esbuild.js";

export async function writeOfflineWorker() {
  // The page draws its own pictures, so only a post needs the wasm of `picture()`.
  const assetPaths = [...files.keys()]
    .filter((name) => name !== "drawing_bg.wasm")
    .map((name) => `assets/${version}/${name}`);
  const tutorial = (await readdir("dist/tutorial", { recursive: true }))
    .filter((name) => name.includes("."))
    .map((name) => `tutorial/${name}`);
  // Offline, a live figure is there as soon as its picture would be.
  const pictures = tutorial.filter((path) => path.endsWith(".svg"));
  const entries = ["index.html", "page.js", "guard.js", "embed.js", "page.css", "icon.svg", "manifest.json"];
  // A grammar is large, and is kept once it has been used. Build starts in Python, so that one always is.
  const grammars = assetPaths.filter((path) => /\/grammar-(?!runtime|python)/.test(path));
  // Only a browser in which no worker can start asks for this.
  const onUse = [...grammars, `assets/${version}/tasks.js`];
  const kept = [...entries, ...tutorial, ...assetPaths].filter(
    (path) => !onUse.includes(path) && !pictures.includes(path),
  );
  // Any change to these files changes the worker too.
  const digest = createHash("sha256");
  for (const path of kept) digest.update(await readFile(`dist/${path}`));
  const define = {
    KEPT: JSON.stringify(kept),
    KEPT_ON_USE: JSON.stringify(onUse),
    VERSION: JSON.stringify(digest.digest("hex").slice(0, 10)),
  };
  await writeFile(
    "dist/offline.js",
    await bundle("src/host/offline/offline.js", {}, { format: "iife", define }),
  );
}
