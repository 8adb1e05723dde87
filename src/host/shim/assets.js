// Where the wasm and the styles come from under `trunk serve`. The release build swaps this module
// for one that has the first styles inline and the rest under hashed names.

/**
 * @param {"small" | "whole"} build
 * @returns {Promise<Response> | Uint8Array}
 */
export const wasm = (build) => fetch(new URL(`${build}_bg.wasm`, import.meta.url));

/** Whether there is a small build to start with. */
export const hasSmall = true;

/** @param {string} name */
const read = async (name) => (await fetch(new URL(`style/${name}`, import.meta.url))).text();

/**
 * A constructed style sheet cannot follow an import rule itself.
 * @param {string} name
 */
async function readImports(name) {
  const imports = [...(await read(name)).matchAll(/@import "(.+)"/g)];
  return (await Promise.all(imports.map((match) => read(match[1])))).join("\n");
}

export const smallStyles = await readImports("small.css");
export const wholeStyles = () => readImports("whole.css");
