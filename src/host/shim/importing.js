// Imports a module of the release when it is first needed.
import { retrying } from "./download.js";
import { onceItWorks } from "./once.js";

/**
 * A browser remembers an import that failed, so each further try has an address of its own.
 * @template Module
 * @param {string} name
 * @param {() => Promise<Module>} importFirst With the name written out, so that a bundler can follow it.
 * @returns {() => Promise<Module>}
 */
export function importer(name, importFirst) {
  /** Under another name, so that no bundler takes an address that is made from it for a file. */
  const base = import.meta.url;
  let tries = 0;
  const url = () => new URL(`${name}?try=${tries}`, base).href;
  // webpack tries again by itself, and does not read the branch that this condition rules out.
  return onceItWorks(() =>
    retrying(() => (import.meta.webpack || !tries++ ? importFirst() : import(/* @vite-ignore */ url()))),
  );
}
