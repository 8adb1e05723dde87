// The splitter makes a file for each set of parts that share code, and most of those are tiny.
// scripts/release/assets.js joins the tiny ones, so that opening a tab takes a few requests and not sixty.
import { download } from "./download.js";
import { onceItWorks } from "./once.js";

const loadPack = onceItWorks(async () => (await download(new URL("./chunks.wasm", import.meta.url))).blob());

/**
 * One of the joined files, by where it lies.
 * @param {number} start
 * @param {number} end
 */
export async function unpack(start, end) {
  return new Response((await loadPack()).slice(start, end, "application/wasm"));
}
