// For `theme=page`, which is an element's default. Posts switch their theme in many ways, so this looks at the result.

/** @type {OffscreenCanvasRenderingContext2D | null | undefined} */
let pixel;

/**
 * A canvas reads a colour in any notation.
 * @param {string} colour
 * @returns {number | undefined} From 0 to 1; nothing for a colour that is mostly transparent.
 */
function lightness(colour) {
  pixel ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!pixel) return;
  pixel.clearRect(0, 0, 1, 1);
  pixel.fillStyle = colour;
  pixel.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = pixel.getImageData(0, 0, 1, 1).data;
  return alpha < 128 ? undefined : (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
}

/**
 * @param {Element} element
 * @returns {Element[]} The nearest first, through shadow roots too.
 */
export function ancestors(element) {
  const parent = element.parentElement ?? /** @type {ShadowRoot | null} */ (element.parentNode)?.host;
  return parent ? [parent, ...ancestors(parent)] : [];
}

/** By the nearest background, or else by the text. @param {Element} element */
function isOnDark(element) {
  for (const ancestor of ancestors(element)) {
    const behind = lightness(getComputedStyle(ancestor).backgroundColor);
    if (behind !== undefined) return behind < 0.5;
  }
  return (lightness(getComputedStyle(element).color) ?? 0) > 0.5;
}

/**
 * Says now, and after whatever may change it, whether the post is dark around `element`.
 * @param {Element} element
 * @param {(isDark: boolean) => void} tell
 * @param {AbortSignal} signal
 */
export function followPageTheme(element, tell, signal) {
  const { ownerDocument: document } = element;
  const look = () => tell(isOnDark(element));
  const observer = new MutationObserver(look);
  for (const ancestor of ancestors(element)) {
    observer.observe(ancestor, { attributes: true });
    ancestor.addEventListener("transitionend", ({ target }) => target === ancestor && look(), { signal });
  }
  observer.observe(document.head, { attributes: true, childList: true, subtree: true });
  document.head.addEventListener("load", look, { capture: true, signal });
  // A switch can be a checkbox that only a style sheet reads.
  document.addEventListener("change", look, { signal });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", look, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
  look();
}
