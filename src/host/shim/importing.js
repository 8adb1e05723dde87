// Imports a module of the release when it is first needed.
import { retrying } from "./download.js";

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
  /** @type {Promise<Module> | undefined} */
  let module;
  let tries = 0;
  const url = () => new URL(`${name}?try=${tries}`, base).href;
  return () => {
    // webpack tries again by itself, and does not read the branch that this condition rules out.
    module ??= retrying(() =>
      import.meta.webpack || !tries++ ? importFirst() : import(/* @vite-ignore */ url()),
    );
    return module.catch((error) => ((module = undefined), Promise.reject(error)));
  };
}
