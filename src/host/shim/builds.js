// The two builds of the wasm. Each is loaded at most once, however many widgets a page has.
import { hasSmall, smallStyles, wasm, wholeStyles } from "./assets.js";
import initSmall, { mountElement, mountPage } from "./small.js";

/** @typedef {{ mountElement: typeof mountElement, mountPage: typeof mountPage }} Build */

// Unlike a style element, a constructed sheet passes a strict content security policy.
export const sheets = [new CSSStyleSheet(), new CSSStyleSheet()];
sheets[0].replaceSync(smallStyles);

/** @type {Promise<Build> | undefined} */
let small;
/** @type {Promise<typeof import("./whole.js")> | undefined} */
let whole;

export function loadWhole() {
  whole ??= (async () => {
    const [glue, module, styles] = await Promise.all([import("./whole.js"), wasm("whole"), wholeStyles()]);
    sheets[1].replaceSync(styles);
    await glue.default({ module_or_path: module });
    return glue;
  })();
  // A later call tries again.
  whole.catch(() => (whole = undefined));
  return whole;
}

// Only a shortcut past one download: the small build asks for the whole one whenever it needs it.
const NEEDS_WHOLE =
  /\b(mode=[pc]|solver=[mi]|predict\b(?!=off)|open=[a-mo-z]|panels=[^&]*(code|stack|output))/i;

/**
 * The least build that shows some settings.
 * @param {string} query
 * @returns {Promise<Build>}
 */
export function loadFor(query) {
  if (!hasSmall || NEEDS_WHOLE.test(query)) return loadWhole();
  small ??= initSmall({ module_or_path: wasm("small") }).then(() => ({ mountElement, mountPage }));
  return small;
}
