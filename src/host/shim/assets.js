// Where the styles and the modules come from under Trunk. The release swaps this module for
// one that has the styles inline, and the modules in a folder named after the release.

/** @param {string} name */
const read = async (name) => (await fetch(new URL(`style/${name}`, import.meta.url))).text();

// A constructed style sheet cannot follow an import rule itself.
const imports = [...(await read("widget.css")).matchAll(/@import "(.+)"/g)];

/** @type {import("./release.js").Release} */
export const builtIn = {
  folder: "./",
  styles: (await Promise.all(imports.map((match) => read(match[1])))).join("\n"),
};

/** The files of each part of the app, in a release. @type {Record<string, string[]> | undefined} */
export const splits = undefined;

export const appAddress = () => new URL("./app_bg.wasm", import.meta.url);

export const modules = {
  "start-app.js": () => import("./start-app.js"),
  "jobs.js": () => import("./jobs.js"),
};
