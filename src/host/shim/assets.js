// Where the wasm and the styles come from under `trunk serve`. The release build swaps this module
// for one that has the styles inline and the wasm under hashed names.

/**
 * @param {"small" | "whole"} build
 * @returns {Promise<Response> | Uint8Array}
 */
export const wasm = (build) => fetch(new URL(`${build}_bg.wasm`, import.meta.url));

/** Whether there is a small build to start with. */
export const hasSmall = true;

/** @param {string} name */
const readStyle = async (name) => (await fetch(new URL(`style/${name}`, import.meta.url))).text();

// A constructed style sheet cannot follow @import itself.
const imports = [...(await readStyle("widget.css")).matchAll(/@import "(.+)"/g)];
export const styles = (await Promise.all(imports.map((match) => readStyle(match[1])))).join("\n");
