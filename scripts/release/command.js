// The package's command, and what it copies into a site besides the release.
import { writeFile } from "node:fs/promises";
import { assetsModule, release, splits } from "./assets.js";
import { bundle } from "./esbuild.js";

export async function writeCommand() {
  const script = await bundle(
    "src/host/command/main.js",
    { "assets.js": assetsModule(release.folder) },
    { platform: "node", external: ["./assets/*"], banner: { js: "#!/usr/bin/env node" } },
  );
  await writeFile("dist/command.js", script, { mode: 0o755 });
  await writeFile("dist/splits.json", JSON.stringify(splits));
  await writeFile("dist/baked.css", await bundle("style/baked.css"));
}
