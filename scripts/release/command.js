// The package's command, and what it copies into a site besides the release.
import { writeFile } from "node:fs/promises";
import { assetsModule, files, loader, release } from "./assets.js";
import { bundle } from "./esbuild.js";

/** For each part of the app that loads on demand, the files that it asks for. */
function splits() {
  const source = loader["__wasm_split.js"];
  const loads = [
    ...source.matchAll(
      /const (?:__wasm_split_load_|__)(\w+) = (?:wrapAsyncCb\()?makeLoad\([^]*?, \[(.*?)\]\)/g,
    ),
  ];
  const parts = loads.filter(([, name]) => files.has(`split_${name}.wasm`));
  return Object.fromEntries(
    parts.map(([, name, chunks]) => {
      const shared = [...chunks.matchAll(/chunk_\d+/g)].map(([chunk]) =>
        files.has(`${chunk}.wasm`) ? `${chunk}.wasm` : "chunks.wasm",
      );
      return [name, [`split_${name}.wasm`, ...new Set(shared)]];
    }),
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
