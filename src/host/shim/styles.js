// The widget's style sheet. Unlike a style element, a constructed one passes a strict content
// security policy, but it can be used only in the document that made it.

const USUAL_FONT_PIXELS = 16;

/** @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();
/** @type {Set<WeakRef<Document>>} */
const documents = new Set();
let rules = "";

/**
 * `rem` would follow the post's style sheet, and the keyword `medium` follows the reader.
 * @param {Document} document
 */
function readersScale(document) {
  const probe = document.createElement("i");
  probe.style.cssText = "all: initial !important; display: none !important";
  document.documentElement.append(probe);
  const pixels = parseFloat(getComputedStyle(probe).fontSize) || USUAL_FONT_PIXELS;
  probe.remove();
  return pixels / USUAL_FONT_PIXELS;
}

/** @param {Document} document */
const fill = (document) =>
  sheets.get(document)?.replaceSync(`.root{--scale:${readersScale(document)}}${rules}`);

/** @param {string} text */
export function setStyles(text) {
  rules = text;
  for (const reference of documents) {
    const document = reference.deref();
    if (document) fill(document);
  }
}

/** @param {ShadowRoot} root */
export function adoptStyles(root) {
  const { ownerDocument: document } = root;
  // A template's document has no window, and shows nothing.
  if (!document.defaultView) return;
  const sheet = sheets.get(document) ?? new document.defaultView.CSSStyleSheet();
  if (!sheets.has(document)) {
    sheets.set(document, sheet);
    documents.add(new WeakRef(document));
    fill(document);
  }
  // The editor adds a sheet of its own.
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [sheet];
}

/** The few rules that cannot be in a shadow root. Markdown wraps a figure in a paragraph, out of which it could not follow. */
export function stylePost() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    a[data-hanoi-cue] { text-decoration-style: dotted; text-underline-offset: 0.2em }
    a[data-hanoi-cue][aria-current] { border-radius: 3px; background: color-mix(in srgb, currentColor 14%, transparent); text-decoration-style: solid }
    :where(p:has(> hanoi-tower[follow]:only-child)) { display: contents }
    :where(p > hanoi-tower[follow]:only-child) { margin-block: 16px }`);
  document.adoptedStyleSheets = [sheet, ...document.adoptedStyleSheets];
}
