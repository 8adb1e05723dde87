// Which of the release's files a site gets.
import { readFile, readdir } from "node:fs/promises";
import { builtIn } from "../shim/assets.js";

const DIST = new URL(".", import.meta.url);
const ENTRIES = ["embed.js", "release.json", "THIRD-PARTY-NOTICES.txt"];
/** Any figure can open the code or the outline. */
const USUAL_SPLITS = ["extras", "outline"];

/** @param {string} path */
export const readReleased = (path) => readFile(new URL(path, DIST));

/**
 * @param {Set<string>} parts As `host/drawing.rs` names them.
 * @returns {Promise<[string, Buffer][]>} Each by its path.
 */
export async function releasedFiles(parts) {
  /** @type {Record<string, string[]>} */
  const splits = JSON.parse(String(await readReleased("splits.json")));
  const needed = new Set([
    ...["start-app.js", "app_bg.wasm"],
    ...[...USUAL_SPLITS, ...parts].flatMap((part) => splits[part] ?? []),
    ...(parts.has("engine")
      ? ["jobs.js", "tasks.js", "worker-main.js", "worker_bg.wasm", "checker_bg.wasm"]
      : []),
    ...(parts.has("editor") ? ["editor.js", "files_bg.wasm"] : []),
  ]);
  const hasPrograms = [...parts].some((part) => part.startsWith("grammar-"));
  const isNeeded = (/** @type {string} */ name) =>
    needed.has(name) ||
    (name.startsWith("grammar-") &&
      (parts.has("editor") ||
        parts.has(name.replace(".wasm", "")) ||
        (hasPrograms && name === "grammar-runtime.wasm")));
  const assets = (await readdir(new URL(builtIn.folder, DIST)))
    .filter(isNeeded)
    .map((name) => builtIn.folder.slice("./".length) + name);
  return Promise.all([...ENTRIES, ...assets].map(async (path) => [path, await readReleased(path)]));
}
