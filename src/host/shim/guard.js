// Nothing in page.js can report that page.js did not arrive. This import shares its download.

const script = /** @type {HTMLScriptElement} */ (document.querySelector("script[src^='page.js']"));

import(script.src)
  .catch(() => import(new URL("page.js?again", script.src).href))
  .catch(() => document.documentElement.toggleAttribute("data-failed", true));
