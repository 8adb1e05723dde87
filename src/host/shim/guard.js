// Nothing in page.js can report that page.js did not arrive. This import shares its download.

const script = /** @type {HTMLScriptElement} */ (document.querySelector("script[src^='page.js']"));

const fail = () => document.documentElement.toggleAttribute("data-failed", true);
const stall = setTimeout(fail, 15_000);

import(script.src)
  .catch(() => import(new URL("page.js?again", script.src).href))
  .catch(fail)
  .finally(() => clearTimeout(stall));
