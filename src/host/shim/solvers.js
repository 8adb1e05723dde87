// What is over too quickly to be worth a message to a worker. `bin/solver.rs` is the other side.
import { exact } from "./exact.js";
import { Instance } from "./instances.js";
import init, { lap, moveAt, moveAtNumbers, output } from "./solver.js";

export const solver = new Instance("solver_bg.wasm", init);

/**
 * Plain numbers cross to the wasm as they are. Anything else goes as text, which it reads or refuses.
 * @param {unknown} n
 * @param {unknown} k
 */
function readMove(n, k) {
  const isByte = typeof n === "number" && n === (n & 255);
  const place = Number.isSafeInteger(k) ? BigInt(/** @type {number} */ (k)) : k;
  const isPlain = isByte && typeof place === "bigint" && place === BigInt.asUintN(64, place);
  const packed = (isPlain && moveAtNumbers(n, place)) || moveAt(exact("n", n), exact("k", k));
  return /** @type {import("./types.js").Move} */ ({
    disk: packed & 255,
    from: (packed >> 8) & 255,
    to: packed >> 16,
  });
}

/** @param {import("./instances.js").Fetcher} fetchFile */
export async function solvers(fetchFile) {
  await solver.start(fetchFile);
  return { moveAt: readMove, output, lap };
}
