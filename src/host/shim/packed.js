// The splitter makes a file for each set of parts that share code, and most of those are tiny.
// scripts/bundle.js joins the tiny ones, so that opening a tab takes a few requests and not sixty.
import { download } from "./download.js";

/** @type {Promise<Blob> | undefined} */
let pack;

/**
 * A `fetch` for the splitter's loader.
 * @param {Record<string, [number, number]>} ranges Where each joined file lies in the pack.
 * @returns {(url: URL) => Promise<Response>}
 */
export const fetchingFrom = (ranges) => async (url) => {
  const range = ranges[url.pathname.slice(url.pathname.lastIndexOf("/") + 1)];
  if (!range) return download(url);
  pack ??= download(new URL("chunks.wasm", url)).then(
    (response) => response.blob(),
    (error) => ((pack = undefined), Promise.reject(error)),
  );
  return new Response((await pack).slice(...range, "application/wasm"));
};
