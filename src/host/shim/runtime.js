// One wasm instance and one style sheet serve every widget on a page.
import { styles, wasm } from "./assets.js";
import init, { mountPage } from "./hanoi.js";

const api = { mountPage };

/** @type {Promise<typeof api> | undefined} */
let loading;

/** @returns {Promise<typeof api>} */
export function load() {
  loading ??= init({ module_or_path: wasm() }).then(() => api);
  return loading;
}

// Unlike a style element, a constructed sheet passes a strict content security policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

/**
 * @param {Element} host
 * @returns {ShadowRoot}
 */
export function styledShadow(host) {
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [sheet];
  return root;
}
