// The public module. types.d.ts declares it, and docs/embedding.md describes it.
import { loadWhole } from "./builds.js";
import { HanoiTower } from "./element.js";
import { exact } from "./exact.js";

// A post may load this module from two addresses.
if (!customElements.get("hanoi-tower")) customElements.define("hanoi-tower", HanoiTower);

/** @type {typeof import("./types.js").moveAt} */
export async function moveAt(n, k) {
  return (await loadWhole()).moveAt(exact("n", n), exact("k", k));
}

/** @type {typeof import("./types.js").output} */
export async function output(n, options) {
  const { format = "pairs", solver = "recursive" } = options ?? {};
  return (await loadWhole()).output(exact("n", n), String(format), String(solver));
}

/** @type {typeof import("./types.js").check} */
export async function check(text, options) {
  const input = text instanceof ArrayBuffer ? new Uint8Array(text) : text;
  return (await loadWhole()).check(input, exact("n", options?.n ?? ""));
}
