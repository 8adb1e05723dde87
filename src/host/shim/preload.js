// Asks at once for the files that the page's link will need, where each would otherwise wait for the one before.
// It is only a hint: the app still fetches whatever it lacks. A packed text may be a program or output, so its
// link gets only the screen early.
import { builtIn, splits } from "./assets.js";

/** @param {URLSearchParams} link @param {Record<string, string[]>} parts */
function filesFor(link, parts) {
  const mode = link.get("mode") ?? (link.has("source") ? "check" : "watch");
  const opensExtras = mode === "watch" && ["open", "solver", "predict"].some((name) => link.has(name));
  const part = link.has("strip") ? "strip" : opensExtras ? "extras" : mode;
  return [
    ...(link.has("source") ? ["worker_bg.wasm", "grammar-runtime.wasm"] : []),
    ...(link.has("text") ? ["checker_bg.wasm"] : []),
    ...(Object.hasOwn(parts, part) ? parts[part] : []),
  ];
}

export function preloadForLink() {
  const link = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);
  for (const name of splits ? filesFor(link, splits) : []) {
    const href = new URL(builtIn.folder + name, document.baseURI).href;
    const hint = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
    document.head.append(Object.assign(document.createElement("link"), hint));
  }
}
