// Carries the files that are otherwise fetched inside scripts.
import { gzipSync } from "node:zlib";
import { files } from "./assets.js";

/** Each file that is fetched rather than imported, as gzip in base64, by name. */
export const inlined = new Map(
  [...files]
    .filter(([name]) => name.endsWith(".wasm") || name === "worker-main.js")
    .map(([name, content]) => [name, gzipSync(content).toString("base64")]),
);

/**
 * The source of a function that does the work of `download`, in a script whose address is `NOWHERE`.
 * @param {string} lookUp An expression for the text of the file `name`. It may use `await`.
 */
export const unpacking = (lookUp) => `async ({ pathname }) => {
  const name = pathname.slice(1);
  const type = name.endsWith(".js") ? "text/javascript" : "application/wasm";
  const bytes = Uint8Array.from(atob(${lookUp}), (byte) => byte.charCodeAt(0));
  const whole = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(await new Response(whole).arrayBuffer(), { headers: { "content-type": type } });
}`;
