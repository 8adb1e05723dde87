// The package's command, and what it copies into a site besides the release.
import { writeFile } from "node:fs/promises";
import { assetsModule, files, loader, release } from "./assets.js";
import { bundle } from "./esbuild.js";
import { splitsOf } from "./splits.js";

/** For each part of the app that loads on demand, the files that it asks for. */
function splits() {
  const fileOf = (/** @type {string} */ name) => (files.has(`${name}.wasm`) ? `${name}.wasm` : "chunks.wasm");
  return Object.fromEntries(
    [...splitsOf(loader["__wasm_split.js"])].map(([part, names]) => [part, [...new Set(names.map(fileOf))]]),
  );
}

export async function writeCommand() {
  const script = await bundle(
    "src/host/command/main.js",
    { "assets.js": assetsModule(release.folder) },
    { platform: "node", external: ["./assets/*"], banner: { js: "#!/usr/bin/env node" } },
  );
  await writeFile("dist/command.js", script, { mode: 0o755 });
  await writeFile("dist/splits.json", JSON.stringify(splits()));
  await writeFile("dist/baked.css", await bundle("style/baked.css"));
}
