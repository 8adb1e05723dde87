// The splitter makes a file for each set of parts that share code, and most of those are tiny.
// scripts/release/assets.js joins the tiny ones, so that opening a tab takes a few requests and not sixty.
import { download } from "./download.js";

/** @type {Promise<Blob> | undefined} */
let pack;

/**
 * One of the joined files, by where it lies.
 * @param {number} start
 * @param {number} end
 */
export async function unpack(start, end) {
  pack ??= download(new URL("./chunks.wasm", import.meta.url)).then(
    (response) => response.blob(),
    (error) => ((pack = undefined), Promise.reject(error)),
  );
  return new Response((await pack).slice(start, end, "application/wasm"));
}
