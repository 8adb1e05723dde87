// Where the wasm and the styles come from under `trunk serve`. The release build swaps this module
// for one that has the styles inline and the wasm under a hashed name.

/** @returns {URL | Uint8Array} */
export const wasm = () => new URL("hanoi_bg.wasm", import.meta.url);

/** @param {string} name */
const readStyle = async (name) => (await fetch(new URL(`style/${name}`, import.meta.url))).text();

// A constructed style sheet cannot follow @import itself.
const imports = [...(await readStyle("widget.css")).matchAll(/@import "(.+)"/g)];
export const styles = (await Promise.all(imports.map((match) => readStyle(match[1])))).join("\n");
